package diagram

import (
	"math"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/inspect"
	"github.com/inkling-nn/inkling/web/scene"
)

// pen is how edges are drawn: the opacity and the thickness of the weakest, and of the strongest.
type pen struct {
	faint, bold float64
	thin, thick float64
	exact       bool // an edge joins the very neurons, and not the sides of their grids
}

var (
	usualPen  = pen{faint: 0.15, bold: 0.85, thin: 0.6, thick: 2}
	errorPen  = pen{faint: 0.02, bold: 1, thin: 0.6, thick: 2.4}
	softPen   = pen{faint: 0.1, bold: 0.5, thin: 0.6, thick: 1}
	answerPen = pen{faint: 0.3, bold: 1, thin: 1, thick: 3}
	dimPen    = pen{faint: 0.03, bold: 0.14, thin: 0.6, thick: 1}
	litPen    = pen{faint: 0.4, bold: 1, thin: 0.8, thick: 2.8, exact: true}
)

func (p pen) style(level int, pool bool) scene.Style {
	strength := math.Abs(float64(level)) / levels
	opacity := p.faint + (p.bold-p.faint)*strength
	style := scene.Style{Stroke: scene.Signed(math.Copysign(opacity, float64(level)))}
	style.Thickness = p.thin + (p.thick-p.thin)*strength*strength
	if pool { // which has no weights
		style.Stroke, style.Thickness = scene.Quiet.Faded(0.7*opacity), 1
	}
	return style
}

// drawEdges adds a layer's largest terms. Those of the outputs mostly hold the losers down,
// so the answer's own are drawn over them, on a scale of their own.
func (p *Picture) drawEdges(s *scene.Scene, layer int) {
	switch {
	case p.Chosen != nil:
		p.drawLinks(s, layer, p.Edges[layer], dimPen)
	case p.Flow == Resting:
		p.drawLinks(s, layer, p.Edges[layer], softPen)
	case p.Flow == Backward:
		p.drawLinks(s, layer, p.Edges[layer], errorPen)
	case layer == p.last() && p.Legend.Marked >= 0:
		p.drawLinks(s, layer, p.Edges[layer], softPen)
		p.drawLinks(s, layer, p.termsOf(layer, []inspect.Place{p.peak(layer, p.Legend.Marked)}), answerPen)
	default:
		p.drawLinks(s, layer, p.Edges[layer], usualPen)
	}
}

// drawLinks draws edges as far as the signal has come, with a spark at its head, and dimly beyond.
func (p *Picture) drawLinks(s *scene.Scene, layer int, edges []Edge, with pen) {
	var ahead, behind, sparks batches
	crossed, pool := p.crossed(layer), p.Layers[layer].isPool()
	for _, e := range edges {
		level := levelOf(math.Copysign(math.Pow(e.Strength, 0.75), float64(e.Term)))
		if with.exact && level == 0 {
			level = int(math.Copysign(1, float64(e.Term)))
		}
		link := p.link(layer, e, with.exact)
		if crossed == 1 {
			link.Style = with.style(level, pool)
			behind.add(level, link)
			continue
		}
		link.Style = dimPen.style(level, pool)
		ahead.add(level, link)
		if crossed > 0 {
			trail := scene.Line{Points: p.trail(link, crossed), Style: with.style(level, pool)}
			behind.add(level, trail)
			spark := scene.Circle{Centre: trail.Points[len(trail.Points)-1], Radius: 0.6 + 1.2*trail.Thickness}
			spark.Fill = trail.Stroke
			sparks.add(level, spark)
		}
	}
	ahead.addTo(s)
	behind.addTo(s)
	sparks.addTo(s)
}

// trail returns the part of a link that the signal has crossed.
func (p *Picture) trail(link scene.Link, crossed float64) []scene.Point {
	if p.Flow == Backward {
		link.From, link.To = link.To, link.From
	}
	points := make([]scene.Point, 2+int(16*crossed))
	for i := range points {
		points[i] = link.At(crossed * float64(i) / float64(len(points)-1))
	}
	return points
}

func (p *Picture) link(layer int, e Edge, exact bool) scene.Link {
	from, to := p.Grids[layer-1], p.Grids[layer]
	link := scene.Link{From: p.end(from, e.From, 1, exact), To: p.end(to, e.To, -1, exact), Down: p.Down}
	switch {
	case layer > 1:
	case exact || p.Layers[1].Kind == nn.Dense:
		link.From = from.Spot(e.From).Centre()
	default: // a filter reads the whole input, so its edge starts at the side
		share := (float64(e.To.Unit%max(to.Rows, to.Columns)) + 0.5) / float64(max(to.Rows, to.Columns))
		link.From = p.onSide(from.Box, scene.Point{X: from.X + share*from.Width, Y: from.Y + share*from.Height}, 1)
	}
	return link
}

// end returns where an edge meets a neuron. side is 1 where the edge leaves its grid, and −1 where it enters.
func (p *Picture) end(g Grid, at inspect.Place, side float64, exact bool) scene.Point {
	tile := g.Tile(at.Unit)
	switch {
	case g.hasDiscs():
		return p.onSide(tile, tile.Centre(), side)
	case exact:
		return g.Spot(at).Centre()
	}
	return p.onSide(g.Box, tile.Centre(), side)
}

// onSide moves a point along the signal's way, to a side of a box.
func (p *Picture) onSide(box scene.Box, point scene.Point, side float64) scene.Point {
	if p.Down {
		point.Y = box.Centre().Y + side*box.Height/2
	} else {
		point.X = box.Centre().X + side*box.Width/2
	}
	return point
}
