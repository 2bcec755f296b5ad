package lesson

import (
	"fmt"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/web/figure"
	"github.com/inkling-nn/inkling/web/ui/internal/uitest"
)

func TestResetGoesBackToTheAuthorsValues(t *testing.T) {
	for _, show := range strings.Fields("perceptron sigmoid forward bits cost descent race chain") {
		p := newPage()
		view := p.start(figure.Attributes{"show": show, "bias": "-2", "x1": "1", "w2": "3", "batch": "50"}).(*ToyView)
		authored := uitest.Render(p.loop, view)
		if view.button() != "" {
			view.play(true)
			p.loop.Run()
		}
		for i, k := range view.knobs {
			view.turn(i, fmt.Sprint(k.Max))
		}
		view.reset()
		if now := uitest.Render(p.loop, view); now != authored {
			t.Errorf("%s was\n%s\nand is now\n%s", show, authored, now)
		}
	}
}
