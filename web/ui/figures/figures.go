// Package figures puts together the figures that are parts of the app: Train, Symbols and the panels of Inside.
// Only wasm/figures imports it.
package figures

import (
	"github.com/inkling-nn/inkling/web/figure"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/runs"
	"github.com/inkling-nn/inkling/web/symbols"
	"github.com/inkling-nn/inkling/web/ui/figureview"
	"github.com/inkling-nn/inkling/web/ui/images"
	"github.com/inkling-nn/inkling/web/ui/inside"
	"github.com/inkling-nn/inkling/web/ui/panel"
	symbolview "github.com/inkling-nn/inkling/web/ui/symbols"
	"github.com/inkling-nn/inkling/web/ui/train"
)

// Body returns the body of a kind of figure.
func Body(d figureview.Deps, kind figure.Kind) figureview.Body {
	chosen := models.NewImages(d.Hub, d.Loop)
	d.Library.UseImages(chosen)
	if kind.Name == "symbols" {
		board := runs.NewBoard(d.Hub, d.Loop, d.Library, chosen)
		return symbolview.NewFigure(symbols.NewTrainer(d.Hub, d.Loop, d.Library, chosen, board), d.Reader)
	}
	if kind.Trains {
		board := runs.NewBoard(d.Hub, d.Loop, d.Library, chosen)
		body := train.NewFigure(train.Deps{Hub: d.Hub, Loop: d.Loop, Board: board, Library: d.Library, Images: chosen}, d.Named)
		return &trainFigure{&images.Supplier{Body: body, Images: chosen}, board}
	}
	deps := panel.Deps{Hub: d.Hub, Loop: d.Loop, Library: d.Library, Pad: d.Reader, Images: chosen.Data}
	return images.Supply(inside.NewFigure(deps, kind.Name), kind, chosen)
}

// trainFigure offers its chosen run's network to the figures that are linked to it.
type trainFigure struct {
	*images.Supplier
	board *runs.Board
}

func (f *trainFigure) Offer() protocol.Offer { return f.board.Offer() }
func (f *trainFigure) Jobs() []string        { return f.board.Jobs() }
