package sketch

import (
	"cmp"
	"slices"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/words"
)

// readingPhoto reports whether a picture has yet to be read. That takes long
// enough for the answer about what it replaced to be taken for its own.
func (s *Sketch) readingPhoto() bool { return s.now.Photo != "" && s.outdated() }

// Answer returns the text to show as read.
func (s *Sketch) Answer() string {
	if s.readingPhoto() {
		return ""
	}
	return s.result.reading.Text
}

// Remark says how sure the answer is, or why there is none.
func (s *Sketch) Remark() string {
	digits, doubted := s.result.reading.Digits, s.firstUnsure()
	switch {
	case !s.ready && s.result.err == nil:
		return words.Say("Loading the network. You can draw already.")
	case s.readingPhoto():
		return words.Say("Reading the picture…")
	case s.result.err != nil:
		return "" // the error says it
	case len(digits) == 0 && s.now.Photo != "" && s.networks.Current().Loaded():
		return words.Say("No writing was found in the picture.")
	case len(digits) == 0:
		return words.Say("The answer appears as you draw.")
	case len(digits) == 1 && doubted >= 0:
		return words.Say("Not sure.") + " " + Guesses(digits[doubted], s.Classes())
	case doubted >= 0 && s.Classes() == class.Digits:
		return words.Say("Not sure of digit %d.", doubted+1) + " " + Guesses(digits[doubted], s.Classes())
	case doubted >= 0:
		return words.Say("Not sure of symbol %d.", doubted+1) + " " + Guesses(digits[doubted], s.Classes())
	case len(digits) == 1:
		return words.Say("%s sure.", words.WholePercent(confidence(digits[0])))
	}
	least := slices.MinFunc(digits, func(a, b ink.Digit) int { return cmp.Compare(confidence(a), confidence(b)) })
	return words.Say("At least %s sure.", words.WholePercent(confidence(least)))
}

// Guesses names the three classes that a mark is likeliest to be, or both if there are two.
func Guesses(d ink.Digit, classes class.Names) string {
	order, names := Likeliest(d.Probabilities), classes.List()
	guess := func(place int) string { return words.Abridge(names[order[place]], longestGuess) }
	if len(order) == 2 {
		return words.Say("Best guesses: %s or %s.", guess(0), guess(1))
	}
	return words.Say("Best guesses: %s, %s or %s.", guess(0), guess(1), guess(2))
}

// The most bytes that are shown of a guess, and of the classes in a prompt.
const longestGuess, longestPrompt = 24, 80

// Prompt says what to draw on the blank pad.
func (s *Sketch) Prompt() string {
	if classes := s.networks.Current().Info.Classes; classes != class.Digits {
		return words.Say("Draw one of: %s", words.Abridge(classes.String(), longestPrompt))
	}
	return words.Say("Draw a digit here")
}

func confidence(d ink.Digit) float32 { return d.Probabilities[d.Digit] }
