// Package textbook computes the dense, convolution and pooling layers, forward
// and backward, with nested loops and no thought for speed.
//
// These functions define what the layers compute. Networks run their twins in
// package fast, whose tests compare the two.
//
// Slices hold a whole batch, one example after another. The weights w have a row
// for each input and a column for each neuron or filter, and the biases b are one
// row. dx, dy, dw and db are the gradients of the loss with respect to x, y, w and
// b. A backward function sets dx, and adds to dw and db.
package textbook
