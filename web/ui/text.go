package ui

import (
	"strings"
	"unicode/utf8"

	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/web/words"
)

// phrase is English that tr translates.
type phrase = words.Phrase

var (
	tr      = words.Say
	percent = words.Percent
	count   = words.Count
)

// speak switches the page to "zh", or to English for anything else.
func (s *shared) speak(language string) {
	if s.wanted = pick(language == "zh", "zh", "en"); s.wanted == s.language {
		return
	}
	var catalogue []byte
	if s.wanted == "zh" {
		catalogue, s.problem = s.bytes("asset", "zh.json", nil)
	}
	if s.problem != nil && s.wanted == "zh" {
		return
	}
	s.language, s.problem = s.wanted, words.Use(catalogue)
	global("document").Get("documentElement").Set("lang", pick(s.language == "zh", "zh-Hans", "en"))
	global("document").Set("title", tr("Inkling: see a neural network learn to read"))
	s.use(s.current) // so that what has been worked out is worded afresh
}

func exactPercent(fraction float64) string { return words.Number("%.2f%%", 100*fraction) }

// shorten cuts text to at most so many bytes.
func shorten(text string, most int) string {
	return strings.ToValidUTF8(text[:min(len(text), most)], "")
}

// number writes a value to four figures.
func number[T float32 | float64](v T) string { return words.Number("%.4g", v) }

// plural writes "1 epoch" or "30 epochs".
func plural(n int, one, many phrase) string { return tr(pick(n == 1, one, many), count(n)) }

func epochsText(n int) string { return plural(n, "%s epoch", "%s epochs") }
func imagesText(n int) string { return plural(n, "%s image", "%s images") }

// aDigit writes "a 7" or "an 8".
func aDigit(d int) string { return pick(d == 8, tr("an %d", d), tr("a %d", d)) }

// duration writes seconds as "4.2 s", "42 s" or "7 min".
func duration(seconds float64) string {
	switch {
	case seconds < 10:
		return tr("%.1f s", seconds)
	case seconds < 120:
		return tr("%.0f s", seconds)
	default:
		return tr("%.0f min", seconds/60)
	}
}

// sentence translates a message, and gives it a capital letter and a full stop.
func sentence(message string) string { return words.Sentence(fault.Message{Text: message}) }

func capital(text string) string {
	_, first := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:first]) + text[first:]
}

// errorText returns an error as a sentence, or nothing for nil.
func errorText(err error) string { return words.Error(err) }

// pick is the conditional expression that templates need.
func pick[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

func last[T any](list []T) T { return list[len(list)-1] }
