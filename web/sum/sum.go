// Package sum works out a handwritten sum, such as "0.1+0.2=", in exact fractions.
//
// Its grammar has a rule for each level of precedence, and each operator groups from the left:
//
//	sum      = product  { ("+" | "-") product }
//	product  = fraction { ("×" | "÷") fraction }
//	fraction = signed   { "/" signed }
//	signed   = [ "+" | "-" ] number
//
// So 3÷1/2 is three divided by a half.
package sum

import (
	"strings"

	"github.com/inkling-nn/inkling/nn/fault"
)

// Result is the value of a sum.
type Result struct {
	Text  string // in decimals, with a comma if the sum had a decimal comma
	Exact bool   // or else it has been rounded
}

// Asked returns the sum that a line asks for by ending in "=". In a chain such as "1+2=3×4=", that is the last.
func Asked(line string) (sum string, ok bool) {
	sum, ok = strings.CutSuffix(strings.TrimSpace(line), "=")
	sum = strings.TrimSpace(sum[strings.LastIndexByte(sum, '=')+1:])
	return sum, ok && sum != ""
}

// Evaluate works out a sum, or says why it has no result.
func Evaluate(sum string) (Result, error) {
	p := &parser{rest: sum, point: "."}
	value, err := p.operands(0)
	if err != nil {
		return Result{}, err
	}
	if strings.TrimSpace(p.rest) != "" {
		return Result{}, fault.New("sum-lacks-sign", "a sign is missing between two numbers")
	}
	text, exact := value.decimal()
	return Result{Text: strings.Replace(text, ".", p.point, 1), Exact: exact}, nil
}

// levels has the operators of each level of precedence, the loosest first.
var levels = [...]string{"+-", "×÷", "/"}

// parser reads a sum by recursive descent.
type parser struct {
	rest  string // what has yet to be read
	point string // the decimal separator that the sum uses
}

// operands reads operands that are joined by the operators of a level.
func (p *parser) operands(level int) (fraction, error) {
	if level == len(levels) {
		return p.signed()
	}
	left, err := p.operands(level + 1)
	for err == nil {
		operator := p.take(levels[level])
		if operator == 0 {
			break
		}
		var right fraction
		if right, err = p.operands(level + 1); err == nil {
			left, err = apply(left, operator, right)
		}
	}
	return left, err
}

func (p *parser) signed() (fraction, error) {
	sign := p.take("+-")
	value, err := p.number()
	if sign == '-' {
		value = value.negated()
	}
	return value, err
}

// take skips spaces, and then reads the next character if it is one of some operators. Otherwise it returns 0.
func (p *parser) take(operators string) rune {
	p.rest = strings.TrimLeft(p.rest, " ")
	for _, operator := range operators {
		if rest, ok := strings.CutPrefix(p.rest, string(operator)); ok {
			p.rest = rest
			return operator
		}
	}
	return 0
}

func apply(a fraction, operator rune, b fraction) (fraction, error) {
	switch operator {
	case '+':
		return a.plus(b)
	case '-':
		return a.plus(b.negated())
	case '×':
		return a.times(b)
	}
	if b.numerator == 0 {
		return fraction{}, fault.New("sum-divides-by-zero", "nothing can be divided by zero")
	}
	return a.times(b.inverted())
}
