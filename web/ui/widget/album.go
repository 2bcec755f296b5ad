package widget

import "github.com/inkling-nn/inkling/nn/dataset"

// PageSize is how many images an album shows at once.
const PageSize = 24

// Album pages through a choice of images. The zero value is empty.
type Album struct {
	images   dataset.Set
	listed   []int // indices in images
	page     int
	pictures map[int]*Bitmap
}

// Fill replaces the images, and lists none.
func (a *Album) Fill(images dataset.Set) { *a = Album{images: images, pictures: map[int]*Bitmap{}} }

// Images returns all the images, listed or not.
func (a *Album) Images() dataset.Set { return a.images }

// List chooses images by their indices, and turns to the first page.
func (a *Album) List(indices []int) { a.listed, a.page = indices, 0 }

// Listed returns the indices of the chosen images.
func (a *Album) Listed() []int { return a.listed }

// Page returns the open page, counted from 0.
func (a *Album) Page() int { return a.page }

// TurnTo opens a page, or the nearest that there is.
func (a *Album) TurnTo(page int) { a.page = min(max(page, 0), a.lastPage()) }

func (a *Album) lastPage() int { return max(len(a.listed)-1, 0) / PageSize }

// OnPage returns the indices of the images on the open page.
func (a *Album) OnPage() []int {
	return a.listed[a.page*PageSize : min((a.page+1)*PageSize, len(a.listed))]
}

// Picture returns the image with an index.
func (a *Album) Picture(i int) *Bitmap {
	if a.pictures[i] == nil {
		a.pictures[i] = DigitBitmap(a.images.Image(i))
	}
	return a.pictures[i]
}

// Pager turns the pages of an album.
type Pager struct{ Album *Album }

func (c *Pager) atStart() bool { return c.Album.page == 0 }
func (c *Pager) atEnd() bool   { return c.Album.page == c.Album.lastPage() }
func (c *Pager) turn(by int)   { c.Album.TurnTo(c.Album.page + by) }
