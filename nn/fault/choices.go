package fault

import (
	"slices"
	"strings"
)

// OneOf returns an error unless value is among the choices. The error lists them,
// and names the nearest if one is near.
func OneOf(value string, choices ...string) error {
	if slices.Contains(choices, value) {
		return nil
	}
	if len(choices) == 0 {
		return New("no-choices", "%.40q cannot be chosen, since there is nothing to choose from here", value)
	}
	err := New("not-one-of", "%.40q is not one of %s", value, strings.Join(choices, ", "))
	return Suggest(err, Nearest(value, choices))
}

// Suggest adds to an error the word that was probably meant, unless that is empty.
func Suggest(err error, meant string) error {
	if meant == "" {
		return err
	}
	return New("did-you-mean", "%w; did you mean %s?", err, meant)
}

// Nearest returns the choice of which word is most likely a misspelling, or "" if
// none is near. It ignores case, and forgives one slip in three letters, up to two.
func Nearest(word string, choices []string) string {
	const mostSlips = 2
	typed := []rune(strings.ToLower(word))
	nearest, fewest := "", mostSlips+1
	for _, choice := range choices {
		right := []rune(strings.ToLower(choice))
		if len(typed) > len(right)+mostSlips {
			continue
		}
		slips := editDistance(typed, right)
		if slips < fewest && 3*slips <= max(len(typed), len(right)) {
			nearest, fewest = choice, slips
		}
	}
	return nearest
}

// editDistance counts the letters to add, drop, change or swap with a neighbour, to turn a into b.
// This is the optimal string alignment distance.
func editDistance(a, b []rune) int {
	d := make([][]int, len(a)+1) // d[i][j] is the distance from a[:i] to b[:j]
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			switch {
			case i == 0 || j == 0:
				d[i][j] = i + j
			case a[i-1] == b[j-1]:
				d[i][j] = d[i-1][j-1]
			default:
				d[i][j] = 1 + min(d[i-1][j], d[i][j-1], d[i-1][j-1])
				if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
					d[i][j] = min(d[i][j], 1+d[i-2][j-2])
				}
			}
		}
	}
	return d[len(a)][len(b)]
}
