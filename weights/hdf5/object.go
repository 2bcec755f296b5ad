package hdf5

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/fault"
)

// Object is a group or a dataset. Its header is a list of messages, each of which says one thing about it.
type Object struct {
	file     *file
	messages map[uint64][][]byte // by type
	members  map[string]uint64   // the addresses of a group's members, once they have been read
}

// The types of message.
const (
	dataspaceMessage    = 0x01
	linkInfoMessage     = 0x02
	datatypeMessage     = 0x03
	externalMessage     = 0x07
	layoutMessage       = 0x08
	filterMessage       = 0x0B
	attributeMessage    = 0x0C
	continuationMessage = 0x10
	symbolTableMessage  = 0x11
)

// object reads the header at an address. A message may give another block in which the header continues.
func (f *file) object(address uint64) (*Object, error) {
	const shared = 2 // the flag of a message that only points to its content
	header := f.at(address)
	if bytes.HasPrefix(header.rest, []byte("OHDR")) {
		f.fail(unsupported("version 2 object header"))
	}
	header.expect("\x01")
	header.take(7) // the counts of messages and of links
	size := header.uint(4)
	header.take(4)
	o := &Object{file: f, messages: map[uint64][][]byte{}}
	for blocks := []*cursor{header.part(size)}; len(blocks) > 0; blocks = blocks[1:] {
		for block := blocks[0]; len(block.rest) > 0; {
			kind, size, flags := block.uint(2), block.uint(2), block.uint(4)
			switch message := block.part(size); {
			case flags&shared != 0:
				f.fail(unsupported("shared message"))
			case kind == continuationMessage:
				address, size := message.uint(8), message.uint(8)
				blocks = append(blocks, f.at(address).part(size))
			default:
				o.messages[kind] = append(o.messages[kind], message.rest)
			}
		}
	}
	if f.err != nil {
		return nil, f.err
	}
	return o, nil
}

func (o *Object) has(kind uint64) bool { return o.messages[kind] != nil }

// message returns the first message of a type. If there is none, reading from it is an error.
func (o *Object) message(kind uint64) *cursor {
	if !o.has(kind) {
		return &cursor{file: o.file}
	}
	return &cursor{o.file, o.messages[kind][0]}
}

// Names returns those of a group's members, sorted. A dataset has none.
func (o *Object) Names() ([]string, error) {
	o.readMembers()
	if !o.file.spend(len(o.members)) {
		return nil, o.file.err
	}
	return slices.Sorted(maps.Keys(o.members)), nil
}

// Find returns a group's member, or follows a path such as "dense/kernel".
func (o *Object) Find(path string) (*Object, error) {
	for name := range strings.SplitSeq(path, "/") {
		o.readMembers()
		address, ok := o.members[name]
		if !ok {
			o.file.fail(fault.New("hdf5-lacks", "the HDF5 file has no %.80q", path))
		}
		var err error
		if o, err = o.file.object(address); err != nil {
			return nil, err
		}
	}
	return o, nil
}

// readMembers reads a group's symbol table: a B-tree of members, and a local heap that holds their names.
func (o *Object) readMembers() {
	if o.members != nil {
		return
	}
	o.members = map[string]uint64{}
	if o.has(linkInfoMessage) {
		o.file.fail(unsupported("group of links, as for a name that is not ASCII"))
	}
	if !o.has(symbolTableMessage) {
		return
	}
	table := o.message(symbolTableMessage)
	tree, heap := table.uint(8), o.file.at(table.uint(8))
	heap.expect("HEAP")
	heap.take(20) // the version, the size and the free list
	names := heap.uint(8)
	for nodes := []uint64{tree}; len(nodes) > 0 && o.file.err == nil; nodes = nodes[1:] {
		node := o.file.at(nodes[0])
		switch string(node.take(4)) {
		case "TREE":
			nodes = append(nodes, children(node)...)
		case "SNOD":
			o.readSymbols(node, names)
		default:
			o.file.fail(errDamaged)
		}
	}
}

// children returns the addresses in a node of a B-tree.
func children(node *cursor) (addresses []uint64) {
	node.take(2) // its type and level
	count := node.uint(2)
	node.take(16) // its siblings
	for range count {
		node.take(8) // a key
		addresses = append(addresses, node.uint(8))
	}
	return addresses
}

// readSymbols reads a leaf of the tree. Each name is at an offset from the address names.
func (o *Object) readSymbols(node *cursor, names uint64) {
	const softLink = 2
	node.take(2) // its version
	for range node.uint(2) {
		entry := node.part(40)
		name := o.file.at(names + entry.uint(8)).text()
		o.members[name] = entry.uint(8)
		if entry.uint(4) == softLink {
			o.file.fail(unsupported("soft link"))
		}
	}
}
