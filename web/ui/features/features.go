// Package features is the panel that shows what excites each neuron or filter most.
package features

import (
	"slices"

	"github.com/inkling-nn/inkling/web/features"
	"github.com/inkling-nn/inkling/web/ui/canvas"
	"github.com/inkling-nn/inkling/web/ui/panel"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

var tr = words.Say

// Features has a layer's units at a glance, beside one of them large.
type Features struct {
	deps    panel.Deps
	subject *panel.Subject
	choice  choice

	layers []int // that can be chosen
	names  []string

	searcher searcher
	gallery  *features.Gallery // that is shown
	drawing  *features.Drawing // as the gallery's network sees it; nil if the pad is blank

	overview, detail canvas.Canvas
	pointing         pointing
}

type choice struct {
	Layers string `json:"layers"` // of the network that the layer and the unit belong to
	Layer  int    `json:"layer"`
	Unit   int    `json:"unit"`
	Means  bool   `json:"means"`
}

// New returns the panel.
func New(deps panel.Deps) *Features {
	c := &Features{deps: deps, searcher: searcher{deps: deps}, pointing: pointing{unit: -1, rank: -1}}
	c.overview = canvas.Canvas{
		Hook: "units", Label: c.overviewLabel, Draw: c.drawOverview, Point: c.pointAtUnit, Key: c.stepUnit,
	}
	c.detail = canvas.Canvas{
		Hook: "top-images", Label: c.detailLabel, Draw: c.drawDetail, Point: c.pointAtImage, Key: c.stepImage,
	}
	return c
}

// State implements [panel.Panel].
func (c *Features) State() any { return &c.choice }

// Show implements [panel.Panel].
func (c *Features) Show(s *panel.Subject) {
	otherDigit := c.subject == nil || c.subject.Frame != s.Frame
	sameWeights := c.subject != nil && c.subject.Weights == s.Weights
	c.subject = s
	c.layers, c.names = s.WeightedLayers()
	if c.choice.Layers != s.Weights.Layers || !slices.Contains(c.layers, c.choice.Layer) {
		middle := c.layers[(len(c.layers)-1)/2] // where units see strokes, and not yet whole digits
		c.choice = choice{Layers: s.Weights.Layers, Layer: middle, Means: c.choice.Means}
	}
	c.choice.Unit = min(max(c.choice.Unit, 0), c.units()-1)
	c.Compute()
	if otherDigit {
		c.traceDrawing()
	} else if sameWeights { // the language may have changed
		c.invalidate()
	}
}

// Compute is called by Vugu before each render, so a panel that is out of sight starts no search.
func (c *Features) Compute() {
	gallery := c.searcher.gallery(c.subject, c.choice.Layer)
	if gallery != c.gallery {
		c.gallery, c.pointing.spoken = gallery, ""
		c.traceDrawing()
		c.overview.Invalidate()
	}
}

// traceDrawing uses the gallery's weights, which in a run are a little older than the subject's.
func (c *Features) traceDrawing() {
	c.drawing = nil
	if s := c.subject; !s.Blank() {
		trace := s.Trace
		if c.gallery.Network != s.Network {
			trace = c.gallery.Network.Trace(s.Frame[:])
		}
		c.drawing = &features.Drawing{Pixels: s.Frame[:], Sums: trace.Values[c.gallery.Layer+1]}
	}
	c.detail.Invalidate()
}

func (c *Features) invalidate() {
	c.overview.Invalidate()
	c.detail.Invalidate()
}

func (c *Features) units() int      { return c.subject.Stage(c.choice.Layer).Out.Channels }
func (c *Features) layerIndex() int { return slices.Index(c.layers, c.choice.Layer) }

func (c *Features) chooseLayer(index int) {
	if c.layers[index] != c.choice.Layer {
		c.choice.Layer, c.choice.Unit, c.pointing.unit = c.layers[index], 0, -1
		c.Compute()
	}
}

func (c *Features) chooseUnit(unit int) {
	c.choice.Unit, c.pointing.unit, c.pointing.spoken = unit, -1, ""
	c.invalidate()
}

func (c *Features) toggleMeans() {
	c.choice.Means = !c.choice.Means
	c.overview.Invalidate()
}

func (c *Features) page() features.Page { return features.PageOf(c.choice.Unit, c.units()) }
func (c *Features) hasOnePage() bool    { return c.page() == features.Page{End: c.units()} }

// turn goes to the first unit of the next page or the one before, and round at the ends.
func (c *Features) turn(forward bool) {
	unit := c.page().First - 1 + c.units()
	if forward {
		unit = c.page().End
	}
	c.chooseUnit(features.PageOf(unit%c.units(), c.units()).First)
}

func (c *Features) heading() string {
	if c.hasOnePage() {
		return c.gallery.Count()
	}
	return tr("%d–%d of %s", c.page().First, c.page().End-1, c.gallery.Count())
}

func (c *Features) status() string {
	searched, total := c.gallery.Images.Len(), c.searcher.total()
	switch {
	case !c.searcher.hasImages:
		return widget.Unscored(c.subject.Classes())
	case c.searcher.err != nil && (searched == 0 || c.searcher.isBehind(c.subject)):
		return ""
	case searched > 0 && c.subject.Model.Training:
		return tr("The best of the first %s test images, searched again now and then as it learns.", words.Count(searched))
	case searched == 0 || c.searcher.isBehind(c.subject):
		return tr("Searching the test images…")
	case searched == total:
		return tr("The best of all %s test images. Press one to put it on the pad.", words.Count(total))
	case c.searcher.job != "":
		return tr("The best of the first %s test images. Searching more…", words.Count(searched))
	default:
		return tr("The best of the first %s test images. Press one to put it on the pad.", words.Count(searched))
	}
}

func (c *Features) overviewLabel() string {
	return tr("Each unit of %s, with what excites it most. The arrow keys choose one.", c.subject.LayerName(c.choice.Layer))
}

func (c *Features) detailLabel() string {
	return tr("The images that excite the unit most. The arrow keys choose one, and Enter puts it on the pad.")
}

// liveness keeps a screen reader from reading out every search of a run.
func (c *Features) liveness() string {
	if c.subject.Model.Training {
		return "off"
	}
	return "polite"
}
