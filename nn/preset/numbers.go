package preset

import (
	"math"
	"strconv"
	"strings"

	"github.com/inkling-nn/inkling/nn/fault"
)

// ParseNumber reads a number that must lie from least to most. Its decimal mark may be a
// point or a comma. "1,000" is refused, since it is 1 in some countries and 1000 in others.
func ParseNumber(text string, least, most float64) (float64, error) {
	typed := tidy(text)
	if strings.Count(typed, ",") == 1 && thousands(typed, ",") {
		return 0, ambiguous(typed, ",")
	}
	x, err := strconv.ParseFloat(strings.Replace(ungroup(typed), ",", ".", 1), 64)
	switch {
	case err != nil:
		return 0, fault.New("not-a-number", "%.40q is not a number", text)
	case !(x >= least && x <= most):
		return 0, fault.New("not-between", "%g is not between %g and %g", x, least, most)
	}
	return x, nil
}

// ParseWhole reads a whole number that must lie from least to most. A comma can only separate
// thousands. "10.000" is refused, since it is 10 in some countries and 10000 in others.
func ParseWhole(text string, least, most int64) (int64, error) {
	typed := tidy(text)
	if strings.Count(typed, ".") == 1 && thousands(typed, ".") {
		return 0, ambiguous(typed, ".")
	}
	x, err := strconv.ParseFloat(ungroup(typed), 64)
	if err != nil || x != math.Trunc(x) || x < float64(least) || x > float64(most) {
		return 0, fault.New("not-whole", "%.40q is not a whole number from %d to %d", text, least, most)
	}
	return int64(x), nil
}

// tidy trims a number, and replaces the comma of Chinese keyboards and the minus sign that the page prints.
func tidy(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(strings.TrimSpace(text), "，", ","), "−", "-")
}

// ungroup removes the commas, if they separate thousands.
func ungroup(text string) string {
	if thousands(text, ",") {
		return strings.ReplaceAll(text, ",", "")
	}
	return text
}

// thousands reports whether a mark divides text into groups of three digits, as in 1,234,567 but not 0,001.
func thousands(text, mark string) bool {
	groups := strings.Split(strings.TrimLeft(text, "+-"), mark)
	for i, group := range groups {
		digits := strings.Trim(group, "0123456789") == ""
		fits := len(group) == 3
		if i == 0 {
			fits = len(group) >= 1 && group[0] != '0'
		}
		if !digits || !fits {
			return false
		}
	}
	return len(groups) > 1
}

// ambiguous is the error for a number whose one mark could set off either decimals or thousands.
func ambiguous(text, mark string) error {
	small, _ := strconv.ParseFloat(strings.Replace(text, mark, ".", 1), 64) // it has only digits and the mark
	return fault.New("ambiguous-number", "%.40q could mean %.40s or %.40s; write it as one of those",
		text, strconv.FormatFloat(small, 'f', -1, 64), strings.Replace(text, mark, "", 1))
}
