package onnx

import "math"

// Before opset 20, ONNX has no Gelu. Exporters spell out its formula in five
// nodes, and differ in the order of the products:
//
//	gelu(x) = ½·x·(1 + erf(x/√2))

// gelu writes the formula.
func (w *writer) gelu() {
	x := w.last
	w.node("Div", []string{w.scalar(math.Sqrt2)})
	w.node("Erf", nil)
	w.node("Add", []string{w.scalar(1)})
	w.node("Mul", []string{x})
	w.node("Mul", []string{w.scalar(0.5)})
}

// term is a part of the formula: a number times one of the forms below.
type term struct {
	x      *chain
	factor float64
	form   form
}

type form int

const (
	justX  form = iota // x
	erf                // erf(x/√2)
	gate               // 1 + erf(x/√2)
	gatedX             // x·(1 + erf(x/√2))
)

// is reports whether the term has this form and, as nearly as a float32 can say, this factor.
func (t *term) is(factor float64, f form) bool {
	return t != nil && t.form == f && math.Abs(t.factor-factor) < 1e-6
}

func (t *term) isGelu() bool { return t.is(0.5, gatedX) }

// asTerm returns the part of the formula that a value is, or nil.
func (v value) asTerm() *term {
	if v.term == nil && v.chain != nil {
		return &term{v.chain, 1, justX}
	}
	return v.term
}

// term returns the part of the formula that a node makes, or nil.
func (n node) term() *term {
	if n.op == "Erf" && len(n.inputs) == 1 {
		if t := n.inputs[0].asTerm(); t.is(1/math.Sqrt2, justX) {
			return &term{t.x, 1, erf}
		}
	}
	if len(n.inputs) != 2 {
		return nil
	}
	for i, in := range n.inputs {
		t, other := in.asTerm(), n.inputs[1-i].asTerm()
		number, byNumber := n.scalar(1 - i)
		switch {
		case t == nil:
		case n.op == "Mul" && byNumber:
			return &term{t.x, t.factor * number, t.form}
		case n.op == "Div" && byNumber && i == 0:
			return &term{t.x, t.factor / number, t.form}
		case n.op == "Add" && byNumber && number == 1 && t.is(1, erf):
			return &term{t.x, 1, gate}
		case n.op == "Mul" && other != nil && t.x == other.x && t.form == justX && other.form == gate:
			return &term{t.x, t.factor * other.factor, gatedX}
		}
	}
	return nil
}
