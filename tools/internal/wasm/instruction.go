package wasm

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// The opcodes that this package tells apart.
const (
	opUnreachable  = 0x00
	opNop          = 0x01
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opReturn       = 0x0f
	opCall         = 0x10
	opCallIndirect = 0x11
	opDrop         = 0x1a
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opLocalTee     = 0x22
	opGlobalGet    = 0x23
	opGlobalSet    = 0x24
	opFirstLoad    = 0x28
	opLastStore    = 0x3e
	opMemorySize   = 0x3f
	opI32Const     = 0x41
	opI64Const     = 0x42
	opF32Const     = 0x43
	opF64Const     = 0x44
	opI32Sub       = 0x6b
	opI64Add       = 0x7c
	opI32WrapI64   = 0xa7
	opBulk         = 0xfc // a prefix
	opVector       = 0xfd // likewise

	noResult = 0x40 // the type of a block
)

// The numbers after opBulk and opVector that have immediates.
const (
	copyMemory, fillMemory = 10, 11

	loadVector, storeVector, constantVector = 0, 11, 12
	firstOfLane, lastOfLane                 = 21, 34
)

// instruction is an opcode and its immediates.
type instruction []byte

func (i instruction) opcode() byte { return i[0] }

// immediate returns the number after the opcode.
func (i instruction) immediate() int {
	n, _ := binary.Uvarint(i[1:])
	return int(n)
}

// negative reports whether that number is, if it is a signed one.
func (i instruction) negative() bool { return i[len(i)-1]&signBit != 0 }

// nesting is 1 for an instruction that opens a block, and -1 for one that closes it.
func (i instruction) nesting() int {
	switch i.opcode() {
	case opBlock, opLoop, opIf:
		return 1
	case opEnd:
		return -1
	}
	return 0
}

// decode divides code into instructions. It knows those that Go's assembler can write.
func decode(code []byte) (list []instruction) {
	for rest := bytes.NewBuffer(code); rest.Len() > 0; {
		start := rest.Bytes()
		skipImmediates(rest.Next(1)[0], rest)
		list = append(list, start[:len(start)-rest.Len()])
	}
	return list
}

func skipImmediates(op byte, rest *bytes.Buffer) {
	var numbers, fixed int // how many are LEB128, and how many bytes are not
	switch {
	case op == opBrTable:
		numbers = leb(rest) + 1
	case op == opCallIndirect, opFirstLoad <= op && op <= opLastStore:
		numbers = 2
	case opBlock <= op && op <= opIf, op == opBr, op == opBrIf, op == opCall,
		opLocalGet <= op && op <= opGlobalSet, opMemorySize <= op && op <= opI64Const:
		numbers = 1
	case op == opF32Const:
		fixed = 4
	case op == opF64Const:
		fixed = 8
	case op == opBulk:
		switch leb(rest) {
		case copyMemory:
			fixed = 2
		case fillMemory:
			fixed = 1
		}
	case op == opVector:
		switch op := leb(rest); {
		case op == loadVector, op == storeVector:
			numbers = 2
		case op == constantVector:
			fixed = 16
		case firstOfLane <= op && op <= lastOfLane:
			fixed = 1
		}
	}
	for range numbers {
		rest.Next(slices.IndexFunc(rest.Bytes(), func(b byte) bool { return b < 0x80 }) + 1)
	}
	rest.Next(fixed)
}

// begins reports whether code begins with these opcodes.
func begins(code []instruction, opcodes ...byte) bool {
	return len(code) >= len(opcodes) &&
		slices.EqualFunc(code[:len(opcodes)], opcodes, func(i instruction, op byte) bool { return i.opcode() == op })
}

// ends reports whether code ends with these opcodes.
func ends(code []instruction, opcodes ...byte) bool {
	return begins(code[max(len(code)-len(opcodes), 0):], opcodes...)
}
