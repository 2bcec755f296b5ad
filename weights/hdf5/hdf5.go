// Package hdf5 reads as much of an HDF5 file as Keras writes: what h5py makes by default.
//
// That is superblock 0, version 1 object headers, groups that are symbol tables, attributes
// that are text, and floating-point datasets in one piece. Anything else is refused by name.
// The names of structures are those of the HDF5 File Format Specification.
package hdf5

import (
	"bytes"
	"cmp"

	"github.com/inkling-nn/inkling/nn/fault"
)

const signature = "\x89HDF\r\n\x1a\n"

// maxStructure is how many bytes of fields and text may be read from one file, which leaves
// out the datasets' numbers. It ends any loop that a damaged file's addresses make.
const maxStructure = 4 << 20

var (
	errDamaged = fault.New("hdf5-damaged", "the HDF5 file is cut short or damaged")
	errTangled = fault.New("hdf5-tangled", "the HDF5 file is damaged, or has over 4 MB of groups and attributes")
)

func unsupported(feature string) error {
	return fault.New("hdf5-feature",
		"the HDF5 file has a feature that Inkling does not read (%s): save the model from Keras as model.keras", feature)
}

// Is reports whether a file begins as HDF5 does.
func Is(content []byte) bool { return bytes.HasPrefix(content, []byte(signature)) }

// Open returns a file's root group. Its objects refer to content, and are for one goroutine.
// After any of them has returned an error, they all do.
func Open(content []byte) (*Object, error) {
	f := &file{content: content, room: maxStructure, heaps: map[uint64]globalHeap{}}
	superblock := f.at(0)
	superblock.expect(signature)
	if superblock.uint(1) != 0 {
		f.fail(unsupported("superblock version above 0"))
	}
	superblock.take(4) // the versions of other structures
	if addressSize, lengthSize := superblock.uint(1), superblock.uint(1); addressSize != 8 || lengthSize != 8 {
		f.fail(unsupported("addresses that are not 64-bit"))
	}
	superblock.take(9 + 16) // the widths of B-trees, flags, and the addresses of the base and of free space
	if end := superblock.uint(8); end > uint64(len(content)) {
		f.fail(errDamaged)
	}
	superblock.take(16) // the driver's address, and the root's name
	return f.object(superblock.uint(8))
}

// file keeps the first error, so that a structure can be read field by field and checked once.
type file struct {
	content []byte
	room    int // what is left of maxStructure
	err     error
	heaps   map[uint64]globalHeap // by address
}

func (f *file) fail(err error) { f.err = cmp.Or(f.err, err) }

// spend reports whether n more bytes of structure may be read.
func (f *file) spend(n int) bool {
	if f.room -= n; f.room < 0 {
		f.fail(errTangled)
	}
	return f.err == nil
}

// at returns a cursor from an address to the end of the file.
func (f *file) at(address uint64) *cursor {
	c := &cursor{f, f.content}
	c.take(address)
	return c
}

// cursor reads the fields of a structure in turn. After an error, they are all zero or empty.
type cursor struct {
	file *file
	rest []byte
}

func (c *cursor) take(n uint64) []byte {
	if n > uint64(len(c.rest)) {
		c.file.fail(errDamaged)
	}
	if c.file.err != nil {
		c.rest = nil
		return nil
	}
	taken := c.rest[:n]
	c.rest = c.rest[n:]
	return taken
}

// part takes the next n bytes as a structure of their own.
func (c *cursor) part(n uint64) *cursor { return &cursor{c.file, c.take(n)} }

// paddedPart is part, for a structure that is padded to a multiple of 8 bytes.
func (c *cursor) paddedPart(n uint64) *cursor {
	part := c.part(n)
	c.take(-n % 8)
	return part
}

// uint reads a little-endian number of so many bytes.
func (c *cursor) uint(size int) (n uint64) {
	c.file.spend(size)
	for i, b := range c.take(uint64(size)) {
		n |= uint64(b) << (8 * i)
	}
	return n
}

// text reads up to a zero byte, or to the end.
func (c *cursor) text() string {
	text, _, _ := bytes.Cut(c.rest, []byte{0})
	if !c.file.spend(len(text) + 1) {
		return ""
	}
	return string(text)
}

func (c *cursor) expect(signature string) {
	if string(c.take(uint64(len(signature)))) != signature {
		c.file.fail(errDamaged)
	}
}
