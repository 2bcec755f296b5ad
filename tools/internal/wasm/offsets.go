package wasm

import (
	"bytes"
	"maps"
)

// No Go value has an address as low as this, so in a sum with a smaller constant, the other term is the pointer.
const lowestAddress = 4096

// withOffset returns a vector load or store. Go claims no alignment for them.
func withOffset(kind byte, offset int) instruction {
	return appendLEB([]byte{opVector, kind, 0}, offset)
}

// sum is a local plus a constant.
type sum struct{ local, constant int }

// foldOffsets moves the constant of an address p + 16 into the vector load or store that uses it. Go's compiler
// does so only for scalars. The browser then drops the addition, and needs one machine instruction in place of three.
func foldOffsets(code []instruction) (folded []instruction) {
	sums := map[int]sum{} // the locals that are known to hold one
	for n, i := range code {
		switch address, isSum := sumAtEnd(folded, sums); {
		case i.opcode() == opNop: // the compiler leaves one for each inlined call
			continue
		case i.nesting() != 0:
			clear(sums)
		case i.opcode() == opLocalSet, i.opcode() == opLocalTee:
			set := i.immediate()
			maps.DeleteFunc(sums, func(local int, s sum) bool { return local == set || s.local == set })
			if isSum && address.local != set {
				sums[set] = address
			}
		case i.opcode() == opI32WrapI64 && isSum:
			if access := vectorAccess(code[n+1:]); access != nil {
				*access = withOffset((*access)[1], address.constant)
				folded = append(folded, instruction{opDrop}, appendLEB([]byte{opLocalGet}, address.local))
			}
		}
		folded = append(folded, i)
	}
	return folded
}

// sumAtEnd returns the value that code leaves on the stack, if that is known to be a sum.
func sumAtEnd(code []instruction, sums map[int]sum) (s sum, ok bool) {
	switch n := len(code); {
	case ends(code, opLocalGet), ends(code, opLocalTee):
		s, ok = sums[code[n-1].immediate()]
	case ends(code, opLocalGet, opI64Const, opI64Add):
		s = sum{code[n-3].immediate(), code[n-2].immediate()}
		ok = !code[n-2].negative() && s.constant < lowestAddress
	}
	return s, ok
}

// vectorAccess returns the load or store with which code uses the address that is on the stack, if its offset is 0.
func vectorAccess(code []instruction) *instruction {
	switch {
	case begins(code, opVector) && bytes.Equal(code[0], withOffset(loadVector, 0)):
		return &code[0]
	case begins(code, opLocalGet, opVector) && bytes.Equal(code[1], withOffset(storeVector, 0)):
		return &code[1]
	}
	return nil
}
