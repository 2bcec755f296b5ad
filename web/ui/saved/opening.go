package saved

import (
	"cmp"
	"fmt"
	"math"

	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

// opening words the latest attempt to open a model, for the card and for the toast.
type opening struct {
	library  *models.Library
	importer *models.Importer
	attempt  *models.Attempt // blank if there is none
}

func (c *opening) update() {
	if c.attempt = c.importer.Attempt(); c.attempt == nil {
		c.attempt = &models.Attempt{Hints: map[string]string{}}
	}
}

// progress is the share of the present stage that is done.
func (c *opening) progress() string {
	p := c.attempt.Progress
	if p.Total == 0 {
		return "0"
	}
	return fmt.Sprintf("%.2f", min(float64(p.Done)/float64(p.Total), 1))
}

// status says what the attempt is waiting for, or else how well its network does.
func (c *opening) status() string {
	switch a := c.attempt; {
	case a.Stage == models.Downloading && a.Progress.Done != a.Progress.Total:
		return tr("Downloading…")
	case a.Stage == models.Trying:
		return tr("Working out what the file does not say…")
	case a.Busy():
		return tr("Opening…")
	case a.Network == nil:
		return ""
	}
	n := c.attempt.Network
	data, suited := c.library.TestImages(n, protocol.Data{})
	if !suited {
		return tr("Opened.") + " " + widget.Unscored(n.Info.Classes)
	}
	score := c.library.Score(n.Info, data)
	switch {
	case score.Err != nil || !n.Loaded():
		return tr("Opened.") // the network's own card has the error, and can try again
	case score.Whole.Total == 0:
		return tr("Opened. Testing it on %s…", cmp.Or(data.Name, "MNIST"))
	case data.ID != "":
		return tr("It scores %s on %s.", words.ExactPercent(score.Whole.Accuracy), data.Name)
	}
	return tr("It reads %s of MNIST’s test images.", words.ExactPercent(score.Whole.Accuracy))
}

// workedOut says what the file left to be chosen, if anything.
func (c *opening) workedOut() string {
	switch w := c.attempt.WorkedOut; {
	case c.attempt.Busy():
		return ""
	case w.Layers && w.Scaling:
		return tr("The file gives neither its layers nor how pixels were scaled. These did best on some of MNIST’s training images.")
	case w.Layers:
		return tr("The file does not give its layers. These did best on some of MNIST’s training images.")
	case w.Scaling:
		return tr("The file does not say how pixels were scaled. This way was chosen by trial on some of MNIST’s training images.")
	}
	return ""
}

// scaling says in words what a model's inputs are.
func scaling(info protocol.ModelInfo) string {
	black, white := -info.Mean/info.Deviation, (1-info.Mean)/info.Deviation
	text := tr("pixels from %s to %s", brief(black), brief(white))
	if info.Mean != 0 {
		text = tr("%s (mean %s, deviation %s)", text, brief(info.Mean), brief(info.Deviation))
	}
	if info.Invert {
		return tr("%s, with dark ink on white", text)
	}
	return text
}

// brief writes a number to four figures, with a true minus sign.
func brief(x float64) string {
	text := fmt.Sprintf("%.4g", math.Abs(x))
	if x < 0 {
		return "−" + text
	}
	return text
}
