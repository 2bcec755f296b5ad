package plane

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/scene"
)

// Tool is what a press on the plane does, when points are placed by hand.
type Tool string

// The tools.
const (
	Blue   Tool = "blue"
	Orange Tool = "orange"
	Erase  Tool = "erase"
)

const (
	maxPlaced = 250 // of each class
	brush     = 0.3 // the eraser's radius, and the gap between the points of a drag
)

// placed reads the points of one class, which are written as "1,2 -0.5,1".
func (p *parser) placed(name string, blue bool) (points []Point) {
	pairs := strings.Fields(p.word(name, ""))
	if len(pairs) > maxPlaced {
		p.check(name, fault.New("plane-too-many", "there are %d points, but a class may have at most %d",
			len(pairs), maxPlaced))
	}
	for _, pair := range pairs {
		first, second, _ := strings.Cut(pair, ",")
		x, errX := preset.ParseNumber(first, -Reach, Reach)
		y, errY := preset.ParseNumber(second, -Reach, Reach)
		if cmp.Or(errX, errY) != nil || strings.Contains(second, ",") {
			p.check(name, fault.New("plane-point", `%.40q is not a point such as "1.5,-2", with x and y from -%d to %d`,
				pair, Reach, Reach))
		}
		points = append(points, Point{X: x, Y: y, Blue: blue})
	}
	return points
}

// Press uses the tool at a place in the picture. A drag leaves gaps between the points that it adds.
func (p *Player) Press(at scene.Point, dragged bool) {
	if p.cursor = nil; p.plot.Contains(at) {
		p.useTool(p.pointAt(at), dragged)
	}
}

// MoveCursor moves the keyboard's place on the plane. Down is positive, as on the screen.
func (p *Player) MoveCursor(dx, dy int) {
	const stride = 0.25
	from := cmp.Or(p.cursor, &Point{})
	p.cursor = &Point{X: onPlane(from.X + stride*float64(dx)), Y: onPlane(from.Y - stride*float64(dy))}
}

// PressCursor uses the tool at the keyboard's place.
func (p *Player) PressCursor() {
	p.MoveCursor(0, 0)
	p.useTool(*p.cursor, false)
}

// ClearPoints erases every point that has been placed.
func (p *Player) ClearPoints() {
	p.place(nil)
	p.Reset()
}

func (p *Player) useTool(at Point, dragged bool) {
	if p.Set.Name != Hand {
		return
	}
	near := func(other Point) bool { return math.Hypot(other.X-at.X, other.Y-at.Y) < brush }
	var kept []Point
	for i, shown := range p.Points { // which noise may have moved from where they were placed
		if p.Tool != Erase || !near(shown) {
			kept = append(kept, p.Placed[i])
		}
	}
	if p.Tool != Erase && (!dragged || !slices.ContainsFunc(kept, near)) {
		kept = append(kept, Point{X: math.Round(100*at.X) / 100, Y: math.Round(100*at.Y) / 100, Blue: p.Tool == Blue})
	}
	if len(kept) != len(p.Placed) {
		p.place(kept)
	}
}

// place replaces the points. A class that has too many loses its oldest.
func (p *Player) place(points []Point) {
	text := func(blue bool) string {
		var pairs []string
		for _, point := range points {
			if point.Blue == blue {
				pairs = append(pairs, numberText(point.X)+","+numberText(point.Y))
			}
		}
		return strings.Join(pairs[max(len(pairs)-maxPlaced, 0):], " ")
	}
	_ = p.Change(Choices{"points": Hand, "blue": text(true), "orange": text(false)}) // they are all on the plane
}
