// Package toys puts together the figures that teach one idea each. Only wasm/toys imports it.
package toys

import (
	"github.com/inkling-nn/inkling/web/figure"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/ui/curve"
	"github.com/inkling-nn/inkling/web/ui/figureview"
	"github.com/inkling-nn/inkling/web/ui/images"
	"github.com/inkling-nn/inkling/web/ui/lesson"
	"github.com/inkling-nn/inkling/web/ui/plane"
)

// Body returns the body of a kind of figure.
func Body(d figureview.Deps, kind figure.Kind) figureview.Body {
	switch kind.Name {
	case "plane":
		return plane.New(d.Loop)
	case "curve":
		return curve.New(d.Loop)
	}
	chosen := models.NewImages(d.Hub, d.Loop)
	d.Library.UseImages(chosen)
	deps := lesson.Deps{Hub: d.Hub, Loop: d.Loop, Library: d.Library, Pad: d.Reader, Images: chosen.Data}
	return images.Supply(lesson.New(deps, kind.Name), kind, chosen)
}
