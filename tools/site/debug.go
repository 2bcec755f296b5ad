package main

import (
	"bytes"
	"encoding/binary"
	"iter"
	"slices"
)

// Parts of the table in which Go's runtime looks up its functions. They are
// pcHeader and _func in package runtime.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08" // and the sizes of an instruction and a pointer

	functionCount   = 8  // in the header: how many functions there are
	namesOffset     = 32 // where their names begin
	filesOffset     = 40 // where the names of their files begin, with an index of them
	valuesOffset    = 56 // where the tables of values for each instruction begin
	functionsOffset = 64 // where the list of functions begins

	nameField      = 4  // in a function: its name
	stackField     = 16 // its table of stack sizes
	fileField      = 20 // of file names
	lineField      = 24 // of line numbers
	dataCount      = 28 // how many further tables it has
	unitField      = 32 // its package's place in the index of files
	firstLineField = 36
	dataField      = 44 // the first of the further tables
)

var order = binary.LittleEndian

// functionTable is a program's memory from the start of that table.
type functionTable []byte

// dropDebugTables removes from a program's memory what only a stack trace needs, which is a tenth of
// the download. A panic still gives its message. To see where it was, run the same code in a test.
func dropDebugTables(memory []byte) error {
	start := bytes.LastIndex(memory, []byte(tableMagic))
	if start < 0 {
		return errModule
	}
	table := functionTable(memory[start:])
	table.dropLines()
	table.dropNames()
	return nil
}

// offset returns a field of the header.
func (t functionTable) offset(field int) uint64 { return order.Uint64(t[field:]) }

func (t functionTable) functions() iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		list := t[t.offset(functionsOffset):]
		for i := range t.offset(functionCount) {
			if !yield(list[order.Uint32(list[8*i+4:]):]) {
				return
			}
		}
	}
}

// dropLines removes the file and line of each instruction.
func (t functionTable) dropLines() {
	clear(t[t.offset(filesOffset):t.offset(valuesOffset)])

	// Equal tables are shared, so one of lines may be needed as another kind too.
	var offsets []uint32
	needed := map[uint32]bool{0: true}
	for function := range t.functions() {
		fields := []uint32{stackField}
		for j := range order.Uint32(function[dataCount:]) {
			fields = append(fields, dataField+4*j)
		}
		for _, field := range fields {
			offset := order.Uint32(function[field:])
			offsets, needed[offset] = append(offsets, offset), true
		}
		offsets = append(offsets, order.Uint32(function[fileField:]), order.Uint32(function[lineField:]))
		for _, field := range []int{fileField, lineField, unitField, firstLineField} {
			order.PutUint32(function[field:], 0) // which the runtime takes for no table
		}
	}
	slices.Sort(offsets)
	values := t[t.offset(valuesOffset):]
	for i, offset := range offsets[:len(offsets)-1] {
		if !needed[offset] {
			clear(values[offset:offsets[i+1]])
		}
	}
}

// unnamed has the form of a method's name, since the runtime parses that when a receiver is nil.
const unnamed = "go.(*unnamed).function"

// dropNames gives all functions one name, except the runtime's own, some of which it knows by theirs.
func (t functionTable) dropNames() {
	names := t[t.offset(namesOffset):t.offset(filesOffset)]
	shared, at := 0, 0 // where that one name is, and where the present one is
	for name := range bytes.SplitSeq(names, []byte{0}) {
		if !bytes.HasPrefix(name, []byte("runtime.")) {
			if clear(name); shared == 0 && len(name) >= len(unnamed) {
				shared = at
				copy(name, unnamed)
			}
		}
		at += len(name) + 1
	}
	for function := range t.functions() {
		if names[order.Uint32(function[nameField:])] == 0 {
			order.PutUint32(function[nameField:], uint32(shared))
		}
	}
}
