package segment

import (
	"slices"

	"github.com/inkling-nn/inkling/nn/ink/judge"
)

// Spaces reports, for each character of a line, whether it is set well apart from the one before.
//
// A gap alone cannot say, since a narrow 1 in the boxes of a form has wide gaps on both sides. So two
// digits must also be much further apart, centre to centre, than is usual on their line. People
// leave room around a sign in any case, so it needs a wider gap.
func Spaces(characters []Character, height float64) []bool {
	const (
		digitGap, signGap = 0.9, 2.0 // in units of the height
		widestPitch       = 1.5      // likewise, that counts as usual
		stretch           = 1.65     // times the usual pitch
	)
	bothDigits := func(i int) bool { return characters[i-1].Kind == judge.Digit && characters[i].Kind == judge.Digit }
	pitch := func(i int) float64 { return (characters[i].Centre()[0] - characters[i-1].Centre()[0]) / height }
	pitches := []float64{widestPitch}
	for i := 1; i < len(characters); i++ {
		if bothDigits(i) && pitch(i) < widestPitch*stretch {
			pitches = append(pitches, min(pitch(i), widestPitch))
		}
	}
	slices.Sort(pitches)
	usual := pitches[(len(pitches)-1)/2]

	spaces := make([]bool, len(characters))
	for i := 1; i < len(characters); i++ {
		gap := (characters[i].Left - characters[i-1].Right) / height
		spaces[i] = gap > signGap || bothDigits(i) && gap > digitGap && pitch(i) > stretch*usual
	}
	return spaces
}
