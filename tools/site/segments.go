package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// Parts of WebAssembly's binary format.
const (
	wasmHeader  = 8 // bytes
	dataSection = 11
	i32Const    = 0x41
	end         = 0x0b
)

var errModule = errors.New("the linker's WebAssembly is not laid out as expected")

// joinSegments rewrites a program's data as one segment, without line numbers. Go's linker leaves out
// every run of zeros, at the price of some 66,000 addresses. Zeros compress to
// almost nothing and addresses do not, so this makes the download 8% smaller.
func joinSegments(module []byte) ([]byte, error) {
	joined := slices.Clone(module[:wasmHeader])
	for rest := bytes.NewBuffer(module[wasmHeader:]); rest.Len() > 0; {
		id := rest.Next(1)[0]
		section := rest.Next(leb(rest))
		if id == dataSection {
			memory, err := initialMemory(bytes.NewBuffer(section))
			if err == nil {
				err = dropDebugTables(memory)
			}
			if err != nil {
				return nil, err
			}
			section = append(binary.AppendUvarint([]byte{1, 0, i32Const, 0, end}, uint64(len(memory))), memory...) // one, at address 0
		}
		joined = append(binary.AppendUvarint(append(joined, id), uint64(len(section))), section...)
	}
	return joined, nil
}

// initialMemory lays out the segments of a data section.
func initialMemory(section *bytes.Buffer) (memory []byte, err error) {
	for range leb(section) {
		opening, address, closing := section.Next(2), leb(section), section.Next(1)
		if !bytes.Equal(opening, []byte{0, i32Const}) || !bytes.Equal(closing, []byte{end}) {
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

// leb reads a number. Signed and unsigned ones are written alike unless they are negative.
func leb(b *bytes.Buffer) int {
	n, _ := binary.ReadUvarint(b) // a cut module fails the checks that follow
	return int(n)
}
