package sum

import (
	"strings"

	"github.com/inkling-nn/inkling/nn/fault"
)

// number reads digits, with the points and commas among them.
func (p *parser) number() (fraction, error) {
	start := strings.TrimLeft(p.rest, " ")
	p.rest = strings.TrimLeft(start, "0123456789.,")
	text := start[:len(start)-len(p.rest)]
	if text == "" {
		return fraction{}, fault.New("sum-lacks-number", "a number is missing beside a sign")
	}
	whole, point, decimals := splitDecimals(text)
	switch {
	case point != "" && decimals == "", strings.ContainsAny(whole, ".,") && !inThousands(whole):
		return fraction{}, fault.New("sum-bad-number", "%s is not a number", text)
	case point == "," && inThousands(text):
		return fraction{}, fault.New("sum-ambiguous-comma", "the comma in %s could mark thousands or decimals", text)
	case point != "":
		p.point = point
	}
	return parseDecimal(whole, decimals)
}

// splitDecimals cuts a number at its last point or comma, unless that comes more than once and so marks thousands.
func splitDecimals(text string) (whole, point, decimals string) {
	last := max(strings.LastIndexByte(text, '.'), strings.LastIndexByte(text, ','))
	if last < 0 || strings.IndexByte(text, text[last]) < last {
		return text, "", ""
	}
	return text[:last], text[last : last+1], text[last+1:]
}

// inThousands reports whether a number is in groups of three digits, as 1,234,567 and 1.234.567 are.
func inThousands(text string) bool {
	first := strings.IndexAny(text, ".,")
	if first < 1 || first > 3 || text[0] == '0' {
		return false
	}
	for _, group := range strings.Split(text[first+1:], text[first:first+1]) {
		if len(group) != 3 || strings.ContainsAny(group, ".,") {
			return false
		}
	}
	return true
}

// parseDecimal returns the number that has these digits before and after its point. It skips other characters.
func parseDecimal(whole, decimals string) (fraction, error) {
	decimals = strings.TrimRight(decimals, "0")
	var exact checked
	numerator, denominator := int64(0), int64(1)
	for _, r := range whole + decimals {
		if r >= '0' && r <= '9' {
			numerator = exact.add(exact.multiply(numerator, 10), int64(r-'0'))
		}
	}
	for range decimals {
		denominator = exact.multiply(denominator, 10)
	}
	return exact.fraction(numerator, denominator)
}
