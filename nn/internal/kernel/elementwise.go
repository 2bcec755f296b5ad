package kernel

// The functions in this file treat each element alone. Their slices have one
// length, and the result may overwrite an input unless a function says otherwise.

// Add computes y += x.
func Add(y, x []float32) { active.add(y, sameLength(y, x)) }

// Multiply computes y = a·b.
func Multiply(y, a, b []float32) { active.multiply(y, sameLength(y, a), sameLength(y, b)) }

// Difference computes y = (a − b)·scale.
func Difference(y, a, b []float32, scale float32) {
	active.difference(y, sameLength(y, a), sameLength(y, b), scale)
}

// Widen computes y = pixel·scale + shift. It needs no slack, and pixels may be longer than y.
func Widen(y []float32, pixels []byte, scale, shift float32) {
	active.widen(y, pixels[:len(y)], scale, shift)
}

// Relu computes y = max(x, 0).
func Relu(y, x []float32) { active.relu(y, sameLength(y, x)) }

// ReluGradient computes dx = dy where y > 0, and 0 elsewhere.
func ReluGradient(dx, dy, y []float32) {
	active.reluGradient(dx, sameLength(dx, dy), sameLength(dx, y))
}

// LeakyRelu computes y = x where x > 0, and slope·x elsewhere.
func LeakyRelu(y, x []float32, slope float32) { LeakyReluGradient(y, x, x, slope) }

// LeakyReluGradient computes dx = dy where x > 0, and slope·dy elsewhere.
func LeakyReluGradient(dx, dy, x []float32, slope float32) {
	active.leakyReluGradient(dx, sameLength(dx, dy), sameLength(dx, x), slope)
}

// Gelu computes y = x·Φ(x), where Φ is the standard normal distribution function.
// y must not overwrite x.
func Gelu(y, x []float32) { active.gelu(y, sameLength(y, x)) }

// GeluGradient computes dx = dy·(Φ(x) + x·φ(x)), where φ is the standard normal
// density. dx must not overwrite dy or x.
func GeluGradient(dx, dy, x []float32) {
	active.geluGradient(dx, sameLength(dx, dy), sameLength(dx, x))
}

// Sigmoid computes y = 1 / (1 + e⁻ˣ).
func Sigmoid(y, x []float32) { active.sigmoid(y, sameLength(y, x)) }

// SigmoidGradient computes dx = dy·y·(1 − y).
func SigmoidGradient(dx, dy, y []float32) {
	active.sigmoidGradient(dx, sameLength(dx, dy), sameLength(dx, y))
}

// Tanh computes y = tanh x.
func Tanh(y, x []float32) { active.tanh(y, sameLength(y, x)) }

// TanhGradient computes dx = dy·(1 − y²).
func TanhGradient(dx, dy, y []float32) {
	active.tanhGradient(dx, sameLength(dx, dy), sameLength(dx, y))
}

// Exp computes y = eˣ, with x held within ±[ExpLimit].
func Exp(y, x []float32) { active.exp(y, sameLength(y, x)) }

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
func Descend(w, dw []float32, s Step) { active.descend(w, sameLength(w, dw), s) }

// Momentum computes velocity = Beta1·velocity + dw, then w −= Rate·velocity.
func Momentum(w, dw, velocity []float32, s Step) {
	active.momentum(w, sameLength(w, dw), sameLength(w, velocity), s)
}

// Adam computes sum = Beta1·sum + dw and squares = Beta2·squares + dw², then
// w −= Decay·w + Rate·sum / (√squares + Epsilon).
func Adam(w, dw, sum, squares []float32, s Step) {
	active.adam(w, sameLength(w, dw), sameLength(w, sum), sameLength(w, squares), s)
}

// sameLength returns s, having checked that it is as long as model and that both have slack.
func sameLength(model, s []float32) []float32 {
	require(len(s) == len(model) && hasSlack(s) && hasSlack(model))
	return s
}
