package inside

import (
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/web/protocol"
)

func TestTheConfusionMatrixCountsAndLists(t *testing.T) {
	m := newConfusion([]uint16{4, 4, 4, 9, 7}, protocol.ParseAnswers([]byte{9, 0, 100, 4, 0, 255, 9, 0, 200, 4, 0, 150, 7, 0, 90}))
	if row := m.row(4); row[9].count != 2 || row[4].count != 1 || m.counts[9][4] != 1 || !row[7].empty() {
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
		if got := m.list(c.filter); !slices.Equal(got, c.want) || c.filter.heading(len(got)) != c.heading {
			t.Errorf("%s: got %v and %q", c.heading, got, c.filter.heading(len(got)))
		}
	}
	if m.caption(0) != "4 → 9" || m.caption(1) != "4" {
		t.Errorf("the captions are %q and %q", m.caption(0), m.caption(1))
	}
}

func TestAnswersToOtherImagesMakeNoMatrix(t *testing.T) {
	if newConfusion([]uint16{1, 2}, []protocol.Answer{{Class: 1}}) != nil || newConfusion(nil, nil) != nil {
		t.Error("got a matrix")
	}
}
