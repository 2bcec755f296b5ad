package inside

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/words"
)

// anyDigit stands where no digit has been chosen.
const anyDigit = -1

// confusion is what a network said of each test image, and the confusion matrix of that.
type confusion struct {
	labels  []uint16
	answers []protocol.Answer
	counts  [digit.Count][digit.Count]int // by label, and then by the digit read
}

// newConfusion returns nil unless there is an answer for each label.
func newConfusion(labels []uint16, answers []protocol.Answer) *confusion {
	if len(labels) == 0 || len(answers) != len(labels) {
		return nil
	}
	m := &confusion{labels: labels, answers: answers}
	for i := range labels {
		m.counts[m.label(i)][m.read(i)]++
	}
	return m
}

func (m *confusion) label(image int) int       { return int(m.labels[image]) }
func (m *confusion) read(image int) int        { return int(m.answers[image].Class) }
func (m *confusion) confidence(image int) byte { return m.answers[image].Confidence }

// caption returns "4", or for a mistake "4 → 9".
func (m *confusion) caption(image int) string {
	if m.read(image) == m.label(image) {
		return fmt.Sprint(m.label(image))
	}
	return fmt.Sprint(m.label(image), " → ", m.read(image))
}

// list returns the images that a filter lets through. The most confident come first, except in the list of all.
func (m *confusion) list(f filter) (images []int) {
	for i := range m.labels {
		if f.admits(m.label(i), m.read(i)) {
			images = append(images, i)
		}
	}
	if !f.All {
		slices.SortStableFunc(images, func(a, b int) int { return cmp.Compare(m.confidence(b), m.confidence(a)) })
	}
	return images
}

// filter chooses test images: all of them, those of one cell, or else the mistakes.
type filter struct {
	All   bool `json:"all"`
	Label int  `json:"label"` // anyDigit unless it is a cell
	Read  int  `json:"read"`
}

func onlyMistakes() filter { return filter{Label: anyDigit, Read: anyDigit} }
func allImages() filter    { return filter{All: true, Label: anyDigit, Read: anyDigit} }

func (f filter) isCell() bool { return f.Label != anyDigit }

func (f filter) admits(label, read int) bool {
	if f.isCell() {
		return label == f.Label && read == f.Read
	}
	return f.All || read != label
}

// heading describes the n images that the filter has let through.
func (f filter) heading(n int) string {
	switch {
	case f.isCell():
		return tr("%s of %s, read as %s", words.Images(n), words.ADigit(f.Label), words.ADigit(f.Read))
	case f.All:
		return tr("%s test images", words.Count(n))
	default:
		return words.Plural(n, "%s mistake", "%s mistakes, the most confident first")
	}
}

// cell is how many images of one digit were read as another, or as the same.
type cell struct{ label, read, count int }

func (m *confusion) row(label int) (cells [digit.Count]cell) {
	for read, count := range m.counts[label] {
		cells[read] = cell{label, read, count}
	}
	return cells
}

func (c cell) filter() filter { return filter{Label: c.label, Read: c.read} }
func (c cell) hook() string   { return fmt.Sprintf("cell-%d-%d", c.label, c.read) }
func (c cell) empty() bool    { return c.count == 0 }

func (c cell) text() string {
	if c.empty() {
		return "·"
	}
	return fmt.Sprint(c.count)
}

func (c cell) description() string {
	return fmt.Sprint(c.count, ": ", tr("%s read as %s", words.ADigit(c.label), words.ADigit(c.read)))
}

func (c cell) class() string {
	switch {
	case c.label == c.read:
		return "right"
	case c.count >= 20:
		return "many"
	case c.count >= 4:
		return "some"
	case c.count > 0:
		return "few"
	default:
		return ""
	}
}
