package ink_test

import (
	"fmt"

	"github.com/inkling-nn/inkling/nn/ink"
)

// A frame is the 28×28 picture that a network sees, whatever the drawing's size and place.
func ExampleFrameStrokes() {
	frame := ink.FrameStrokes([]ink.Stroke{{{500, 500}, {560, 500}, {525, 600}}}, ink.PenWidth)
	for y := 9; y < 28; y += 5 {
		for _, v := range frame[28*y+6:][:16] {
			fmt.Printf("%c", ".#"[v/128])
		}
		fmt.Println()
	}
	// Output:
	// .#############..
	// .........###....
	// ........##......
	// ......##........
}
