package hdf5

// Strings returns an attribute that is a string or a list of them, or nothing if there is no such attribute.
func (o *Object) Strings(name string) ([]string, error) {
	for _, message := range o.messages[attributeMessage] {
		c := &cursor{o.file, message}
		if c.uint(2) != 1 {
			o.file.fail(unsupported("attribute version other than 1"))
		}
		nameSize, typeSize, spaceSize := c.uint(2), c.uint(2), c.uint(2)
		if c.paddedPart(nameSize).text() != name {
			continue
		}
		class, _, size := datatype(c.paddedPart(typeSize))
		_, count := dataspace(c.paddedPart(spaceSize))
		var list []string
		for len(list) < count && o.file.err == nil {
			list = append(list, o.file.string(class, c.part(size)))
		}
		return list, o.file.err
	}
	return nil, o.file.err
}

// string reads one element of an attribute: the text itself, or where it is in a global heap.
func (f *file) string(class uint64, element *cursor) string {
	switch {
	case len(element.rest) == 0:
		f.fail(errDamaged)
	case class == stringClass:
		return element.text()
	case class == variableLengthClass:
		length, address, index := element.uint(4), element.uint(8), element.uint(4)
		if length > 0 {
			object := &cursor{f, f.globalHeap(address)[index]}
			return object.part(length).text()
		}
	default:
		f.fail(unsupported("attribute that is not text"))
	}
	return ""
}

// globalHeap holds strings of any length, by index.
type globalHeap map[uint64][]byte

func (f *file) globalHeap(address uint64) globalHeap {
	const headerSize = 16 // of the heap, and of each object in it
	if heap, ok := f.heaps[address]; ok {
		return heap
	}
	header := f.at(address)
	header.expect("GCOL")
	header.take(4) // its version
	objects := header.part(header.uint(8) - headerSize)
	heap := globalHeap{}
	for len(objects.rest) >= headerSize {
		index := objects.uint(2)
		if index == 0 { // the rest is free space
			break
		}
		objects.take(6)
		heap[index] = objects.paddedPart(objects.uint(8)).rest
	}
	f.heaps[address] = heap
	return heap
}
