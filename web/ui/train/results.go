package train

import (
	"fmt"

	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/runs"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

// Results is the card with the chosen run's figures and controls, and the charts of all runs.
type Results struct {
	View *View
	run  summary
}

// summary is the chosen run in words. It is blank if there is none.
type summary struct {
	exists, going, paused            bool
	accuracy, published, speed, time string
	early, earlyBasis                string // stand in for the accuracy
	status, outcome, warning, caveat string
	progress                         float64     // from 0 to 1
	sweep                            *runs.Sweep // that it belongs to
	err                              error
}

const legend words.Phrase = "Dotted: the images that it trains on. " +
	"Solid: others, held out for validation (or the test images, if it trains on all 60,000). " +
	"A widening gap is overfitting."

// Compute is called by Vugu before each render.
func (c *Results) Compute() {
	r := c.board().Chosen()
	if r == nil {
		c.run = summary{status: tr("Press Train to begin.")}
		return
	}
	c.run = summary{
		exists: true, going: r.Going(), paused: r.Phase() == runs.Paused,
		accuracy: r.Accuracy(), speed: r.Speed(), time: r.Time(),
		status: r.Status(), warning: r.Warning(), caveat: r.Caveat(), err: r.Err(),
		progress: float64(r.Progress.Images) / float64(max(r.Progress.Total, 1)), sweep: c.board().SweepOf(r),
	}
	if published := r.Origin().Published(); published > 0 {
		c.run.published = fmt.Sprintf("%.4g%%", 100*published)
	}
	if s := c.board().Followed(); s != nil {
		c.run.status, c.run.progress, c.run.going = s.Status(), s.Progress(), s.Going()
		if c.run.going { // the chosen run keeps changing, and notices would come and go
			c.run.warning, c.run.err = "", nil
		}
	}
	if !c.run.going && c.board().CanGoFurther() && c.View.inApp() && c.View.Library.Current() == r.Network {
		c.run.status += " " + tr("Try it on the pad.")
	}
	if !c.run.going {
		c.run.outcome = c.run.status
	}
	c.run.early, c.run.earlyBasis = r.EarlyAccuracy()
	if !c.run.going && c.run.accuracy != "" {
		c.run.outcome += " " + tr("Test accuracy") + " " + c.run.accuracy
	}
}

func (c *Results) board() *runs.Board { return c.View.Board }

func (c *Results) retry() { c.board().Resume(c.board().Chosen()) }

// showsSteps is false while a sweep is going, since the buttons are for one run.
func (c *Results) showsSteps() bool {
	sweeping := c.run.going && c.board().Followed() != nil
	return c.View.allows("steps") && !sweeping && (c.run.exists || c.View.unfolded)
}
func (c *Results) showsTools() bool { return c.View.allows("baselines") || c.View.allows("csv") }

func (c *Results) pauseLabel() string {
	if c.run.paused {
		return tr("Resume")
	}
	return tr("Pause")
}

func (c *Results) pauseOrResume() {
	if r := c.board().Chosen(); c.run.paused {
		r.Steer(protocol.Resume)
	} else if r != nil {
		r.Steer(protocol.Pause)
	}
}

func (c *Results) canTrainFurther() bool {
	return c.board().CanGoFurther() && c.board().FurtherObstacle() == ""
}

// furtherObstacle says why a run that has ended cannot be trained further, where the Train button does not say so already.
func (c *Results) furtherObstacle() string {
	if !c.showsSteps() || !c.board().CanGoFurther() || c.board().FurtherObstacle() == c.board().TrainObstacle() {
		return ""
	}
	return c.board().FurtherObstacle()
}

func (c *Results) toggleBaselines() { c.board().Baselines.Shown = !c.board().Baselines.Shown }

func (c *Results) downloadCSV() { widget.Download("inkling-runs.csv", []byte(c.board().CSV())) }
