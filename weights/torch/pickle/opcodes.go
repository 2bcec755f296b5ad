package pickle

import (
	"math"
	"math/bits"
	"slices"

	"github.com/inkling-nn/inkling/nn/fault"
)

const opStop = '.'

// execute carries out one instruction. The comments give the names that Python's pickletools has for them.
func (m *machine) execute(opcode byte) {
	switch opcode {
	case 0x80: // PROTO
		m.take(1)
	case 0x95: // FRAME
		m.take(8)
	case '(': // MARK
		m.marks = append(m.marks, len(m.stack))
	case '0': // POP
		m.pop()
	case '1': // POP_MARK
		m.popMarked()

	case 'q': // BINPUT
		m.memo[m.unsigned(1)] = m.top()
	case 'r': // LONG_BINPUT
		m.memo[m.unsigned(4)] = m.top()
	case 0x94: // MEMOIZE
		m.memo[uint64(len(m.memo))] = m.top()

	case 'a': // APPEND
		m.extend(m.popLast(1))
	case 'e', 0x90: // APPENDS, ADDITEMS
		m.extend(m.popMarked())
	case 's': // SETITEM
		m.setItems(m.popLast(2))
	case 'u': // SETITEMS
		m.setItems(m.popMarked())
	case 'b': // BUILD
		state := m.pop()
		if object, ok := m.top().(*Object); ok {
			object.State = state
		}

	default:
		m.push(m.value(opcode))
	}
}

// value carries out an instruction that makes a value.
func (m *machine) value(opcode byte) any {
	switch opcode {
	case 'N': // NONE
		return nil
	case 0x88, 0x89: // NEWTRUE, NEWFALSE
		return opcode == 0x88
	case 'K': // BININT1
		return int64(m.unsigned(1))
	case 'M': // BININT2
		return int64(m.unsigned(2))
	case 'J': // BININT
		return int64(int32(m.unsigned(4)))
	case 0x8a: // LONG1
		return signed(m.counted(1))
	case 0x8b: // LONG4
		return signed(m.counted(4))
	case 'G': // BINFLOAT, which is big-endian
		return math.Float64frombits(bits.ReverseBytes64(m.unsigned(8)))
	case 0x8c, 'U': // SHORT_BINUNICODE, SHORT_BINSTRING
		return string(m.counted(1))
	case 'X', 'T': // BINUNICODE, BINSTRING
		return string(m.counted(4))
	case 'C': // SHORT_BINBYTES
		return m.counted(1)
	case 'B': // BINBYTES
		return m.counted(4)
	case 0x8e, 0x96: // BINBYTES8, BYTEARRAY8
		return m.counted(8)

	case ')', ']', 0x8f: // EMPTY_TUPLE, EMPTY_LIST, EMPTY_SET
		return &List{}
	case 0x85, 0x86, 0x87: // TUPLE1, TUPLE2, TUPLE3
		return &List{m.popLast(int(opcode - 0x84))}
	case 't', 0x91: // TUPLE, FROZENSET
		return &List{m.popMarked()}
	case '}': // EMPTY_DICT
		return &Dict{}

	case 'h': // BINGET
		return m.recall(m.unsigned(1))
	case 'j': // LONG_BINGET
		return m.recall(m.unsigned(4))
	case 'Q': // BINPERSID
		return Persistent{m.pop()}
	case 'c': // GLOBAL
		return m.global(m.line(), m.line())
	case 0x93: // STACK_GLOBAL
		name, _ := m.pop().(string)
		module, _ := m.pop().(string)
		return m.global(module, name)
	case 0x81: // NEWOBJ
		return m.object()
	case 0x92: // NEWOBJ_EX, which also has keyword arguments
		m.pop()
		return m.object()
	case 'R': // REDUCE
		return m.call(m.object())
	}
	m.fail(errDamaged)
	return nil
}

// signed reads a little-endian number in two's complement. One that is too long for an int64 stays as bytes.
func signed(digits []byte) any {
	if len(digits) > 8 {
		return digits
	}
	var number int64
	for _, digit := range slices.Backward(digits) {
		number = number<<8 | int64(digit)
	}
	unused := 64 - 8*len(digits)
	return number << unused >> unused
}

func (m *machine) recall(index uint64) any {
	value, present := m.memo[index]
	if !present {
		m.fail(errDamaged)
	}
	return value
}

func (m *machine) global(module, name string) Global {
	if module == "" || name == "" || max(len(module), len(name)) > maxName {
		m.fail(errDamaged)
	}
	return Global{module, name}
}

func (m *machine) object() *Object {
	args, ok := m.pop().(*List)
	if !ok {
		m.fail(errDamaged)
	}
	return &Object{Maker: m.pop(), Args: args}
}

// call returns what stands for the result of a call: the record of it, or a Dict for an OrderedDict.
func (m *machine) call(record *Object) any {
	function, ok := record.Maker.(Global)
	switch {
	case !ok:
		m.fail(errDamaged)
	case function == Global{"collections", "OrderedDict"}:
		return m.orderedDict(record.Args.At(0))
	case !m.mayCall(function):
		m.fail(fault.New("pickle-calls",
			"the file asks Python to run %.80q, but a model file may only build tensors and containers", function.String()))
	}
	return record
}

// orderedDict takes the list of pairs that Python 2 gives. Python 3 sets the items afterwards.
func (m *machine) orderedDict(argument any) *Dict {
	dict := &Dict{}
	pairs, _ := argument.(*List)
	for i := 0; pairs.At(i) != nil && m.step(); i++ {
		pair, _ := pairs.At(i).(*List)
		dict.set(pair.At(0), pair.At(1))
	}
	return dict
}

func (m *machine) extend(items []any) {
	if list, ok := m.top().(*List); ok {
		list.Items = append(list.Items, items...)
	}
}

// setItems takes keys and values in turn.
func (m *machine) setItems(items []any) {
	dict, _ := m.top().(*Dict)
	if object, ok := m.top().(*Object); ok {
		dict = &object.Items
	}
	if dict == nil || len(items)%2 != 0 {
		m.fail(errDamaged)
		return
	}
	for pair := range slices.Chunk(items, 2) {
		dict.set(pair[0], pair[1])
	}
}
