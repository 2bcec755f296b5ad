package sum

import (
	"strconv"
	"strings"

	"github.com/inkling-nn/inkling/nn/fault"
)

// fraction is in its lowest terms, and its denominator is positive.
// Package math/big would have no limit, but is a large download for the page.
type fraction struct{ numerator, denominator int64 }

// limit is the greatest numerator or denominator. Ten times as much still fits in a uint64.
const limit = 1_000_000_000_000_000_000

func (f fraction) negated() fraction { return fraction{-f.numerator, f.denominator} }

func (f fraction) inverted() fraction {
	if f.numerator < 0 {
		return fraction{-f.denominator, -f.numerator}
	}
	return fraction{f.denominator, f.numerator}
}

func (f fraction) plus(g fraction) (fraction, error) {
	var exact checked
	common := gcd(f.denominator, g.denominator)
	left := exact.multiply(f.numerator, g.denominator/common)
	right := exact.multiply(g.numerator, f.denominator/common)
	return exact.fraction(exact.add(left, right), exact.multiply(f.denominator/common, g.denominator))
}

// times cancels before it multiplies, to keep the numbers small.
func (f fraction) times(g fraction) (fraction, error) {
	var exact checked
	a, b := gcd(f.numerator, g.denominator), gcd(g.numerator, f.denominator)
	return exact.fraction(exact.multiply(f.numerator/a, g.numerator/b), exact.multiply(f.denominator/b, g.denominator/a))
}

// Decimals that do not end within mostPlaces are rounded to roundedFigures, not counting the zeros that they begin with.
const mostPlaces, roundedFigures = 18, 6

// decimal writes the fraction in decimals, and reports whether they are exact.
func (f fraction) decimal() (text string, exact bool) {
	whole, decimals, exact := f.divide(mostPlaces)
	if !exact {
		places := roundedFigures
		if whole == 0 {
			places += len(decimals) - len(strings.TrimLeft(string(decimals), "0"))
		}
		whole, decimals, _ = f.divide(places + 1)
		whole, decimals = roundOffLast(whole, decimals)
	}
	if text = strconv.FormatInt(whole, 10); len(decimals) > 0 {
		text += "." + string(decimals)
	}
	if f.numerator < 0 {
		text = "−" + text
	}
	return text, exact
}

// divide is long division, to at most so many places. It ignores the sign.
func (f fraction) divide(places int) (whole int64, decimals []byte, ended bool) {
	remainder, divisor := uint64(abs(f.numerator)%f.denominator), uint64(f.denominator)
	for remainder > 0 && len(decimals) < places {
		decimals = append(decimals, '0'+byte(10*remainder/divisor))
		remainder = 10 * remainder % divisor
	}
	return abs(f.numerator) / f.denominator, decimals, remainder == 0
}

// roundOffLast drops the last decimal, and carries one if that was 5 or more.
func roundOffLast(whole int64, decimals []byte) (int64, []byte) {
	kept := decimals[:len(decimals)-1]
	if decimals[len(kept)] < '5' {
		return whole, kept
	}
	for i := len(kept) - 1; i >= 0; i-- {
		if kept[i] < '9' {
			kept[i]++
			return whole, kept
		}
		kept[i] = '0'
	}
	return whole + 1, kept
}

// checked is arithmetic that notes whether any result was over the limit.
type checked struct{ overflowed bool }

func (c *checked) add(a, b int64) int64 { return c.unless(abs(a+b) > limit, a+b) }

func (c *checked) multiply(a, b int64) int64 { return c.unless(b != 0 && abs(a) > limit/abs(b), a*b) }

func (c *checked) unless(overflows bool, result int64) int64 {
	if overflows {
		c.overflowed = true
		return 0
	}
	return result
}

// fraction returns a fraction in its lowest terms, unless there has been an overflow.
func (c *checked) fraction(numerator, denominator int64) (fraction, error) {
	if c.overflowed {
		return fraction{}, fault.New("sum-too-long", "it needs more than 18 digits")
	}
	common := gcd(numerator, denominator)
	return fraction{numerator / common, denominator / common}, nil
}

// gcd is Euclid's algorithm.
func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return abs(a)
}

func abs(a int64) int64 { return max(a, -a) }
