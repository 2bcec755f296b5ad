package ink

import (
	"slices"
	"unicode/utf8"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/ink/geometry"
	"github.com/inkling-nn/inkling/nn/ink/judge"
	"github.com/inkling-nn/inkling/nn/ink/scan"
	"github.com/inkling-nn/inkling/nn/ink/segment"
)

// MaxPieces is the most separate marks that a line may have.
const MaxPieces = segment.MaxLineMarks

// page reads marks with a network, line by line.
type page struct {
	network *nn.Network
	frame   func(segment.Mark) *Frame
	named   []Digit // every run that the network has been shown
}

// readComponents reads a picture's components. Boxes and corrections are in their pixels.
func readComponents(network *nn.Network, components []scan.Component, corrections []Correction) (Reading, error) {
	s := styleOf(network.Architecture().Framing)
	frame := func(m segment.Mark) *Frame { return s.frameComponent(m.Component) }
	return readMarks(network, segment.FromComponents(components), corrections, frame)
}

func readMarks(network *nn.Network, marks []segment.Mark, corrections []Correction, frame func(segment.Mark) *Frame) (Reading, error) {
	for _, c := range corrections {
		kind := judge.KindOf(c.Sign)
		if kind.Sign() != c.Sign {
			return Reading{}, fault.New("unknown-sign", "%.20q is not one of the signs %s", c.Sign, Signs)
		}
		marks = segment.Correct(marks, geometry.BoxAt(c.Box), kind)
	}
	findLines, readLine := segment.SymbolLines, (*segment.Line).ReadSymbols
	if class.Of(network) == class.Digits {
		findLines, readLine = segment.Lines, (*segment.Line).ReadDigits
	}
	lines, unread, err := findLines(marks)
	if err != nil || len(marks) == 0 {
		return newReading(nil), err
	}

	p := page{network: network, frame: frame}
	characters := make([][]segment.Character, len(lines))
	for i, line := range lines {
		characters[i] = readLine(line, p.name)
	}
	reading := newReading(nil)
	anySure := slices.ContainsFunc(slices.Concat(characters...), p.isSureDigit)
	for i, line := range lines {
		// Beside real writing, a line without one sure digit is more likely a smudge or a word.
		if slices.ContainsFunc(characters[i], p.isSureDigit) || !anySure && slices.ContainsFunc(characters[i], isDigit) {
			p.write(&reading, characters[i], line.DigitHeight)
		} else if len(characters[i]) > 0 {
			reading.Unread = append(reading.Unread, line.Place())
		}
	}
	for _, m := range unread {
		reading.Unread = append(reading.Unread, m.Place())
	}
	if len(reading.Digits) == 0 { // a sign needs a digit beside it
		all := segment.Join(marks...)
		reading = readSymbol(network, frame(all), all.Box)
		reading.Digits[0].Sure = false
	}
	return reading, nil
}

// name is a [segment.Namer].
func (p *page) name(marks []segment.Mark) []segment.Name {
	frames, names := make([]*Frame, len(marks)), make([]segment.Name, len(marks))
	for i, m := range marks {
		frames[i] = p.frame(m)
	}
	for i, d := range classify(p.network, frames) {
		names[i] = segment.Name{Class: d.Digit, Confidence: d.confidence, ID: len(p.named)}
		p.named = append(p.named, d)
	}
	return names
}

func isDigit(c segment.Character) bool { return c.Kind == judge.Digit }

func (p *page) isSureDigit(c segment.Character) bool {
	return isDigit(c) && p.named[c.Name.ID].Sure && c.Confidence >= sureAbove
}

// write adds a line to a reading.
func (p *page) write(r *Reading, characters []segment.Character, height float64) {
	if r.Text != "" {
		r.Text += "\n"
	}
	var read []segment.Character
	for i, c := range characters {
		// A point that ends a line is as likely a speck, so it is read only if it is sure.
		speck := c.Kind == judge.Point && i == len(characters)-1 && c.Confidence < sureAbove
		if c.Kind == judge.Foreign || speck {
			r.Unread = append(r.Unread, c.Place())
		} else {
			read = append(read, c)
		}
	}
	index, spaces := utf8.RuneCountInString(r.Text), segment.Spaces(read, height)
	for i, c := range read {
		if spaces[i] {
			r.Text, index = r.Text+" ", index+1
		}
		label := c.Kind.Sign()
		if isDigit(c) {
			d := p.named[c.Name.ID]
			d.Box, d.Sure, d.Index = c.Place(), p.isSureDigit(c), index
			r.Digits, label = append(r.Digits, d), d.Label
		} else {
			r.Signs = append(r.Signs, Sign{Label: label, Box: c.Place(), Sure: c.Confidence >= sureAbove, Index: index})
		}
		r.Text, index = r.Text+label, index+utf8.RuneCountInString(label)
	}
}
