// Package fast computes the dense, convolution and pooling layers, forward and
// backward, from the matrix products and other loops of package kernel.
//
// Each has a twin in package textbook, which gives the same results with nested
// loops and nothing else. Read that first. The tests here compare the two.
//
// Slices hold a whole batch, and come from [kernel.Floats]. Weights, biases and
// their gradients are [kernel.Padded]. Each type keeps working memory between
// calls, so a value serves one goroutine.
package fast
