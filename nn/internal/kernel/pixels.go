package kernel

// An inkList is the pixels of an image that are not zero. For each block of 256 pixels it
// has their count, and then each in 16 bits: its place in the block, and below that its value.
// For a handwritten digit that is less than half the size of the image.
type inkList = []uint16

const (
	inkBlock = 256

	// inkSlack is how many numbers after a list may be read or overwritten.
	inkSlack = 8
)

// inkRoom returns how many numbers the list of any image of this size may need.
func inkRoom(pixels int) int { return pixels + pixels/inkBlock + 1 + inkSlack }

// InkCache keeps the lists of inked pixels of a training set, so that later epochs need not find them again.
// Goroutines may share it if they take different images.
type InkCache struct {
	lists []inkList // by the images' numbers; nil until first used
}

// maxCachedPixels bounds a cache's memory, which for MNIST is two fifths of that of the images.
const maxCachedPixels = 64 << 20

// NewInkCache returns a cache for so many images of this size, or for the first of them if they are very many.
func NewInkCache(images, pixels int) *InkCache {
	return &InkCache{make([]inkList, min(images, maxCachedPixels/pixels))}
}

// Images is a batch of images of one size, in which each pixel stands for pixel·Scale.
type Images struct {
	Pixels [][]byte
	Scale  float32 // must be positive

	// If there is a Cache, Numbers has each image's number in it. An image must then never change.
	Cache   *InkCache
	Numbers []int32
}

// slot returns where the cache keeps the list of image i, or nil if it does not.
func (b *Images) slot(i int) *inkList {
	if b.Cache == nil || int(b.Numbers[i]) >= len(b.Cache.lists) {
		return nil
	}
	return &b.Cache.lists[b.Numbers[i]]
}

// inkLister makes the lists of one Operand.
type inkLister struct {
	scratch    inkList
	spare      inkList // the rest of the allocation from which cached lists are cut
	prefetched uint16  // is never used
}

// SetPixels makes a the matrix whose rows are the images.
func (a *Operand) SetPixels(images *Images) {
	a.rows, a.cols, a.isSparse = len(images.Pixels), len(images.Pixels[0]), true
	a.sparse.reserve(a.rows, a.cols, a.Interrupt)
	a.lister.prefetch(images)
	for i, image := range images.Pixels {
		list := a.lister.list(image[:a.cols], images.slot(i))
		a.sparse.close(i, active.unpackInk(a.sparse.free(i), list, images.Scale))
	}
}

// prefetch reads from all the images, or from their lists. Shuffled images come
// from far apart in memory, and this way the processor waits for them together.
func (l *inkLister) prefetch(images *Images) {
	for i, image := range images.Pixels {
		if slot := images.slot(i); slot != nil && *slot != nil {
			list, last := *slot, len(*slot)-1
			l.prefetched += list[0] + list[last/4] + list[last/2] + list[last*3/4] + list[last]
		} else {
			n := len(image)
			l.prefetched += uint16(image[0] + image[n/4] + image[n/2] + image[n*3/4])
		}
	}
}

// list returns an image's list, valid until the next call. It looks in the slot first, if there is one.
func (l *inkLister) list(image []byte, slot *inkList) inkList {
	if slot != nil && *slot != nil {
		return *slot
	}
	l.scratch = grow(l.scratch, inkRoom(len(image)))
	list := l.scratch[:active.packInk(l.scratch, image)]
	if slot != nil && 2*len(list) <= len(image) { // a list that is larger than its image is not worth keeping
		*slot = l.keep(list)
	}
	return list
}

// keep returns a copy of a list.
func (l *inkLister) keep(list inkList) inkList {
	const allocation = 1 << 16
	if len(l.spare) < len(list)+inkSlack {
		l.spare = make(inkList, max(allocation, len(list)+inkSlack))
	}
	kept := l.spare[:copy(l.spare, list)]
	l.spare = l.spare[len(list):]
	return kept
}
