package inside

import (
	"fmt"
	"testing"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/ui/internal/uitest"
	"github.com/inkling-nn/inkling/weights"
)

// chooseClasses chooses a new network whose classes are c0, c1 and so on.
func (p *page) chooseClasses(count int) {
	var names []string
	for i := range count {
		names = append(names, fmt.Sprint("c", i))
	}
	classes, id := uitest.Must(class.New(names...)), fmt.Sprint("classes-", count)
	recipe := uitest.Must(preset.Parse(map[string]string{"layers": fmt.Sprint("dense 5, relu, dense ", count)}))
	classes.Give(&recipe.Architecture)
	p.files[id] = weights.Encode(uitest.Must(experiment.NewNetwork(recipe)))
	n := p.Library.Add(protocol.Record{Name: id})
	p.Library.Keep(n, models.Weights{Model: protocol.ModelInfo{ID: id, Classes: classes}}, nil)
	p.Library.Choose(n)
}

func TestEveryPanelFollowsTheClasses(t *testing.T) {
	p := newPage(t)
	view := New(p.Deps)
	for _, count := range []int{1000, 2, 4, 10} {
		p.chooseClasses(count)
		for tab, text := range map[string]string{
			"network":         " (c",
			"evidence":        "The evidence for “c",
			"mistakes":        "other classes than this network (c0, c1",
			"backpropagation": fmt.Sprintf("“c%d”", count-1),
			"framing":         "only seen drawings",
		} {
			view.Open(tab)
			uitest.Expect(t, p.loop, view, text)
		}
		view.Open("backpropagation")
		view.panel().(*Backprop).setTarget(fmt.Sprint(count - 1)) // which the next network may lack
	}
}
