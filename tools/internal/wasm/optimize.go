package wasm

import "bytes"

// Optimize makes a program's jumps go straight to their targets, and folds offsets into its vector loads and stores.
//
// A goroutine must be able to resume after any call, so Go's compiler begins each function with a
// dispatcher: a br_table that picks a basic block by its address. The compiler then sends every jump through
// it too. The browser sees one loop around the whole function, in which any block may follow any other.
// It makes slow code of that, and takes each jump for a sign that the function is worth compiling again.
func Optimize(module []byte) ([]byte, error) {
	return rewriteSection(module, codeSection, func(section *bytes.Buffer) ([]byte, error) {
		count := leb(section)
		optimized := appendLEB(nil, count)
		for range count {
			body, err := optimizeFunction(section.Next(leb(section)))
			if err != nil {
				return nil, err
			}
			optimized = appendSized(optimized, body)
		}
		return optimized, nil
	})
}

func optimizeFunction(body []byte) ([]byte, error) {
	f, err := parseFunction(body)
	if f == nil || err != nil {
		return body, err
	}
	for f.findDominators(); f.dispatchIrreducibleJumps(); {
		f.findDominators()
	}
	return f.encode(), nil
}
