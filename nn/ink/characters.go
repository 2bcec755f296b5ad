package ink

import "github.com/inkling-nn/inkling/nn/ink/geometry"

// A network with characters of its own was never taught to doubt a fragment, and may be as sure of
// each stroke of a 川 as of the whole. Its characters may also be flat, or have many strokes. So its runs
// have costs of their own, which lean toward keeping ink together. Lengths are in units of the writing's height.
const (
	characterCost   = 0.4
	characterPieces = 12  // the most in one character of a row
	characterWidth  = 1.2 // beyond which a run of several pieces costs more
)

// compact reports whether ink is narrow enough to be one character, whatever gaps it has.
func compact(b Box) bool { return b.Width() <= 1.4*b.Height() }

// characterRuns is [line.runs] for characters other than the digits. The whole line is always one of them.
func (l line) characterRuns(height float64) (runs []run) {
	for from := range l.pieces {
		box, gap, widest := geometry.NoBox, 0.0, 0.0
		for to := from + 1; to <= len(l.pieces); to++ {
			p := l.pieces[to-1]
			if to > from+1 {
				gap = max(gap, (p.Left-box.Right)/height)
			}
			box, widest = box.Union(p.Box), max(widest, p.Width())
			wide := max(0, box.Width()-max(characterWidth*height, widest)) / height
			small := max(0, 0.7-box.Size()/height)
			switch whole := from == 0 && to == len(l.pieces); {
			case whole && compact(box):
				runs = append(runs, run{from, to, box, 0})
			case whole || to-from <= characterPieces && wide <= 1:
				runs = append(runs, run{from, to, box, characterCost + 10*small + 4*wide + 8*gap + l.cutCost(from)})
			}
		}
	}
	return runs
}
