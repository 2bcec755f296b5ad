package train

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/runs"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

// Launcher is the card with the settings, and the button that starts a run.
type Launcher struct{ View *View }

func (c *Launcher) board() *runs.Board       { return c.View.Board }
func (c *Launcher) settings() *runs.Settings { return c.View.Board.Settings }

func (c *Launcher) presetName() string   { return c.settings().Form["preset"] }
func (c *Launcher) presetProblem() error { return c.settings().Problems["preset"] }
func (c *Launcher) about() string        { return tr(words.Phrase(c.settings().Form.Preset().About)) }

// layers names the network, unless a sweep has several.
func (c *Launcher) layers() string {
	if c.settings().Sweep.Option == "layers" {
		return ""
	}
	return c.settings().Form["layers"]
}

func (c *Launcher) canTrain() bool { return c.board().TrainObstacle() == "" }

// train also shows the run's progress, which on a narrow screen is beyond the open settings.
func (c *Launcher) train() {
	if c.board().Train(""); c.View.inApp() && c.View.unfolded {
		widget.Reveal(widget.Global("document").Call("querySelector", ".results progress"))
	}
}

// outlook says what pressing Train will do, or why it cannot be pressed.
func (c *Launcher) outlook() string {
	for _, o := range preset.Options {
		if problem := c.settings().Problems[o.Name]; problem != nil && !c.View.offers(o.Name) { // it has no field to say so
			return words.Error(preset.Blame(o.Name, problem))
		}
	}
	if obstacle := c.board().TrainObstacle(); obstacle != "" {
		return obstacle
	}
	return c.settings().Outlook()
}

func (c *Launcher) outlookClass() string {
	if c.canTrain() || c.board().Sweeping() != nil && c.settings().Valid() { // waiting for a sweep is no mistake
		return "quiet"
	}
	return "obstacle"
}

func (c *Launcher) canFold() bool { return !c.View.attributes.Limited() }

// showsForm is true without a fold where an author has listed the controls.
func (c *Launcher) showsForm() bool {
	if c.canFold() {
		return c.View.unfolded
	}
	return c.View.offers("layers") || len(c.View.fields()) > 0
}

// showsReset is true in a figure whose reader can change something.
func (c *Launcher) showsReset() bool {
	return !c.View.inApp() && (c.View.allows("preset") || c.showsForm())
}

func (c *Launcher) showsImages() bool {
	return c.View.inApp() && (c.View.unfolded || c.View.Images.Chosen() != protocol.Source{})
}

func (c *Launcher) showsStart() bool {
	source, _ := c.settings().Start()
	return c.View.inApp() && (c.View.unfolded || source != protocol.Source{})
}

// startChoice is an entry of "Start from".
type startChoice struct {
	value, label   string
	chosen, closed bool
	network        *models.Network
}

func (c *Launcher) startChoices() []startChoice {
	source, start := c.settings().Start()
	random, networks := source == protocol.Source{}, c.View.Library.Networks()
	choices := []startChoice{{value: "-1", label: tr("Random weights"), chosen: random}}
	for i, n := range networks {
		choices = append(choices, startChoice{strconv.Itoa(i), n.Label(), n == start, n.Busy(), n})
	}
	if !random && !slices.Contains(networks, start) {
		choices = append(choices, startChoice{label: cmp.Or(source.Name, source.Address), chosen: true, closed: true})
	}
	return choices
}

func (c *Launcher) chooseStart(value string) {
	for _, choice := range c.startChoices() {
		if choice.value == value && !choice.closed {
			c.settings().StartFrom(choice.network)
		}
	}
}
