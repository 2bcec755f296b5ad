package convolution

import "slices"

// The pace of a sweep, in seconds. It lingers on its first few places, to show the stride,
// and again where it first meets ink, as only there are the numbers of interest.
const (
	hurried   = 2.8 // for the whole map, without lingering
	lingering = 0.4 // on one place
	hastening = 0.8 // each inked place lingers for this share of the time of the one before
	slowStart = 3   // places
)

// sweep is the filter's trip over every place, row by row.
type sweep struct {
	playing bool
	reached int     // places so far, with the present one; 0 if no sweep is under way
	inked   int     // earlier places that had ink in their window
	waited  float64 // seconds at the present place
}

// advance lets some seconds pass. After the last place, the sweep is over.
func (s *sweep) advance(p *Pipeline, seconds float64) {
	places := p.places()
	for s.waited += seconds; s.reached <= places; s.reached++ {
		stay, inked := hurried/float64(places), p.hasInk(p.nth(s.reached-1))
		if s.reached <= slowStart {
			stay += lingering
		} else if inked {
			stay += s.lingers()
		}
		if s.waited < stay {
			return
		}
		if s.waited -= stay; inked {
			s.inked++
		}
	}
	*s = sweep{}
}

func (s *sweep) lingers() float64 {
	seconds := lingering
	for range s.inked {
		seconds *= hastening
	}
	return seconds
}

// hasInk reports whether a cell's window has anything that is clearly unlike the paper in the image's corner.
func (p *Pipeline) hasInk(c Cell) bool {
	image, side, w := p.trace.Values[inputMap], p.side(inputMap), p.windowOf(c)
	isInk := func(v float32) bool { return max(v-image[0], image[0]-v) > 0.3 }
	for y := max(w.top, 0); y < min(w.top+w.side, side); y++ {
		if slices.ContainsFunc(image[y*side:][max(w.left, 0):min(w.left+w.side, side)], isInk) {
			return true
		}
	}
	return false
}
