// Package nn is a small neural network library, written to be read.
//
// An [Architecture] describes a network and [New] builds it. A [Trainer] fits it
// to [Examples] by backpropagation, one mini-batch at a time, and
// [Network.Predict] runs it, from any number of goroutines. For a training loop of
// your own, call [Network.Backpropagate] and [Updater.Step] in turn. For regression,
// choose the loss [Squared].
//
// One vocabulary serves throughout. A layer turns its input x into its output y,
// using weights w and biases b. A leading d marks the gradient of the loss: dx
// is ∂loss/∂x. A batch is a flat slice with one example after another, and an
// example is laid out as its [Shape] says.
//
// The package reads no files and prints nothing. All its randomness comes from
// a seed that you give it.
package nn
