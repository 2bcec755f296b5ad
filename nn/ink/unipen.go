package ink

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/inkling-nn/inkling/nn/fault"
)

// ReadUNIPEN reads pendigits-orig.tra or .tes from UCI's "Pen-Based Recognition
// of Handwritten Digits". It turns their y, which points upward, to point down.
func ReadUNIPEN(r io.Reader) ([]Sample, error) {
	var samples []Sample
	lines := bufio.NewScanner(r)
	for number := 1; lines.Scan(); number++ {
		words := strings.Fields(lines.Text())
		switch {
		case len(words) == 4 && words[0] == ".COMMENT": // label, writer, serial number
			samples = append(samples, Sample{Label: words[1], Writer: words[2], Line: number})
		case len(words) == 0 || len(samples) == 0:
		case words[0] == ".PEN_DOWN":
			s := &samples[len(samples)-1]
			s.Strokes = append(s.Strokes, nil)
		case !strings.HasPrefix(words[0], "."):
			var p Point
			strokes := samples[len(samples)-1].Strokes
			if _, err := fmt.Sscan(lines.Text(), &p[0], &p[1]); err != nil || len(strokes) == 0 {
				return nil, fault.New("bad-unipen-point",
					"line %d: expected the x and y of a point after .PEN_DOWN", number)
			}
			strokes[len(strokes)-1] = append(strokes[len(strokes)-1], Point{p[0], -p[1]})
		}
	}
	return samples, lines.Err()
}
