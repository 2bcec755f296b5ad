package chart

import (
	"fmt"
	"math"
	"sort"
)

// Caption is words on a chart. They are drawn over the curves, with a halo.
type Caption struct {
	Text, Class string
	X, Y        float64 // as shares of the axes. Y is that of the line or the edge beside which the words stand.
	Anchor      string  // "start", "middle" or "end"
	Lines       float64 // how many lines of text above Y their middle is
}

// Left returns the caption's x as a percentage of the width.
func (c Caption) Left() string { return percent(c.X) }

// Top returns the caption's y as a percentage of the height.
func (c Caption) Top() string { return percent(1 - c.Y) }

// Shift returns how far below Top the baseline of the text is.
func (c Caption) Shift() string { return fmt.Sprintf("%.2fem", 0.35-1.25*c.Lines) }

// The layout does not know a chart's size, so it leaves the room that text takes on the smallest: the
// height of a line and the width of a byte, as shares of the axes.
const lineHeight, letterWidth = 0.085, 0.025

// Captions returns the names at the ends of the curves if the chart has those, the values of the
// curves that end off the chart, and the labels of the levels.
func (c *Chart) Captions() []Caption {
	captions := append(c.endNames(), c.exits()...)
	for _, level := range c.Levels {
		captions = append(captions, c.place(level, captions))
	}
	return captions
}

// mostExits is how many curves are named at each edge. The rest are counted.
const mostExits = 3

// exits names each curve that ends above or below the chart, with an arrow and its last value.
func (c *Chart) exits() (captions []Caption) {
	var counts [2]int // below and above
	for i, s := range c.Series {
		hasSolid := i+1 < len(c.Series) && c.Series[i+1].Name == s.Name && len(c.Series[i+1].Points) > 0
		if s.Name == "" || len(s.Points) == 0 || s.Dashed && hasSolid || c.holds(s.last()) {
			continue
		}
		edge := 0
		if s.last()[1] > c.Y.Max {
			edge = 1
		}
		if counts[edge]++; counts[edge] <= mostExits {
			captions = append(captions, exit(edge, counts[edge], s.Name+": "+c.value(s.last()[1]), s.Class))
		}
	}
	for edge, count := range counts {
		if count > mostExits {
			captions = append(captions, exit(edge, mostExits+1, fmt.Sprint("+", count-mostExits), ""))
		}
	}
	return captions
}

// exit returns a caption on some line from the lower edge, which is 0, or from the upper, which is 1.
func exit(edge, line int, text, class string) Caption {
	inward := float64(1 - 2*edge)
	return Caption{
		Text: text + [2]string{" ↓", " ↑"}[edge], Class: "exit " + class,
		X: 1, Y: float64(edge), Anchor: "end", Lines: inward * (float64(line) - 0.3),
	}
}

// endNames puts the curves' names in the right margin, moved apart where they end close together.
// If there are too many, it names some at even intervals, from the first to the last.
func (c *Chart) endNames() (names []Caption) {
	if !c.NamesEnds {
		return nil
	}
	const most = 12
	stride := len(c.Series)/most + 1
	for i, s := range c.Series {
		if len(s.Points) > 0 && c.holds(s.last()) && (i%stride == 0 || i == len(c.Series)-1) {
			y := c.Y.Share(s.last()[1])
			names = append(names, Caption{Text: s.Name, Class: "name " + s.Class, X: 1.025, Y: y, Anchor: "start"})
		}
	}
	sort.SliceStable(names, func(i, j int) bool { return names[i].Y < names[j].Y })
	const gap = 0.8 * lineHeight
	for i := 1; i < len(names); i++ {
		names[i].Y = max(names[i].Y, names[i-1].Y+gap)
	}
	for i := range names {
		names[i].Y = min(names[i].Y, 1-gap*float64(len(names)-1-i))
	}
	return names
}

// place puts a level's label above or below its line, at whichever end or middle has least in the way.
func (c *Chart) place(level Level, others []Caption) (best Caption) {
	fewest := math.MaxInt
	for i, anchor := range []string{"end", "middle", "start"} {
		for _, lines := range []float64{-0.7, 0.7} {
			label := Caption{
				Text: level.Label, Class: "level",
				X: 1 - float64(i)/2, Y: c.Y.Share(level.Y), Anchor: anchor, Lines: lines,
			}
			if count := c.obstacles(label.area(), others); count < fewest {
				best, fewest = label, count
			}
		}
	}
	return best
}

// area is a rectangle, in shares of the axes.
type area struct{ left, right, low, high float64 }

func (a area) meets(b area) bool {
	return a.left < b.right && b.left < a.right && a.low < b.high && b.low < a.high
}

func (c Caption) area() area {
	width, middle := min(letterWidth*float64(len(c.Text)), 1), c.Y+c.Lines*lineHeight
	left := c.X * (1 - width)
	return area{left, left + width, middle - lineHeight/2, middle + lineHeight/2}
}

// obstacles counts what would cross an area. Other words count for more than any curves.
func (c *Chart) obstacles(a area, captions []Caption) (count int) {
	const words = 1000
	if a.low < -lineHeight/4 { // among the labels of the x axis
		count += words
	}
	for _, caption := range captions {
		if a.meets(caption.area()) {
			count += words
		}
	}
	for _, level := range c.Levels {
		if y := c.Y.Share(level.Y); a.meets(area{0, 1, y, y}) {
			count++
		}
	}
	for _, s := range c.Series {
		if c.crosses(s, a) {
			count++
		}
	}
	return count
}

func (c *Chart) crosses(s Series, a area) bool {
	for i := 1; i < len(s.Points); i++ {
		x0, x1 := c.X.Share(s.Points[i-1][0]), c.X.Share(s.Points[i][0])
		y0, y1 := c.Y.Share(s.Points[i-1][1]), c.Y.Share(s.Points[i][1])
		at := func(x float64) float64 { return y0 + (y1-y0)*(x-x0)/(x1-x0) }
		from, to := at(max(x0, a.left)), at(min(x1, a.right))
		if a.meets(area{x0, x1, min(from, to), max(from, to)}) {
			return true
		}
	}
	return false
}
