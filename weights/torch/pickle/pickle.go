// Package pickle reads a Python pickle as inert data.
//
// A pickle is a program for a stack machine, which in Python can call any function. This machine
// calls none: where Python would, it records an [Object]. The other values are nil, bool, int64,
// float64, string, []byte, [*List], [*Dict], [Global] and [Persistent].
//
// Values may be shared or contain themselves, so whatever walks them must limit its own steps.
package pickle

import (
	"bytes"
	"encoding/binary"

	"github.com/inkling-nn/inkling/nn/fault"
)

const (
	maxSteps = 1_000_000 // each makes at most one value, so this bounds memory as well as time
	maxName  = 256       // bytes
)

var errDamaged = fault.New("pickle-damaged", "the Python pickle is cut short or damaged")

// machine runs one pickle. After an error its methods return zeros, and the first error stands.
type machine struct {
	rest    []byte
	stack   []any
	marks   []int // heights of the stack
	memo    map[uint64]any
	steps   int
	mayCall func(Global) bool
	err     error
}

// Read returns the value of the pickle at the start of data, and the bytes that follow it. It reads
// protocols 2 to 5, and refuses a pickle that asks for a call of which mayCall does not approve.
func Read(data []byte, mayCall func(Global) bool) (value any, rest []byte, err error) {
	m := &machine{rest: data, memo: map[uint64]any{}, mayCall: mayCall}
	for m.step() {
		opcode := byte(m.unsigned(1))
		if opcode == opStop {
			return m.pop(), m.rest, m.err
		}
		m.execute(opcode)
	}
	return nil, nil, m.err
}

// step counts a unit of work, and reports whether the machine may go on.
func (m *machine) step() bool {
	if m.steps++; m.steps > maxSteps && m.err == nil {
		m.fail(fault.New("pickle-too-long", "the Python pickle has more than %d instructions", maxSteps))
	}
	return m.err == nil
}

func (m *machine) fail(err error) {
	if m.err == nil {
		m.err = err
	}
}

func (m *machine) take(length uint64) (taken []byte) {
	if length > uint64(len(m.rest)) {
		m.fail(errDamaged)
		return nil
	}
	taken, m.rest = m.rest[:length], m.rest[length:]
	return taken
}

// unsigned reads a little-endian number of so many bytes.
func (m *machine) unsigned(size uint64) uint64 {
	var padded [8]byte
	copy(padded[:], m.take(size))
	return binary.LittleEndian.Uint64(padded[:])
}

// counted reads a length of so many bytes, and then that many bytes.
func (m *machine) counted(size uint64) []byte { return m.take(m.unsigned(size)) }

func (m *machine) line() string {
	line, rest, found := bytes.Cut(m.rest, []byte("\n"))
	if m.rest = rest; !found {
		m.fail(errDamaged)
	}
	return string(line)
}

func (m *machine) push(value any) { m.stack = append(m.stack, value) }

func (m *machine) top() any {
	if len(m.stack) == 0 {
		m.fail(errDamaged)
		return nil
	}
	return m.stack[len(m.stack)-1]
}

func (m *machine) pop() any {
	value := m.top()
	m.stack = m.stack[:max(len(m.stack)-1, 0)]
	return value
}

// popLast removes so many values, and returns a copy of them.
func (m *machine) popLast(count int) []any {
	if count < 0 || count > len(m.stack) {
		m.fail(errDamaged)
		return nil
	}
	height := len(m.stack) - count
	values := append([]any(nil), m.stack[height:]...)
	m.stack = m.stack[:height]
	return values
}

// popMarked removes the last mark, and the values that were pushed after it.
func (m *machine) popMarked() []any {
	if len(m.marks) == 0 {
		m.fail(errDamaged)
		return nil
	}
	height := m.marks[len(m.marks)-1]
	m.marks = m.marks[:len(m.marks)-1]
	return m.popLast(len(m.stack) - height)
}
