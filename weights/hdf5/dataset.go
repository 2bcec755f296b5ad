package hdf5

import (
	"github.com/inkling-nn/inkling/weights/internal/number"
)

// Dataset is an array of numbers, all of which are in the file.
type Dataset struct {
	Shape []int
	At    func(i int) float32 // decodes one number; the last dimension changes fastest
}

// Dataset returns the object's numbers, without copying them.
func (o *Object) Dataset() (Dataset, error) {
	const compact, contiguous = 0, 1
	f := o.file
	shape, count := dataspace(o.message(dataspaceMessage))
	size, decode := floatType(o.message(datatypeMessage))
	var data *cursor
	layout := o.message(layoutMessage)
	switch version, class := layout.uint(1), layout.uint(1); {
	case o.has(filterMessage):
		f.fail(unsupported("compressed dataset"))
	case o.has(externalMessage):
		f.fail(unsupported("external storage"))
	case version != 3:
		f.fail(unsupported("layout version other than 3"))
	case class == compact:
		data = layout.part(layout.uint(2))
	case class == contiguous:
		data = f.at(layout.uint(8))
	default:
		f.fail(unsupported("chunked dataset"))
	}
	if f.err != nil {
		return Dataset{}, f.err
	}
	numbers := data.take(uint64(count * size))
	return Dataset{shape, func(i int) float32 { return decode(numbers[i*size:]) }}, f.err
}

// dataspace reads the shape of a dataset or an attribute. A scalar has no dimensions, and a count of 1.
func dataspace(c *cursor) (shape []int, count int) {
	if c.uint(1) != 1 {
		c.file.fail(unsupported("dataspace version other than 1"))
	}
	rank := c.uint(1)
	c.take(6)
	count = 1
	for range rank {
		side := c.uint(8)
		if float64(side)*float64(max(count, 1)) > float64(len(c.file.content)) {
			c.file.fail(errDamaged)
			return nil, 0
		}
		shape, count = append(shape, int(side)), count*int(side)
	}
	return shape, count
}

// The classes of datatype.
const (
	floatClass          = 1
	stringClass         = 3
	variableLengthClass = 9
)

// datatype reads the fields that every datatype begins with. size is that of one element, in bytes.
func datatype(c *cursor) (class, flags, size uint64) {
	return c.uint(1) & 0x0F, c.uint(3), c.uint(4)
}

// floatType reads a datatype that must be one of IEEE 754's.
func floatType(c *cursor) (size int, decode func([]byte) float32) {
	const bigEndian = 1
	if class, flags, size := datatype(c); class == floatClass && flags&bigEndian == 0 {
		c.take(5) // where the bits and the exponent begin
		switch exponentBits := c.uint(1); {
		case size == 2 && exponentBits == 5:
			return 2, number.Float16
		case size == 4 && exponentBits == 8:
			return 4, number.Float32
		case size == 8 && exponentBits == 11:
			return 8, number.Float64
		}
	}
	c.file.fail(unsupported("datatype other than float16, float32 or float64"))
	return 0, nil
}
