package main

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// Parts of the table in which Go's runtime looks up its functions. They are
// pcHeader and _func in package runtime.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08" // and the sizes of an instruction and a pointer

	functionCount   = 8  // in the header: how many functions there are
	valuesOffset    = 56 // where the tables of values for each instruction begin
	functionsOffset = 64 // where the list of functions begins

	stackField = 16 // in a function: its table of stack sizes
	fileField  = 20 // of file names
	lineField  = 24 // of line numbers
	dataCount  = 28 // how many further tables it has
	dataField  = 44 // the first of those
)

// dropLineNumbers removes from a program's memory the tables that give the file and line of each
// instruction, which are 7% of the download. A panic still names the functions on its stack.
func dropLineNumbers(memory []byte) error {
	start := bytes.LastIndex(memory, []byte(tableMagic))
	if start < 0 {
		return errModule
	}
	table, order := memory[start:], binary.LittleEndian
	values, functions := table[order.Uint64(table[valuesOffset:]):], table[order.Uint64(table[functionsOffset:]):]

	// Equal tables are shared, so one of lines may be needed as another kind too.
	var offsets []uint32
	needed := map[uint32]bool{0: true}
	for i := range order.Uint64(table[functionCount:]) {
		function := functions[order.Uint32(functions[8*i+4:]):]
		fields := []uint32{stackField}
		for j := range order.Uint32(function[dataCount:]) {
			fields = append(fields, dataField+4*j)
		}
		for _, field := range fields {
			offset := order.Uint32(function[field:])
			offsets, needed[offset] = append(offsets, offset), true
		}
		for _, field := range []int{fileField, lineField} {
			offsets = append(offsets, order.Uint32(function[field:]))
			order.PutUint32(function[field:], 0) // which the runtime takes for no table
		}
	}
	slices.Sort(offsets)
	for i, offset := range offsets[:len(offsets)-1] {
		if !needed[offset] {
			clear(values[offset:offsets[i+1]])
		}
	}
	return nil
}
