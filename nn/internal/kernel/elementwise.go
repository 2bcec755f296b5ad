package kernel

// The functions in this file treat each element alone. Their slices have one
// length, and the result may overwrite an input.

// Add computes y += x.
func Add(y, x []float32) { active.add(y, like(y, x)) }

// Multiply computes y = a·b.
func Multiply(y, a, b []float32) { active.multiply(y, like(y, a), like(y, b)) }

// Difference computes y = (a − b)·scale.
func Difference(y, a, b []float32, scale float32) {
	active.difference(y, like(y, a), like(y, b), scale)
}

// Widen computes y = pixel·scale + shift. It needs no slack, and pixels may be longer than y.
func Widen(y []float32, pixels []byte, scale, shift float32) {
	active.widen(y, pixels[:len(y)], scale, shift)
}

// Relu computes y = max(x, 0).
func Relu(y, x []float32) { active.relu(y, like(y, x)) }

// ReluGradient computes dx = dy where y > 0, and 0 elsewhere.
func ReluGradient(dx, dy, y []float32) { active.reluGradient(dx, like(dx, dy), like(dx, y)) }

// Sigmoid computes y = 1 / (1 + e⁻ˣ).
func Sigmoid(y, x []float32) { active.sigmoid(y, like(y, x)) }

// SigmoidGradient computes dx = dy·y·(1 − y).
func SigmoidGradient(dx, dy, y []float32) { active.sigmoidGradient(dx, like(dx, dy), like(dx, y)) }

// Tanh computes y = tanh x.
func Tanh(y, x []float32) { active.tanh(y, like(y, x)) }

// TanhGradient computes dx = dy·(1 − y²).
func TanhGradient(dx, dy, y []float32) { active.tanhGradient(dx, like(dx, dy), like(dx, y)) }

// Exp computes y = eˣ, with x held within ±[ExpLimit].
func Exp(y, x []float32) { active.exp(y, like(y, x)) }

// ExpLimit bounds the argument of every exponential. Beyond it a sigmoid is flat
// anyway, and products of the results would reach the subnormal numbers, which
// some processors handle a hundred times more slowly.
const ExpLimit = 40

// tiny keeps a decaying sum from the subnormal numbers too. Adding it and taking
// it away again rounds off whatever is far smaller.
const tiny = 1e-25

// Step holds the settings of one update. Each update first adds L2·w to the
// gradient dw, and leaves dw zero, ready for the next batch.
type Step struct {
	Rate    float32
	L2      float32
	Decay   float32 // Adam only: the share of w to remove, apart from the gradient
	Beta1   float32 // how much of the velocity, or of Adam's sum, is kept
	Beta2   float32 // how much of Adam's squares is kept
	Epsilon float32
}

// Descend computes w −= Rate·dw.
func Descend(w, dw []float32, s Step) { active.descend(w, like(w, dw), s) }

// Momentum computes velocity = Beta1·velocity + dw, then w −= Rate·velocity.
func Momentum(w, dw, velocity []float32, s Step) {
	active.momentum(w, like(w, dw), like(w, velocity), s)
}

// Adam computes sum = Beta1·sum + dw and squares = Beta2·squares + dw², then
// w −= Decay·w + Rate·sum / (√squares + Epsilon).
func Adam(w, dw, sum, squares []float32, s Step) {
	active.adam(w, like(w, dw), like(w, sum), like(w, squares), s)
}

// like returns s, having checked that it is as long as model and that both have slack.
func like(model, s []float32) []float32 {
	require(len(s) == len(model) && hasSlack(s) && hasSlack(model))
	return s
}
