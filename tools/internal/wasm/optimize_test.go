package wasm

import (
	"bytes"
	"errors"
	"slices"
	"testing"
)

// Pieces of code, as the compiler writes them.
var (
	prologue = []byte{0, opGlobalGet, 0, opLocalSet, stackLocal}
	work     = []byte{opLocalGet, 2, opDrop}
	test     = []byte{opLocalGet, 3}
	call     = []byte{opCall, 7, opGlobalGet, 0, opLocalSet, stackLocal}
	leave    = []byte{opI32Const, 0, opReturn}
	unwind   = []byte{opIf, noResult, opI32Const, 1, opReturn, opEnd}
)

func jumpIf(address, loop byte) []byte {
	return slices.Concat(test, []byte{opIf, noResult, opI32Const, address, opLocalSet, addressLocal, opBr, loop + 1, opEnd})
}

// compiled returns a function whose basic blocks have the addresses 0, 1, 2 and so on.
func compiled(blocks ...[]byte) []byte {
	code := slices.Concat(prologue, []byte{opBlock, noResult, opLoop, noResult})
	table := []byte{opLocalGet, addressLocal, opBrTable, byte(len(blocks) - 1)}
	for i := range blocks {
		code, table = append(code, opBlock, noResult), append(table, byte(i))
	}
	return slices.Concat(code, table, []byte{opEnd}, bytes.Join(blocks, []byte{opEnd}),
		[]byte{opEnd, opUnreachable, opEnd, opI32Const, 1, opEnd})
}

func TestJumpsGoStraightToTheirTargets(t *testing.T) {
	block, loop, end := []byte{opBlock, noResult}, []byte{opLoop, noResult}, []byte{opEnd}
	for name, c := range map[string]struct {
		body []byte
		want [][]byte
	}{
		"forward": {
			compiled(jumpIf(2, 2), work, leave),
			[][]byte{block, test, {opBrIf, 0}, work, end, leave},
		},
		"backward": {
			compiled(work, slices.Concat(work, jumpIf(1, 1)), leave),
			[][]byte{work, loop, work, test, {opBrIf, 0}, leave, end},
		},
		"backward over a call, after which a goroutine may resume": {
			compiled(slices.Concat(call, []byte{opBrIf, 3}), jumpIf(0, 1), leave),
			[][]byte{
				loop, block, block, {opLocalGet, addressLocal, opBrTable, 1, 0, 1}, end, call, unwind, end,
				test, {opI32Const, 0, opLocalSet, addressLocal, opBrIf, 0}, leave, end,
			},
		},
	} {
		want := slices.Concat(prologue, slices.Concat(c.want...), []byte{opUnreachable, opEnd})
		if got, err := optimizeFunction(c.body); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%s: got %x and %v, want %x", name, got, err, want)
		}
	}
}

func TestAnUnknownBranchFailsTheBuild(t *testing.T) {
	if _, err := optimizeFunction(compiled(slices.Concat(test, []byte{opBrIf, 0}), leave)); !errors.Is(err, errModule) {
		t.Errorf("got %v", err)
	}
}

func TestOnlyAKnownOffsetIsFolded(t *testing.T) {
	plus := func(constant ...byte) []byte {
		return slices.Concat([]byte{opLocalGet, 2, opI64Const}, constant, []byte{opI64Add})
	}
	kept := slices.Concat(plus(16), []byte{opLocalSet, 3})
	wrap, get, value := []byte{opI32WrapI64}, []byte{opLocalGet, 3}, []byte{opLocalGet, 9}
	load, store := withOffset(loadVector, 0), withOffset(storeVector, 0)
	for name, c := range map[string]struct {
		code   [][]byte
		offset byte
	}{
		"a load":                {[][]byte{plus(16), wrap, load}, 16},
		"a store, by a local":   {[][]byte{kept, get, wrap, value, store}, 16},
		"a negative constant":   {[][]byte{plus(0x70), wrap, load}, 0},
		"an address":            {[][]byte{plus(0x80, 0x80, 1), wrap, load}, 0},
		"a pointer that moves":  {[][]byte{kept, plus(8), {opLocalSet, 2}, get, wrap, load}, 0},
		"a local that is reset": {[][]byte{kept, value, {opLocalSet, 3}, get, wrap, load}, 0},
		"a sum in an if":        {[][]byte{{opIf, noResult}, kept, {opEnd}, get, wrap, load}, 0},
	} {
		code := decode(slices.Concat(c.code...))
		folded := foldOffsets(slices.Clone(code))
		access := folded[len(folded)-1]
		usesPointer := slices.ContainsFunc(folded, func(i instruction) bool { return i.opcode() == opDrop })
		if offset := access[len(access)-1]; offset != c.offset || usesPointer != (offset > 0) {
			t.Errorf("%s: %x became %x, but its offset should be %d", name, code, folded, c.offset)
		}
	}
}
