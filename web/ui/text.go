package ui

import (
	"fmt"
	"strconv"
	"strings"
)

// percent writes a fraction as "95.4%".
func percent(fraction float64) string { return fmt.Sprintf("%.1f%%", 100*fraction) }

// number writes a value to four figures, with a real minus sign.
func number[T float32 | float64](v T) string {
	return strings.ReplaceAll(fmt.Sprintf("%.4g", v), "-", "−")
}

// count writes a whole number as "60,000".
func count(n int) string {
	text := strconv.Itoa(n)
	for i := len(text) - 3; i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

// plural writes "1 epoch" or "30 epochs".
func plural(n int, noun string) string { return count(n) + " " + noun + pick(n == 1, "", "s") }

// aDigit writes "a 7" or "an 8".
func aDigit(d int) string { return pick(d == 8, "an ", "a ") + strconv.Itoa(d) }

// duration writes seconds as "4.2 s", "42 s" or "7 min".
func duration(seconds float64) string {
	switch {
	case seconds < 10:
		return fmt.Sprintf("%.1f s", seconds)
	case seconds < 120:
		return fmt.Sprintf("%.0f s", seconds)
	default:
		return fmt.Sprintf("%.0f min", seconds/60)
	}
}

// sentence gives a message a capital letter and a full stop.
func sentence(message string) string {
	if message == "" {
		return ""
	}
	return capital(message) + "."
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// errorText returns an error as a sentence, or nothing for nil.
func errorText(err error) string {
	if err == nil {
		return ""
	}
	return sentence(err.Error())
}

// pick is the conditional expression that templates need.
func pick[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}
