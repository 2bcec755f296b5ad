package inside

import (
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/ui/internal/uitest"
)

func TestTheConfusionMatrixCountsAndLists(t *testing.T) {
	answers := protocol.ParseAnswers([]byte{9, 0, 100, 4, 0, 255, 9, 0, 200, 4, 0, 150, 7, 0, 90})
	m := newConfusion(dataset.Set{Labels: []uint16{4, 4, 4, 9, 7}}, answers)
	if row := m.row(4); row[9].count != 2 || row[4].count != 1 || m.cell(9, 4).count != 1 || !row[7].empty() {
		t.Errorf("the counts are %v", m.counts)
	}
	for _, c := range []struct {
		filter  filter
		want    []int
		heading string
	}{
		{onlyMistakes(), []int{2, 3, 0}, "3 mistakes, the most confident first"},
		{allImages(), []int{0, 1, 2, 3, 4}, "5 test images"},
		{m.row(4)[9].filter(), []int{2, 0}, "2 images of a 4, read as a 9"},
		{m.row(7)[7].filter(), []int{4}, "1 image of a 7, read as a 7"},
	} {
		if got := m.list(c.filter); !slices.Equal(got, c.want) || c.filter.heading(len(got), m.names) != c.heading {
			t.Errorf("%s: got %v and %q", c.heading, got, c.filter.heading(len(got), m.names))
		}
	}
	if m.caption(0) != "4 → 9" || m.caption(1) != "4" {
		t.Errorf("the captions are %q and %q", m.caption(0), m.caption(1))
	}
}

func TestAnswersToOtherImagesMakeNoMatrix(t *testing.T) {
	two := dataset.Set{Labels: []uint16{1, 2}}
	if newConfusion(two, []protocol.Answer{{Class: 1}}) != nil || newConfusion(dataset.Set{}, nil) != nil {
		t.Error("got a matrix")
	}
}

func TestManyClassesGiveTheCommonestConfusions(t *testing.T) {
	images := dataset.Set{Labels: []uint16{0, 2, 2, 1, 1}, Classes: uitest.Must(class.Parse("cat, <b>, 猫"))}
	m := newConfusion(images, []protocol.Answer{{Class: 1}, {Class: 0}, {Class: 0}, {Class: 1}, {Class: 1}})
	var got []string
	for _, cell := range m.commonest() {
		got = append(got, cell.description())
	}
	if !slices.Equal(got, []string{"2: “猫” read as “cat”", "1: “cat” read as “<b>”"}) {
		t.Errorf("got %q", got)
	}
	if newConfusion(images, slices.Repeat([]protocol.Answer{{Class: 3}}, 5)) != nil {
		t.Error("the answers of a network with more classes made a matrix")
	}
}
