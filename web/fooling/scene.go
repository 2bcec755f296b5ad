package fooling

import (
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/scene"
	"github.com/inkling-nn/inkling/web/sketch"
	"github.com/inkling-nn/inkling/web/words"
)

// Picture is two sums, drawing + change = result and drawing + noise = result, each with its reading.
type Picture struct {
	Comparison
	Names    []string // of the classes
	Progress float64  // of a search, from 0 to 1; 0 if there is none to show
}

// Scene draws the picture. For a blank drawing it has only the empty tiles.
func (p Picture) Scene(frame scene.Frame) *scene.Scene {
	rows, height := layOut(frame)
	s := &scene.Scene{Height: height}
	p.addSum(s, rows[0], words.Say("The smallest change"), words.Say("change"), p.Changed)
	p.addSum(s, rows[1], words.Say("Random noise of the same length"), words.Say("noise"), p.Noisy)
	if p.Progress > 0 {
		tile := rows[0].tiles[1]
		addTrack(s, scene.Box{X: tile.X + tile.Width/5, Y: tile.Centre().Y - 2, Width: 0.6 * tile.Width, Height: 4},
			p.Progress, scene.Accent)
	}
	return s
}

func (p Picture) addSum(s *scene.Scene, r row, heading, added string, result ink.Digit) {
	s.Add(scene.Text{At: r.heading, Words: heading, Size: 14, Bold: true})
	if p.Magnification > 1 {
		added = words.Say("%s, shown ×%d", added, p.Magnification)
	}
	gap := r.tiles[1].X - r.tiles[0].Right()
	for i, caption := range []string{words.Say("drawing"), added, words.Say("result")} {
		tile := r.tiles[i]
		s.Add(
			scene.Rect{Box: tile, Radius: 6, Style: scene.Style{Fill: scene.Well}},
			scene.Text{
				At:    scene.Point{X: tile.Centre().X, Y: tile.Bottom() + 14},
				Words: caption, Colour: scene.Quiet, Align: scene.Centre,
			})
		if i > 0 {
			s.Add(scene.Text{
				At:    scene.Point{X: tile.X - gap/2, Y: tile.Centre().Y},
				Words: "+="[i-1 : i], Size: 0.7 * gap, Colour: scene.Quiet, Align: scene.Centre,
			})
		}
	}
	drawing := p.Drawing.Frame
	if *drawing == (ink.Frame{}) {
		return
	}
	difference := make([]float32, len(drawing))
	for i := range difference {
		difference[i] = float32(result.Frame[i]) - float32(drawing[i])
	}
	s.Add(
		scene.Drawing(r.tiles[0], digit.Side, drawing[:], scene.Ink),
		scene.Image{Box: r.tiles[1], Columns: digit.Side, Values: difference, Full: 255 / float32(p.Magnification)},
		scene.Drawing(r.tiles[2], digit.Side, result.Frame[:], scene.Ink))
	p.addReading(s, r, result)
}

const barHeight = 20

// addReading draws the answer, and how likely the first answer and the wrong one are.
func (p Picture) addReading(s *scene.Scene, r row, result ink.Digit) {
	long := max(sketch.Width(result.Label), sketch.Width(p.Names[p.Drawing.Digit]), sketch.Width(p.Names[p.Target])) > 2
	answer := scene.Text{Words: result.Label, Serif: true, MaxWidth: r.reading.Width}
	lead := scene.Text{At: scene.Point{X: r.reading.X, Y: r.reading.Y + 9}, Words: words.Say("It reads"), Colour: scene.Quiet}
	if !result.Sure {
		lead.Words = words.Say("Its best guess")
	}
	if result.Digit != p.Drawing.Digit {
		answer.Colour = scene.Alarm
	}

	box := r.reading
	bars := scene.Box{X: box.X, Y: box.Bottom() - 2*barHeight, Width: box.Width, Height: 2 * barHeight}
	if r.narrow {
		bars.X, bars.Width = box.X+0.45*box.Width, 0.55*box.Width
		answer.Size, answer.MaxWidth = 30, 0.42*box.Width
		answer.At = scene.Point{X: box.X, Y: box.Y + 36}
	} else {
		room := bars.Y - box.Y - 18
		answer.Size, answer.At = min(0.9*room, 110), scene.Point{X: box.X, Y: box.Y + 18 + 0.54*room}
	}
	if long {
		answer.Size = 20
	}
	s.Add(lead, answer)
	addBar(s, bars.Cell(1, 2, 0, 0), p.Names[p.Drawing.Digit], result.Probabilities[p.Drawing.Digit], scene.Quiet, long)
	addBar(s, bars.Cell(1, 2, 0, 1), p.Names[p.Target], result.Probabilities[p.Target], scene.Alarm, long)
}

func addBar(s *scene.Scene, box scene.Box, name string, probability float32, colour scene.Colour, long bool) {
	const percentWidth = 36
	nameWidth, y := 20.0, box.Centre().Y
	if long {
		nameWidth = 0.45 * box.Width
	}
	s.Add(
		scene.Text{At: scene.Point{X: box.X, Y: y}, Words: name, Bold: true, MaxWidth: nameWidth - 2},
		scene.Text{At: scene.Point{X: box.Right(), Y: y}, Words: words.WholePercent(probability), Align: scene.Right})
	track := scene.Box{X: box.X + nameWidth, Y: y - 4, Width: box.Width - nameWidth - percentWidth, Height: 8}
	addTrack(s, track, float64(probability), colour)
}

// addTrack draws a track, and fills a share of it.
func addTrack(s *scene.Scene, track scene.Box, share float64, colour scene.Colour) {
	filled := track
	filled.Width *= share
	s.Add(
		scene.Rect{Box: track, Radius: 3, Style: scene.Style{Fill: scene.Rule}},
		scene.Rect{Box: filled, Radius: 3, Style: scene.Style{Fill: colour}})
}
