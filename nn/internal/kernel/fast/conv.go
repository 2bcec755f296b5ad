package fast

import "github.com/inkling-nn/inkling/nn/internal/kernel"

// Conv computes a convolution as a dense layer whose inputs are the patches of x:
//
//	y = patches(x)·w + b    patches(dx) = dy·wᵀ    dw += patches(x)ᵀ·dy
//
// It skips the patches that are blank. After max pooling most of dy is zero, and
// it then visits only the rest.
type Conv struct {
	interrupt *kernel.Interrupt
	padding   padding
	patches   patches
	nonBlank  nonBlankPatches
	rowLength int // how many numbers one row of a patch holds; they are neighbours in x

	x        []float32      // the last input, padded
	xPatches kernel.Operand // its patches that are not blank

	dy         kernel.Operand
	sparseDy   kernel.SparseGradient
	transposed kernel.Matrix // one row of every filter, or of every filter's gradient
}

// NewConv returns a convolution with so many filters, each the size of the window.
// It heeds the interrupt, which may be nil.
func NewConv(window kernel.Window, filters int, interrupt *kernel.Interrupt) *Conv {
	padding := newPadding(window, interrupt)
	return &Conv{
		interrupt: interrupt,
		padding:   padding,
		patches:   newPatches(padding.outer, window.Channels),
		nonBlank:  newNonBlankPatches(padding.outer, filters),
		rowLength: window.Side * window.Channels,
		xPatches:  kernel.Operand{Interrupt: interrupt},
		dy:        kernel.Operand{Interrupt: interrupt},
		sparseDy:  kernel.SparseGradient{Interrupt: interrupt},
	}
}

// Forward computes y. Leave x unchanged until Backward has run.
func (c *Conv) Forward(y, x []float32, w, b kernel.Matrix) {
	c.x = c.padding.pad(x)
	c.interrupt.InParts(len(y), w.Cols, kernel.NumberWork, func(from, to int) { kernel.Repeat(y[from:to], b.Row(0)) })
	c.nonBlank.find(c.x, c.patches.corners(c.x))
	if len(c.nonBlank.corners) > 0 {
		c.xPatches.SetView(kernel.View{Data: c.x, Rows: c.nonBlank.corners, Cols: c.patches.within})
		kernel.AddProduct(c.nonBlank.rows(y), &c.xPatches, w)
	}
}

// Backward sets dx, unless that is nil, and then adds to dw and db. It uses the x
// of the last Forward.
func (c *Conv) Backward(dx, dy []float32, w, dw, db kernel.Matrix) {
	dyRows := kernel.Shaped(dy, w.Cols)
	isSparse := c.sparseDy.Set(dyRows, c.patches.corners(c.x))
	if dx != nil {
		c.inputGradient(c.padding.gradient(dx), dyRows, w, isSparse)
		c.padding.crop(dx)
	}
	if isSparse {
		c.sparseWeightGradient(dw)
	} else if len(c.nonBlank.corners) > 0 {
		kernel.AddTransposedProduct(dw, &c.xPatches, c.nonBlank.rows(dy))
	}
	c.interrupt.InParts(len(dy), kernel.RowsAtOnce*w.Cols, kernel.NumberWork, func(from, to int) {
		kernel.AddRows(db.Data, kernel.Shaped(dy[from:to], w.Cols))
	})
}

// inputGradient computes patches(dx) = dy·wᵀ, for one row of every patch at a time.
// Where patches overlap, their gradients add up.
func (c *Conv) inputGradient(dx []float32, dy, w kernel.Matrix, isSparse bool) {
	c.interrupt.Clear(dx)
	if !isSparse {
		c.dy.Set(dy)
	}
	corners := c.patches.corners(dx)
	for first := 0; first < w.Rows && c.interrupt.Going(); first += c.rowLength {
		shifted := dx[c.patches.within[first]:] // this row of a patch begins at shifted[corner]
		kernel.Transpose(&c.transposed, w, first, c.rowLength)
		if isSparse {
			c.sparseDy.Scatter(shifted, c.transposed)
		} else {
			rows := kernel.Matrix{Data: shifted, Rows: len(corners), Cols: c.rowLength, Starts: corners}
			kernel.AddProduct(rows, &c.dy, c.transposed)
		}
	}
}

// sparseWeightGradient computes dw += patches(x)ᵀ·dy, likewise a row at a time.
func (c *Conv) sparseWeightGradient(dw kernel.Matrix) {
	c.transposed.Fit(dw.Cols, c.rowLength)
	clear(c.transposed.Data)
	for first := 0; first < dw.Rows && c.interrupt.Going(); first += c.rowLength {
		c.sparseDy.Gather(c.transposed, c.x[c.patches.within[first]:])
		kernel.AddTransposed(dw, first, c.transposed)
		clear(c.transposed.Data) // Gather may have written to the padding, which must be zero
	}
}
