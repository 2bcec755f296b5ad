package ui

import "fmt"

// This file puts a run's progress into words.

func (t *training) status() string {
	p := t.progress
	switch {
	case t.running() && p.Total == 0 && t.download.Total > 0:
		return tr("Downloading images: %d of %d files.", t.download.Done, t.download.Total)
	case t.running() && p.Total == 0:
		return tr("Starting.")
	case t.paused():
		return tr("Paused after %s and %s.", plural(p.Steps, "%s step", "%s steps"), plural(len(t.History), "%s whole epoch", "%s whole epochs"))
	case t.running():
		left := p.Seconds * float64(p.Total-p.Images) / float64(max(t.trained(), 1))
		return tr("Training: epoch %d of %d, about %s left.", min(len(t.History)+1, t.Epochs), t.Epochs, duration(left))
	case t.err != nil:
		return tr("This run did not finish.")
	}
	return tr(pick[phrase](t.stopped, "Stopped after %s.", "Trained for %s."), epochsText(len(t.History))) + pick(t.attributes == nil, " "+tr("Try it on the pad."), "")
}

func (t *training) accuracyText() string {
	if t.accuracy == nil {
		return ""
	}
	return percent(*t.accuracy)
}

// published returns the book's figure, if the run has the book's recipe.
func (t *training) published() string {
	p := t.Form.Preset()
	sameRecipe := len(t.Changes) == 0 || len(t.Changes) == 1 && t.recipe.Seed != p.Recipe().Seed
	return pick(p.Published > 0 && sameRecipe && t.Data == "" && t.origin == "", fmt.Sprintf("%.4g%%", 100*p.Published), "")
}

// trained returns how many images have been trained on in the time that progress gives.
func (t *training) trained() int { return t.progress.Images - t.skipped*t.recipe.Samples }

func (t *training) speed() string {
	if t.trained() <= 0 {
		return ""
	}
	return count(int(float64(t.trained())/t.progress.Seconds/10) * 10)
}
