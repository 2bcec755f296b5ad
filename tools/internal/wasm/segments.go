package wasm

import "bytes"

// Shrink rewrites a program's data as one segment, without what only a stack trace needs. Go's linker leaves
// out every run of zeros, at the price of some 66,000 addresses. Zeros compress to
// almost nothing and addresses do not, so this makes the download 8% smaller.
func Shrink(module []byte) ([]byte, error) {
	return rewriteSection(module, dataSection, func(section *bytes.Buffer) ([]byte, error) {
		memory, err := initialMemory(section)
		if err == nil {
			err = dropDebugTables(memory)
		}
		return appendSized([]byte{1, 0, opI32Const, 0, opEnd}, memory), err // one, at address 0
	})
}

// initialMemory lays out the segments of a data section.
func initialMemory(section *bytes.Buffer) (memory []byte, err error) {
	for range leb(section) {
		opening, address, closing := section.Next(2), leb(section), section.Next(1)
		if !bytes.Equal(opening, []byte{0, opI32Const}) || !bytes.Equal(closing, []byte{opEnd}) {
			return nil, errModule
		}
		data := section.Next(leb(section))
		memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
		copy(memory[address:], data)
	}
	if section.Len() > 0 {
		return nil, errModule
	}
	return memory, nil
}
