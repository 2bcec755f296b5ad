package wasm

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
	factCount      = 43 // how many facts about it follow those tables
	dataField      = 44 // the first of the further tables
)

// The further tables and facts that serve only to print a function's arguments, or to preempt it
// by a signal, which WebAssembly lacks. They are PCDATA and FUNCDATA in package internal/abi.
var (
	unusedTables = []uint32{0, 3} // UnsafePoint, ArgLiveIndex
	unusedFacts  = []uint32{5, 6} // ArgInfo, ArgLiveInfo
)

const noFact = 1<<32 - 1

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
	table.dropTables()
	table.dropFacts()
	table.dropNames()
	return table.coarsenIndex()
}

// coarsenIndex makes the index from addresses to functions compress. Each function has 16 entries of 20 bytes,
// which begin with its number. The runtime searches forward from that number, so a lower one will do.
func (t functionTable) coarsenIndex() error {
	const entries, entrySize, step = 16, 20, 32
	ofSecondFunction := bytes.Repeat(append([]byte{1}, make([]byte, entrySize-1)...), entries)
	start := bytes.Index(t, order.AppendUint32(ofSecondFunction, 2))
	if start < 0 {
		return errModule
	}
	for i := range entries * (int(t.offset(functionCount)) - 2) {
		entry, number := t[start+i*entrySize:], uint32(1+i/entries)
		if order.Uint32(entry) != number {
			return errModule
		}
		order.PutUint32(entry, number-number%step)
	}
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

// dropTables removes the file and line of each instruction, and the [unusedTables].
func (t functionTable) dropTables() {
	clear(t[t.offset(filesOffset):t.offset(valuesOffset)])

	// Equal tables are shared, so one of lines may be needed as another kind too.
	var offsets []uint32
	needed := map[uint32]bool{0: true}
	for function := range t.functions() {
		kept, dropped := []uint32{stackField}, []uint32{fileField, lineField}
		for j := range order.Uint32(function[dataCount:]) {
			if slices.Contains(unusedTables, j) {
				dropped = append(dropped, dataField+4*j)
			} else {
				kept = append(kept, dataField+4*j)
			}
		}
		for _, field := range slices.Concat(kept, dropped) {
			offsets = append(offsets, order.Uint32(function[field:]))
		}
		for _, field := range kept {
			needed[order.Uint32(function[field:])] = true
		}
		for _, field := range append(dropped, unitField, firstLineField) {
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

// dropFacts removes the [unusedFacts].
func (t functionTable) dropFacts() {
	for function := range t.functions() {
		facts := function[dataField+4*order.Uint32(function[dataCount:]):]
		for _, j := range unusedFacts {
			if j < uint32(function[factCount]) {
				order.PutUint32(facts[4*j:], noFact)
			}
		}
	}
}

// The two names that are left. The runtime knows its own functions by their prefix,
// and parses the name of a method whose receiver is nil.
const runtimeName, otherName = "runtime.function\x00", "go.(*unnamed).function\x00"

// dropNames gives each function one of those.
func (t functionTable) dropNames() {
	const runtimeAt, otherAt = 1, 1 + uint32(len(runtimeName)) // an offset of 0 would mean no name
	names := t[t.offset(namesOffset):t.offset(filesOffset)]
	for function := range t.functions() {
		at := otherAt
		if bytes.HasPrefix(names[order.Uint32(function[nameField:]):], []byte("runtime.")) {
			at = runtimeAt
		}
		order.PutUint32(function[nameField:], at)
	}
	clear(names)
	copy(names[runtimeAt:], runtimeName+otherName)
}
