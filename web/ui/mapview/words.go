package mapview

import (
	"github.com/inkling-nn/inkling/web/ui/panel"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

func (c *View) stopNames() []string {
	_, names := c.subject.WeightedLayers()
	return append([]string{tr("Pixels")}, names...)
}

// settled reports whether the map is of the chosen layer of this network. In a run, it may be of earlier weights.
func (c *View) settled() bool {
	m := c.mapper.Map
	following := m != nil && c.subject.Model.Training && m.Layer == c.layer() && m.Weights.Layers == c.choice.Layers
	return c.scored && (c.mapper.Current() || following)
}

func (c *View) busy() bool    { return c.scored && !c.settled() && c.mapper.Err == nil }
func (c *View) hasPlot() bool { return c.scored && c.mapper.Err == nil }

func (c *View) problem() error {
	if !c.scored {
		return nil
	}
	return c.mapper.Err
}

func (c *View) upshot() string {
	switch m := c.mapper.Map; {
	case !c.scored:
		return widget.Unscored(c.subject.Classes())
	case c.settled():
		return tr("%s of the images lie nearest to one of their own class.", words.Percent(m.Purity(m.Images.Labels)))
	case c.busy():
		return tr("Laying out the test images…")
	}
	return ""
}

func (c *View) legend() string {
	m := c.mapper.Map
	if m == nil {
		return ""
	}
	count, misread := words.Count(m.Images.Len()), words.Count(m.Misread())
	marks := tr("Each mark is one of %s test images. Crosses are misread (%s).", count, misread)
	if c.choice.Pictures {
		marks = tr("These are some of %s test images. Those in boxes are misread (%s in all).", count, misread)
	}
	meaning := tr("Images that this layer finds alike lie together; the gaps between groups mean little.")
	switch {
	case m.Exact():
		meaning = tr("This layer has two numbers, so they are plotted as they are.")
	case m.Layer == 0:
		meaning = tr("Images with similar pixels lie together; the gaps between groups mean little.")
	}
	return marks + " " + meaning + " " + tr("Press one to put it on the pad.")
}

func (c *View) axes() [2]string {
	switch m := c.mapper.Map; {
	case m == nil || !m.Exact():
		return [2]string{}
	case m.Layer == len(m.Network.Plan()):
		return [2]string{tr("Sum of output %d", 0), tr("Sum of output %d", 1)}
	}
	return [2]string{tr("Neuron %d", 0), tr("Neuron %d", 1)}
}

func (c *View) caption(image int) []string {
	m := c.mapper.Map
	label, answer := m.Images.Labels[image], m.Answers[image]
	name := panel.Brief(m.Images.Classes.Name(int(label)))
	if answer != label {
		name = tr("%s, misread as %s", name, panel.Brief(m.Images.Classes.Name(int(answer))))
	}
	return []string{name, tr("Test image %d", image)}
}

// description is the map in words.
func (c *View) description() string {
	if !c.settled() {
		return c.upshot()
	}
	text := tr("A map of the test images, by %s.", c.stopNames()[c.choice.Stop]) + " " + c.upshot()
	if images := c.mapper.Map.Images; c.plot.Drawing != nil {
		name := images.Classes.Name(int(images.Labels[c.likest]))
		text += " " + tr("What is on the pad lands by test image %d, which is %s.", c.likest, words.AClass(name))
	}
	return text + " " + tr("Arrow keys move among the images, Page Down and Page Up among the mistakes, "+
		"and Enter puts one on the pad.")
}
