package words

import (
	"fmt"
	"strconv"
	"strings"
)

// Percent writes a fraction as "95.4%".
func Percent(fraction float64) string { return fmt.Sprintf("%.1f%%", 100*fraction) }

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
