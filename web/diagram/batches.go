package diagram

import (
	"math"

	"github.com/inkling-nn/inkling/web/scene"
)

// levels is how many strengths of each colour there are.
const levels = 10

// levelOf rounds a share from −1 to 1 to a level.
func levelOf(share float64) int {
	if math.IsNaN(share) {
		return 0
	}
	return int(math.Round(levels * min(max(share, -1), 1)))
}

// batches sorts shapes by level. Those of one level have one style, and so are painted at once.
type batches [2*levels + 1][]scene.Shape

func (b *batches) add(level int, shape scene.Shape) { b[levels+level] = append(b[levels+level], shape) }

// addTo puts the strongest on top.
func (b *batches) addTo(s *scene.Scene) {
	for level := 1; level <= levels; level++ {
		s.Add(b[levels-level]...)
		s.Add(b[levels+level]...)
	}
}
