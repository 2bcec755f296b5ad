package diagram

import (
	"strings"

	"github.com/inkling-nn/inkling/web/scene"
)

// Legend is the words in a picture.
type Legend struct {
	Layers  []Caption
	Outputs []Caption // each one's name and value
	Marked  int       // the output that stands out, or −1

	Answer      Caption
	AnswerWidth int    // in letters
	Note        string // under the answer

	Chosen string // names the map that is enlarged
}

// Caption is a name, and a detail that follows it more quietly.
type Caption struct{ Name, Detail string }

// letterWidth is that of a bold letter in a wide font, as a share of its size.
const letterWidth = 0.67

// shorten breaks a name such as "conv 32x3" over both lines. The size of an error keeps the second.
func (p *Picture) shorten(c Caption) Caption {
	kind, size, found := strings.Cut(c.Name, " ")
	if !found || p.Flow == Backward {
		return Caption{kind, c.Detail}
	}
	return Caption{kind, size}
}

func (p *Picture) drawWords(s *scene.Scene) {
	size := 14.0
	for i, caption := range p.Legend.Layers {
		size = min(size, p.Captions[i].Width/(letterWidth*float64(len(caption.Name))))
	}
	crowded := size < 10
	if crowded {
		size = 11
	}
	for i, caption := range p.Legend.Layers {
		box := p.Captions[i]
		if crowded {
			caption = p.shorten(caption)
		}
		text := scene.Text{At: scene.Point{X: box.Centre().X, Y: box.Y + 7}, Align: scene.Centre, MaxWidth: box.Width}
		if p.Down {
			text.At.X, text.Align = box.X, scene.Left
		}
		text.Words, text.Size, text.Bold = caption.Name, size, true
		s.Add(text)
		text.At.Y += text.Size + 3
		text.Words, text.Size, text.Bold, text.Colour = caption.Detail, max(text.Size-1.5, 10), false, scene.Quiet
		s.Add(text)
	}
	if p.Labels.Width > 0 {
		for unit := range p.Legend.Outputs {
			p.drawOutput(s, unit)
		}
	}
	p.drawAnswer(s)
}

func (p *Picture) drawOutput(s *scene.Scene, unit int) {
	g, caption, marked := p.Grids[p.last()], p.Legend.Outputs[unit], unit == p.Legend.Marked
	centre, shown := g.Tile(unit).Centre(), p.arrived(p.last())
	name := scene.Text{Words: caption.Name, Size: min(g.pitch()-1, 15), Colour: scene.Quiet}
	if p.Labels.Width > numberWidth+30 {
		name.Size = min(name.Size, 13)
	}
	if marked && shown == 1 {
		name.Colour, name.Bold = scene.Ink, true
	}
	value := scene.Text{Words: caption.Detail, Size: min(name.Size, 12), Colour: name.Colour.Faded(shown), Bold: name.Bold}
	if p.Down {
		name.Size, value.Size = min(g.pitch()+1, 13), 10
		name.At, name.Align, name.MaxWidth = scene.Point{X: centre.X, Y: p.Labels.Y + 9}, scene.Centre, g.pitch()+2
		value.At, value.Align = scene.Point{X: centre.X, Y: p.Labels.Y + 23}, scene.Centre
	} else {
		name.At, name.MaxWidth = scene.Point{X: p.Labels.X + 3, Y: centre.Y}, p.Labels.Width-numberWidth
		value.At, value.Align = scene.Point{X: p.Labels.Right(), Y: centre.Y}, scene.Right
	}
	s.Add(name)
	if caption.Detail != "" && (!p.Down || marked || g.pitch() >= 24) {
		s.Add(value)
	}
}

func (p *Picture) drawAnswer(s *scene.Scene) {
	box, shown := p.Answer, p.arrived(p.last())
	size := max(min(0.62*box.Height, 1.4*box.Width/float64(max(p.Legend.AnswerWidth, 1))), 13)
	text := scene.Text{Align: scene.Centre, MaxWidth: box.Width, Serif: true, Colour: scene.Accent.Faded(shown)}
	if p.Flow == Resting {
		text.Colour = scene.Rule
	}
	text.Words, text.Size, text.At = p.Legend.Answer.Name, size, scene.Point{X: box.Centre().X, Y: box.Bottom() - 34 - size/2}
	s.Add(text)
	text.Serif, text.Colour = false, scene.Ink.Faded(shown)
	text.Words, text.Size, text.At.Y = p.Legend.Answer.Detail, 15, box.Bottom()-25
	s.Add(text)
	text.Words, text.Size, text.At.Y, text.Colour = p.Legend.Note, 11, box.Bottom()-7, scene.Quiet.Faded(shown)
	s.Add(text)
}
