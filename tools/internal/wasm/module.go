// Package wasm rewrites the WebAssembly that Go's linker writes, to be smaller and faster.
package wasm

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// Parts of WebAssembly's binary format.
const (
	moduleHeader = 8 // bytes
	codeSection  = 10
	dataSection  = 11
)

var errModule = errors.New("the linker's WebAssembly is not laid out as expected")

// rewriteSection returns a module with one of its sections changed.
func rewriteSection(module []byte, id byte, rewrite func(*bytes.Buffer) ([]byte, error)) (_ []byte, err error) {
	rewritten := slices.Clone(module[:moduleHeader])
	for rest := bytes.NewBuffer(module[moduleHeader:]); rest.Len() > 0; {
		this := rest.Next(1)[0]
		section := rest.Next(leb(rest))
		if this == id {
			if section, err = rewrite(bytes.NewBuffer(section)); err != nil {
				return nil, err
			}
		}
		rewritten = appendSized(append(rewritten, this), section)
	}
	return rewritten, nil
}

// leb reads a number. Signed and unsigned ones are written alike unless they are negative.
func leb(b *bytes.Buffer) int {
	n, _ := binary.ReadUvarint(b) // a cut module fails the checks that follow
	return int(n)
}

func appendLEB(b []byte, n int) []byte { return binary.AppendUvarint(b, uint64(n)) }

// signBit is in the last byte of a signed number.
const signBit = 0x40

// appendSignedLEB appends a number that is not negative, in the signed form.
func appendSignedLEB(b []byte, n int) []byte {
	for ; n >= signBit; n >>= 7 {
		b = append(b, byte(n)|0x80)
	}
	return append(b, byte(n))
}

func appendSized(b, content []byte) []byte { return append(appendLEB(b, len(content)), content...) }
