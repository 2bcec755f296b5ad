// Package lab puts together every view of the app but Draw. Only wasm/lab imports it.
package lab

import (
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/runs"
	"github.com/inkling-nn/inkling/web/snippet"
	"github.com/inkling-nn/inkling/web/symbols"
	"github.com/inkling-nn/inkling/web/ui"
	"github.com/inkling-nn/inkling/web/ui/embed"
	"github.com/inkling-nn/inkling/web/ui/inside"
	"github.com/inkling-nn/inkling/web/ui/panel"
	"github.com/inkling-nn/inkling/web/ui/saved"
	symbolview "github.com/inkling-nn/inkling/web/ui/symbols"
	"github.com/inkling-nn/inkling/web/ui/train"
)

// Views returns the app's views, its Embed card, and its word of a dropped model.
func Views(d ui.Deps) ui.Lab {
	images := models.NewImages(d.Hub, d.Loop)
	d.Library.UseImages(images)
	board := runs.NewBoard(d.Hub, d.Loop, d.Library, images)
	insideView := inside.New(panel.Deps{Hub: d.Hub, Loop: d.Loop, Library: d.Library, Pad: d.Reader})
	symbolsView := symbolview.New(symbols.NewTrainer(d.Hub, d.Loop, d.Library, images, board), d.Reader)
	savedView := saved.New(saved.Deps{Hub: d.Hub, Loop: d.Loop, Library: d.Library, Images: images, ShowRun: board.Show})
	views := map[string]ui.View{
		"train":   train.New(train.Deps{Hub: d.Hub, Loop: d.Loop, Board: board, Library: d.Library, Images: images}),
		"symbols": symbolsView,
		"inside":  insideView,
		"saved":   savedView,
	}
	snippets := func(site snippet.Site) []snippet.Snippet {
		switch d.Showing() {
		case "train":
			return site.Train(board.Settings)
		case "symbols":
			return site.Symbols(symbolsView.Names())
		case "inside":
			return site.Figure(insideView.Show(), d.Library.Current())
		}
		return site.Figure("draw", d.Library.Current())
	}
	return ui.Lab{Views: views, Embed: &embed.Card{Snippets: snippets}, Opening: savedView.Toast}
}
