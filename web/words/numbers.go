package words

import (
	"fmt"
	"strconv"
	"strings"
)

// Percent writes a fraction as "95.4%".
func Percent(fraction float64) string { return fmt.Sprintf("%.1f%%", 100*fraction) }

// ExactPercent writes a fraction as "95.42%".
func ExactPercent(fraction float64) string { return Number("%.2f%%", 100*fraction) }

// WholePercent writes a probability as "95%". It never rounds up to 100%, which no network has earned.
func WholePercent[T float32 | float64](p T) string { return fmt.Sprintf("%.0f%%", min(100*p, 99)) }

// Figures writes a value to four significant figures.
func Figures[T float32 | float64](v T) string { return Number("%.4g", v) }

// Count writes a whole number as "60,000".
func Count(n int) string {
	text := strconv.Itoa(n)
	for i := len(text) - 3; i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

// Number writes a value in a format such as "%.2f", with a real minus sign, and none on zero.
func Number[T float32 | float64](format string, v T) string {
	text := fmt.Sprintf(format, v)
	if strings.Trim(text, "-0.") == "" {
		text = strings.TrimPrefix(text, "-")
	}
	return strings.ReplaceAll(text, "-", "−")
}

// Plural writes a count in one of two phrases, each of which has a %s for it.
func Plural(n int, one, many Phrase) string {
	if n == 1 {
		return Say(one, Count(n))
	}
	return Say(many, Count(n))
}

// Epochs writes "1 epoch" or "30 epochs".
func Epochs(n int) string { return Plural(n, "%s epoch", "%s epochs") }

// Images writes "1 image" or "1,000 images".
func Images(n int) string { return Plural(n, "%s image", "%s images") }

// ADigit writes "a 7" or "an 8".
func ADigit(d int) string {
	if d == 8 {
		return Say("an %d", d)
	}
	return Say("a %d", d)
}

// AClass writes the name of a class within a sentence: "a 7" for a digit, and any other in quotation marks.
func AClass(name string) string {
	if len(name) == 1 && name >= "0" && name <= "9" {
		return ADigit(int(name[0] - '0'))
	}
	return "“" + name + "”"
}

// Duration writes seconds as "4.2 s", "42 s" or "7 min".
func Duration(seconds float64) string {
	switch {
	case seconds < 10:
		return Say("%.1f s", seconds)
	case seconds < 120:
		return Say("%.0f s", seconds)
	default:
		return Say("%.0f min", seconds/60)
	}
}
