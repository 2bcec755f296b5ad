package sketch

import (
	"cmp"
	"slices"
	"strings"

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

func (s *Sketch) lines() int { return strings.Count(s.Answer(), "\n") + 1 }

// Remark says how sure the answer is, or why there is none.
func (s *Sketch) Remark() string {
	reading := s.result.reading
	switch {
	case !s.ready && s.result.err == nil:
		return words.Say("Loading the network. You can draw already.")
	case s.readingPhoto():
		return words.Say("Reading the picture…")
	case s.result.err != nil:
		return "" // the error says it
	case len(s.result.marks) == 0 && s.now.Photo != "" && s.networks.Current().Loaded():
		return words.Say("No writing was found in the picture.")
	case len(s.result.marks) == 0:
		return words.Say("The answer appears as you draw.")
	case len(reading.Unread) > 0:
		return cmp.Or(s.doubts(), words.Say("Not sure.")) + " " + words.Say("Some ink was not read, and is outlined in red.")
	case !reading.Sure():
		return s.doubts()
	case len(reading.Digits) == 0:
		return words.Say("There are only signs.")
	}
	least := slices.MinFunc(reading.Digits, func(a, b ink.Digit) int { return cmp.Compare(confidence(a), confidence(b)) })
	switch percent := words.WholePercent(confidence(least)); {
	case len(reading.Signs) > 0:
		return words.Say("At least %s sure of each digit.", percent)
	case len(reading.Digits) > 1:
		return words.Say("At least %s sure.", percent)
	default:
		return words.Say("%s sure.", percent)
	}
}

// doubts says which characters are in doubt, if any are.
func (s *Sketch) doubts() string {
	var doubted []int
	for i, m := range s.result.marks {
		if m.Kind != Unread && !m.Sure {
			doubted = append(doubted, i)
		}
	}
	if len(doubted) == 0 {
		return ""
	}
	m, place := s.result.marks[doubted[0]], doubted[0]+1
	switch {
	case len(doubted) > 1:
		return words.Say("Not sure of the %d underlined characters.", len(doubted))
	case m.Label == s.Answer():
		return words.Say("Not sure.") + " " + s.whyDoubted(m)
	case len(s.result.reading.Signs) > 0:
		return words.Say("Not sure of character %d.", place) + " " + s.whyDoubted(m)
	case s.Classes() == class.Digits:
		return words.Say("Not sure of digit %d.", place) + " " + s.whyDoubted(m)
	}
	return words.Say("Not sure of symbol %d.", place) + " " + s.whyDoubted(m)
}

// clearFavourite is the probability from which the other classes are not worth naming as guesses.
const clearFavourite = 0.7

// whyDoubted gives the network's guesses. If it has a clear favourite, the doubt is about the ink that it
// was shown. A dot looks like nothing, whatever the network makes of it.
func (s *Sketch) whyDoubted(m Mark) string {
	if m.Kind == Digit && (confidence(*m.digit) < clearFavourite || s.isDot(m.box)) {
		return Guesses(*m.digit, s.Classes())
	}
	return words.Say("It looks like %s, but the ink could be read another way.", name(m))
}

// name words a character within a sentence.
func name(m Mark) string {
	if m.Kind == Sign {
		return SignName(m.Label)
	}
	return words.AClass(words.Abridge(m.Label, longestGuess))
}

// SignName words one of [ink.Signs] within a sentence. A screen reader may pass over the sign itself.
func SignName(sign string) string {
	names := [...]words.Phrase{
		"a point", "a comma", "a minus sign", "a plus sign", "a times sign", "a division sign", "a slash", "an equals sign",
	}
	return words.Say(names[slices.Index(strings.Split(ink.Signs, ""), sign)])
}

// Choice says which mark the user has picked, and what it is read as. It is empty unless there were several.
func (s *Sketch) Choice() string {
	if !s.CanCorrect() {
		return ""
	}
	switch m, place := s.mark(), s.chosen+1; {
	case m.Kind == Unread:
		return words.Say("This ink was not read.")
	case s.corrected() && m.Kind == Sign:
		return words.Say("Character %d is now %s, in this drawing only. Signs are not learned.", place, name(m))
	case s.corrected():
		return words.Say("Character %d is read as %s, with your correction to this drawing.", place, name(m))
	case !m.Sure:
		return words.Say("Character %d may be %s.", place, name(m))
	default:
		return words.Say("Character %d is read as %s.", place, name(m))
	}
}

// Advice says how to put the answer right.
func (s *Sketch) Advice() string {
	switch {
	case len(s.Marks()) > 1 && !s.Picked():
		return words.Say("Wrong? Press a character in the answer to correct it.")
	case s.aimed() && s.isDot(s.target()) && s.mark().Kind != Sign:
		return words.Say("A dot cannot be taught.")
	case s.CanCorrect() && s.corrected():
		return ""
	case s.CanBeSign():
		return words.Say("Wrong? Press what it is.")
	case s.Classes() == class.Digits:
		return words.Say("Wrong? Press the right digit to teach it.")
	}
	return words.Say("Wrong? Press the right name to teach it.")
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
	return words.Say("Draw a digit, or a sum such as 12+7=")
}

func confidence(d ink.Digit) float32 { return d.Probabilities[d.Digit] }
