package inside

import (
	"cmp"
	"fmt"
	"sort"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/ui/panel"
	"github.com/inkling-nn/inkling/web/words"
)

// anyClass stands where no class has been chosen.
const anyClass = -1

// confusion is what a network said of each test image, and the confusion matrix of that.
type confusion struct {
	labels  []uint16
	answers []protocol.Answer
	names   []string       // of the classes
	counts  map[[2]int]int // by label and the class read
}

// newConfusion returns nil unless there is an answer for each image, among their classes.
func newConfusion(images dataset.Set, answers []protocol.Answer) *confusion {
	if images.Len() == 0 || len(answers) != images.Len() {
		return nil
	}
	m := &confusion{labels: images.Labels, answers: answers, names: images.Classes.List(), counts: map[[2]int]int{}}
	for i := range m.labels {
		if m.read(i) >= len(m.names) {
			return nil
		}
		m.counts[[2]int{m.label(i), m.read(i)}]++
	}
	return m
}

func (m *confusion) label(image int) int       { return int(m.labels[image]) }
func (m *confusion) read(image int) int        { return int(m.answers[image].Class) }
func (m *confusion) confidence(image int) byte { return m.answers[image].Confidence }

// caption returns "4", or for a mistake "4 → 9".
func (m *confusion) caption(image int) string {
	if m.read(image) == m.label(image) {
		return m.names[m.label(image)]
	}
	return panel.Brief(m.names[m.label(image)]) + " → " + panel.Brief(m.names[m.read(image)])
}

// list returns the images that a filter lets through. The most confident come first, except in the list of all.
func (m *confusion) list(f filter) (images []int) {
	for i := range m.labels {
		if f.admits(m.label(i), m.read(i)) {
			images = append(images, i)
		}
	}
	if !f.All {
		sort.SliceStable(images, func(i, j int) bool { return m.confidence(images[i]) > m.confidence(images[j]) })
	}
	return images
}

// filter chooses test images: all of them, those of one cell, or else the mistakes.
type filter struct {
	All   bool `json:"all"`
	Label int  `json:"label"` // anyClass unless it is a cell
	Read  int  `json:"read"`
}

func onlyMistakes() filter { return filter{Label: anyClass, Read: anyClass} }
func allImages() filter    { return filter{All: true, Label: anyClass, Read: anyClass} }

func (f filter) isCell() bool { return f.Label != anyClass }

func (f filter) admits(label, read int) bool {
	if f.isCell() {
		return label == f.Label && read == f.Read
	}
	return f.All || read != label
}

// heading describes the n images that the filter has let through.
func (f filter) heading(n int, names []string) string {
	switch {
	case f.isCell():
		return tr("%s of %s, read as %s", words.Images(n), words.AClass(names[f.Label]), words.AClass(names[f.Read]))
	case f.All:
		return tr("%s test images", words.Count(n))
	default:
		return words.Plural(n, "%s mistake", "%s mistakes, the most confident first")
	}
}

// cell is how many images of one class were read as another, or as the same.
type cell struct {
	label, read, count  int
	labelName, readName string
}

func (m *confusion) cell(label, read int) cell {
	return cell{label, read, m.counts[[2]int{label, read}], m.names[label], m.names[read]}
}

func (m *confusion) row(label int) (cells []cell) {
	for read := range m.names {
		cells = append(cells, m.cell(label, read))
	}
	return cells
}

// commonest returns the mistakes that were made most often. They stand in for a matrix that is too large to show.
func (m *confusion) commonest() (cells []cell) {
	const most = 12
	for at := range m.counts {
		if at[0] != at[1] {
			cells = append(cells, m.cell(at[0], at[1]))
		}
	}
	sort.SliceStable(cells, func(i, j int) bool {
		a, b := cells[i], cells[j]
		return cmp.Or(b.count-a.count, a.label-b.label, a.read-b.read) < 0
	})
	return cells[:min(len(cells), most)]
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
	return fmt.Sprint(c.count, ": ", tr("%s read as %s", words.AClass(c.labelName), words.AClass(c.readName)))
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
