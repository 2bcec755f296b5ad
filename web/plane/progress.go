package plane

import (
	"github.com/inkling-nn/inkling/web/chart"
	"github.com/inkling-nn/inkling/web/scene"
	"github.com/inkling-nn/inkling/web/words"
)

// series is the training points or the held-out ones.
type series struct {
	name    words.Phrase
	heldOut bool
}

func (s series) of(r Record) Score {
	if s.heldOut {
		return r.HeldOut
	}
	return r.Training
}

func (s series) style() scene.Style {
	if s.heldOut {
		return scene.Style{Stroke: scene.Category(2), Thickness: 1.5}
	}
	return scene.Style{Stroke: scene.Ink, Thickness: 1.5}
}

// series returns those that have any points.
func (r *Run) series() (all []series) {
	if r.CanLearn() {
		all = append(all, series{name: "Training"})
	}
	if r.HoldsOut() {
		all = append(all, series{name: "Held out", heldOut: true})
	}
	return all
}

// DrawProgress draws both accuracies, and both losses as curves: side by side in a wide frame, or else stacked.
func (p *Player) DrawProgress(frame scene.Frame) *scene.Scene {
	const scoreWidth, scoreHeight, top = 92, 46, 9
	run, s := p.shown(), new(scene.Scene)
	box := scene.Box{X: 2, Y: top + 2*scoreHeight + 14, Width: frame.Width - 4}
	if frame.Width > 1.5*frame.Height {
		box = scene.Box{X: scoreWidth + 8, Y: top + 11, Width: frame.Width - scoreWidth - 10}
	}
	box.Height = min(frame.Height-box.Y-20, box.Width)
	for i, series := range run.series() {
		y, colour := top+scoreHeight*float64(i), series.style().Stroke
		s.Add(
			dot(scene.Point{X: 6, Y: y}, 3.5, colour, series.heldOut),
			scene.Text{At: scene.Point{X: 15, Y: y}, Words: tr(series.name), Size: 12, Colour: colour},
			scene.Text{At: scene.Point{X: 2, Y: y + 21}, Words: percent(series.of(run.Now).Accuracy), Size: 22, Serif: true},
		)
	}
	if run.CanLearn() {
		run.drawLosses(s, box)
	}
	return s
}

func (r *Run) drawLosses(s *scene.Scene, box scene.Box) {
	const ceiling = 3 // so that one wild step does not flatten the rest
	records := append(r.History[:len(r.History):len(r.History)], r.Now)
	highest := 0.1
	for _, record := range records {
		highest = max(highest, record.Training.Loss, record.HeldOut.Loss)
	}
	axis := chart.NewAxis(0, min(highest, ceiling), 0, 5)
	name := tr("Loss, 0 to %s", chart.Label(axis.Max))
	if r.Rule == Perceptron {
		name = tr("Wrong, 0 to %s", percent(axis.Max))
	}
	s.Add(
		scene.Rect{Box: box, Radius: 3, Style: scene.Style{Fill: scene.Well.Faded(0.6)}},
		scene.Text{At: scene.Point{X: box.X, Y: box.Y - 11}, Words: name, Size: 12, Colour: scene.Quiet, MaxWidth: box.Width},
		scene.Text{
			At:    scene.Point{X: box.Right(), Y: box.Bottom() + 11},
			Words: r.stepsText(), Size: 12, Colour: scene.Quiet, Align: scene.Right,
		},
	)
	for _, series := range r.series() {
		line := scene.Line{Style: series.style()}
		for _, record := range records {
			line.Points = append(line.Points, scene.Point{
				X: box.X + box.Width*float64(record.Steps)/float64(max(r.Now.Steps, 10)),
				Y: box.Bottom() - box.Height*min(axis.Share(series.of(record).Loss), 1),
			})
		}
		s.Add(line)
	}
}
