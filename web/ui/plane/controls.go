package plane

import (
	"slices"
	"strconv"

	"github.com/inkling-nn/inkling/web/plane"
	"github.com/inkling-nn/inkling/web/words"
)

// Buttons is a row of buttons.
type Buttons struct {
	Class, Name string
	List        []button
}

type button struct {
	hook, text string
	name       any // for a screen reader, where the text is only a sign
	pressed    any // "true" or "false" if it is a toggle
	disabled   bool
	press      func()
}

func (c *Figure) button(hook, text string, enabled bool, act func()) button {
	return button{hook: hook, text: text, disabled: !enabled, press: func() {
		act()
		c.repaint()
	}}
}

func (c *Figure) toggle(hook, text string, on bool, act func()) button {
	b := c.button(hook, text, true, act)
	b.pressed = strconv.FormatBool(on)
	return b
}

// ifAllowed returns buttons, or none if the author has not listed their control.
func (c *Figure) ifAllowed(control string, buttons ...button) []button {
	if !c.attributes.Allows(control) {
		return nil
	}
	return buttons
}

func (c *Figure) playing() bool { return c.player.Status == plane.Running }

func (c *Figure) placing() bool {
	return c.player.Set.Name == plane.Hand && c.attributes.Allows("place")
}

func (c *Figure) transport() []button {
	p, label := c.player, tr("Play")
	if c.playing() {
		label = tr("Pause")
	}
	return []button{
		c.button("play", label, p.CanLearn(), p.Toggle),
		c.button("step", tr("Step"), p.CanLearn(), p.StepOnce),
		c.button("reset", tr("Reset"), true, p.Reset),
	}
}

func (c *Figure) sets() (buttons []button) {
	for _, set := range plane.Sets {
		if set.Name != plane.Hand || c.attributes.Allows("place") || len(c.player.Placed) > 0 {
			choose := func() { c.player.Choose("points", set.Name) }
			buttons = append(buttons, c.toggle("points-"+set.Name, tr(set.Label), c.player.Set.Name == set.Name, choose))
		}
	}
	return c.ifAllowed("points", buttons...)
}

func (c *Figure) tools() []button {
	if !c.placing() {
		return nil
	}
	tool := func(tool plane.Tool, text string) button {
		return c.toggle("place-"+string(tool), text, c.player.Tool == tool, func() { c.player.Tool = tool })
	}
	return []button{
		tool(plane.Blue, tr("Blue")), tool(plane.Orange, tr("Orange")), tool(plane.Erase, tr("Erase")),
		c.button("place-clear", tr("Clear"), true, c.player.ClearPoints),
	}
}

// stepper returns the buttons that remove and add one of something.
func (c *Figure) stepper(thing, removeName, addName string, canRemove, canAdd bool, remove, add func()) []button {
	fewer, more := c.button("remove-"+thing, "−", canRemove, remove), c.button("add-"+thing, "+", canAdd, add)
	fewer.name, more.name = removeName, addName
	return c.ifAllowed("layers", fewer, more)
}

func (c *Figure) layerStepper() []button {
	p := c.player
	return c.stepper("layer", tr("Remove the last hidden layer"), tr("Add a hidden layer"),
		len(p.Layers) > 0, len(p.Layers) < plane.MaxLayers && p.Matters("layers"), p.RemoveLayer, p.AddLayer)
}

func (c *Figure) neuronStepper(layer int) []button {
	p, neurons := c.player, c.player.Layers[layer]
	return c.stepper("neuron", tr("Remove a neuron from layer %d", layer+1), tr("Add a neuron to layer %d", layer+1),
		neurons > 1, neurons < plane.MaxNeurons, func() { p.Widen(layer, -1) }, func() { p.Widen(layer, 1) })
}

func (c *Figure) layersText() string {
	if len(c.player.Layers) == 0 {
		return tr("No hidden layer")
	}
	return words.Plural(len(c.player.Layers), "%s hidden layer", "%s hidden layers")
}

func (c *Figure) features() (buttons []button) {
	for _, f := range plane.Features {
		toggle := func() { c.player.ToggleFeature(f.Name) }
		buttons = append(buttons, c.toggle("feature-"+f.Name, f.Label, c.player.Uses(f.Name), toggle))
	}
	return buttons
}

// menu is a setting that is chosen from a list.
type menu struct {
	name  string
	label words.Phrase
}

func (c *Figure) menus() []menu {
	return slices.DeleteFunc([]menu{
		{name: "rule", label: "Learning rule"},
		{name: "rate", label: "Step size"},
		{name: "activation", label: "Activation"},
		{name: "batch", label: "Batch"},
		{name: "l2", label: "L2"},
		{name: "noise", label: "Noise"},
		{name: "held-out", label: "Share held out"},
	}, func(m menu) bool { return !c.attributes.Allows(m.name) })
}

func (c *Figure) choose(name, value string) {
	c.player.Choose(name, value)
	c.repaint()
}

func (c *Figure) newPoints() {
	c.player.NextSeed()
	c.repaint()
}

// folded reports whether the settings are out of sight. Those that an author has listed never are.
func (c *Figure) folded() bool { return !c.unfolded && !c.attributes.Limited() }

func (c *Figure) hasSettings() bool {
	return len(c.menus()) > 0 || c.attributes.Allows("features") || c.attributes.Allows("seed")
}
