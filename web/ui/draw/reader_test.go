package draw

import (
	"fmt"
	"strings"
	"testing"

	"github.com/vugu/vugu"
	"github.com/vugu/vugu/staticrender"

	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/pad/size"
)

// The first screen is rendered at build time, and its pad takes ink before any program runs.
func TestTheFirstScreenGivesThePadItsMeasurements(t *testing.T) {
	builder, err := vugu.NewBuildEnv()
	if err != nil {
		t.Fatal(err)
	}
	var html strings.Builder
	reader := New(Deps{Library: models.New(nil, nil)})
	if err := staticrender.New(&html).Render(builder.RunBuild(reader)); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		fmt.Sprintf(`data-width="%d"`, size.Width),
		fmt.Sprintf(`data-height="%d"`, size.Height),
		fmt.Sprintf(`data-brush="%d"`, size.Brush),
		fmt.Sprintf(`viewBox="0 0 %d %d"`, size.Width, size.Height),
		"Loading the network",
	} {
		if !strings.Contains(html.String(), want) {
			t.Errorf("the first screen lacks %s", want)
		}
	}
	if strings.Contains(html.String(), "data-covered") {
		t.Error("the pad is covered")
	}
}
