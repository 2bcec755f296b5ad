// Package figures puts together every figure but draw. Only wasm/figures imports it.
package figures

import (
	"github.com/inkling-nn/inkling/web/figure"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/runs"
	"github.com/inkling-nn/inkling/web/symbols"
	"github.com/inkling-nn/inkling/web/ui/curve"
	"github.com/inkling-nn/inkling/web/ui/figureview"
	"github.com/inkling-nn/inkling/web/ui/images"
	"github.com/inkling-nn/inkling/web/ui/inside"
	"github.com/inkling-nn/inkling/web/ui/lesson"
	"github.com/inkling-nn/inkling/web/ui/panel"
	"github.com/inkling-nn/inkling/web/ui/plane"
	symbolview "github.com/inkling-nn/inkling/web/ui/symbols"
	"github.com/inkling-nn/inkling/web/ui/train"
)

// Body returns the body of a kind of figure.
func Body(d figureview.Deps, kind figure.Kind) figureview.Body {
	if kind.Name == "plane" {
		return plane.New(d.Loop)
	}
	chosen := models.NewImages(d.Hub, d.Loop)
	d.Library.UseImages(chosen)
	if kind.Name == "symbols" {
		board := runs.NewBoard(d.Hub, d.Loop, d.Library, chosen)
		return symbolview.NewFigure(symbols.NewTrainer(d.Hub, d.Loop, d.Library, chosen, board), d.Reader)
	}
	if kind.Trains {
		board := runs.NewBoard(d.Hub, d.Loop, d.Library, chosen)
		body := train.NewFigure(train.Deps{Board: board, Library: d.Library, Images: chosen}, d.Named)
		return &trainFigure{&images.Supplier{Body: body, Images: chosen}, board}
	}
	body := viewer(d, kind, chosen)
	if !kind.Data {
		return body
	}
	chosen.OnChange(body.(interface{ ImagesChanged() }).ImagesChanged)
	return &images.Supplier{Body: body, Images: chosen}
}

// viewer returns the body of a figure that does not train.
func viewer(d figureview.Deps, kind figure.Kind, chosen *models.Images) figureview.Body {
	deps := panel.Deps{Hub: d.Hub, Loop: d.Loop, Library: d.Library, Pad: d.Reader, Images: chosen.Data}
	if body := inside.NewFigure(deps, kind.Name); body != nil {
		return body
	}
	if kind.Name == "curve" {
		return curve.New(d.Loop)
	}
	return lesson.New(lesson.Deps{Hub: d.Hub, Loop: d.Loop, Library: d.Library, Pad: d.Reader, Images: chosen.Data}, kind.Name)
}

// trainFigure offers its chosen run's network to the figures that are linked to it.
type trainFigure struct {
	*images.Supplier
	board *runs.Board
}

func (f *trainFigure) Offer() protocol.Offer { return f.board.Offer() }
func (f *trainFigure) Jobs() []string        { return f.board.Jobs() }
