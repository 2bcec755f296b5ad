package wasm

import (
	"bytes"
	"slices"
)

// The locals that every function of Go's has.
const (
	addressLocal = 0 // of the block that the dispatcher is to pick
	stackLocal   = 1 // a copy of the stack pointer, which is global 0
)

// function is a control-flow graph.
type function struct {
	prologue   []byte   // the locals, and the code before the dispatcher
	dispatcher *block   // the root, which has no code and leads to each entry
	blocks     []*block // in the compiler's order
	table      []*block // by address
}

// block is a basic block.
type block struct {
	code  []instruction
	jumps []*jump // that follow the code; a conditional one comes first
	entry bool    // the dispatcher may pick it

	place     int      // in reverse postorder
	dominator *block   // the nearest
	children  []*block // in the dominator tree, by their places
}

type jump struct {
	opcode     byte // opBr or opBrIf
	to         *block
	dispatched bool // it still goes through the dispatcher
}

// parseFunction returns the graph of a function, or nil if it has no dispatcher. The compiler writes
//
//	block                 a branch to this unwinds the stack
//	  loop                a jump sets the address, and branches to this
//	    block block block
//	    br_table          the dispatcher
//	    end CODE end CODE end CODE
//	  end
//	end
//
// with an inner block for each basic block, and without the outer two where nothing branches to them.
func parseFunction(body []byte) (*function, error) {
	rest := bytes.NewBuffer(body)
	for range leb(rest) {
		leb(rest)    // so many locals
		rest.Next(1) // of this type
	}
	afterPrologue := bytes.TrimPrefix(rest.Bytes(), []byte{opGlobalGet, 0, opLocalSet, stackLocal})
	code := decode(afterPrologue)
	for begins(code, opBlock) || begins(code, opLoop) {
		code = code[1:]
	}
	if !begins(code, opLocalGet, opBrTable, opEnd) {
		return nil, nil
	}
	f := &function{prologue: body[:len(body)-len(afterPrologue)], dispatcher: new(block)}
	f.parseTable(bytes.NewBuffer(code[1][1:]))
	return f, f.parseBlocks(code[3:])
}

func (f *function) parseTable(labels *bytes.Buffer) {
	for range leb(labels) + 1 {
		if leb(labels) == len(f.blocks) {
			f.blocks = append(f.blocks, new(block))
		}
		f.table = append(f.table, f.blocks[len(f.blocks)-1])
	}
}

func (f *function) parseBlocks(code []instruction) (err error) {
	resumes := true // a goroutine starts at the first block, and resumes after a call
	for i, b := range f.blocks {
		b.code, code = cutAtEnd(code)
		b.entry, resumes = resumes || isBareCall(b.code), ends(b.code, opBrIf)
		leaves := ends(b.code, opBr) || ends(b.code, opReturn) || ends(b.code, opUnreachable)
		f.cutJumps(b)
		if b.code, err = returnToUnwind(b.code); err != nil {
			return err
		}
		if !leaves && i+1 < len(f.blocks) {
			b.jumps = append(b.jumps, &jump{opcode: opBr, to: f.blocks[i+1]})
		} else if !leaves {
			b.code = append(b.code, instruction{opUnreachable})
		}
	}
	return nil
}

// cutAtEnd returns the code before and after the first end that it has not opened.
func cutAtEnd(code []instruction) (before, after []instruction) {
	nesting := 0
	end := slices.IndexFunc(code, func(i instruction) bool {
		nesting += i.nesting()
		return nesting < 0
	})
	return code[:end], code[end+1:]
}

// isBareCall reports whether code begins by making room for a return address. The call that runs
// deferred functions does, and the runtime resumes there when one of them has recovered from a panic.
func isBareCall(code []instruction) bool {
	return begins(code, opLocalGet, opI32Const, opI32Sub) && code[0].immediate() == stackLocal && code[1].immediate() == 8
}

// cutJumps takes the jumps off the end of a block's code.
func (f *function) cutJumps(b *block) {
	if n := len(b.code); ends(b.code, opI32Const, opLocalSet, opBr) {
		b.jumps = []*jump{{opcode: opBr, to: f.table[b.code[n-3].immediate()]}}
		b.code = b.code[:n-3]
	}
	if n := len(b.code); ends(b.code, opIf, opI32Const, opLocalSet, opBr, opEnd) {
		b.jumps = slices.Insert(b.jumps, 0, &jump{opcode: opBrIf, to: f.table[b.code[n-4].immediate()]})
		b.code = b.code[:n-5]
	}
}

// returnToUnwind replaces the branch that follows each call, which is taken if the stack is to be unwound.
// A return does the same, and it compresses better, as it is the same at every depth.
func returnToUnwind(code []instruction) (replaced []instruction, err error) {
	nesting := 0
	for n, i := range code {
		nesting += i.nesting()
		switch leaves := (i.opcode() == opBr || i.opcode() == opBrIf) && i.immediate() >= nesting; {
		case !leaves:
			replaced = append(replaced, i)
		case ends(code[:n+1], opGlobalGet, opLocalSet, opBrIf): // after a call, the stack pointer is copied again
			replaced = append(replaced, ifTrueReturnTrue...)
		default:
			return nil, errModule
		}
	}
	return replaced, nil
}

var ifTrueReturnTrue = decode([]byte{opIf, noResult, opI32Const, 1, opReturn, opEnd})
