package lesson

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"time"

	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/figure"
	"github.com/inkling-nn/inkling/web/tasks"
	"github.com/inkling-nn/inkling/web/toy"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

// ToyView shows a toy's scene, above a slider for each of its knobs.
type ToyView struct {
	loop       tasks.Loop
	attributes figure.Attributes
	toy        toy.Toy
	knobs      toy.Knobs
	scene      toy.Scene
	shownKnobs toy.Knobs // as they were for the scene; a play turns them between scenes

	feed  func() error // gets what the toy needs from the hub, and blocks; may be nil
	feeds tasks.Latest
	fed   bool
	err   error

	plays    int  // counts what ends a play: a press, or a turn of a knob
	pointing bool // a pointer is on a slider, and not the keys
}

type toyState struct {
	Knobs toy.Knobs `json:"knobs"`
	Race  *toy.Race `json:"race,omitempty"` // the one toy that has results of its own
}

const frameTime = 40 * time.Millisecond

func newToyView(loop tasks.Loop, t toy.Toy, feed func() error) *ToyView {
	c := &ToyView{loop: loop, toy: t, knobs: t.Knobs(), feed: feed, fed: feed == nil}
	c.update()
	return c
}

// Controls implements [figureview.Body].
func (c *ToyView) Controls() (names []string) {
	for _, k := range c.knobs {
		names = append(names, k.Name)
	}
	return names
}

// Configure implements [figureview.Body]. A knob stays where the user has put it until its attribute changes.
func (c *ToyView) Configure(now, before figure.Attributes) error {
	c.attributes = now
	authored, problem := c.authored()
	for i, k := range authored {
		if now[k.Name] != before[k.Name] {
			c.knobs[i] = k
			c.plays++
		}
	}
	c.update()
	return problem
}

// authored returns the knobs as the attributes set them.
func (c *ToyView) authored() (knobs toy.Knobs, problem error) {
	knobs = c.toy.Knobs()
	for i, k := range knobs {
		if text, given := c.attributes[k.Name]; given {
			problem = cmp.Or(problem, preset.Blame(k.Name, knobs[i].Set(text)))
		}
	}
	return knobs, problem
}

// State implements [figureview.Body].
func (c *ToyView) State() any {
	race, _ := c.toy.(*toy.Race)
	return &toyState{c.knobs, race}
}

// Restore implements [figureview.Body]. It reads into the knobs and the race that State refers to.
func (c *ToyView) Restore(state []byte) error {
	err := json.Unmarshal(state, c.State())
	c.update()
	return err
}

// Start implements [figureview.Body].
func (c *ToyView) Start() {
	if c.feed == nil {
		return
	}
	c.feeds.Do(c.loop, func() {
		c.err = c.feed()
		c.fed = c.fed || c.err == nil
		c.update()
	})
}

// Ready implements [figureview.Body].
func (c *ToyView) Ready() bool { return c.fed }

// Reword implements [figureview.Body].
func (c *ToyView) Reword() { c.update() }

// Facts returns the detail of the figure's change event: the knobs, and what the toy makes of them.
func (c *ToyView) Facts() map[string]any {
	facts := map[string]any{}
	maps.Copy(facts, c.scene.Facts)
	for _, k := range c.shownKnobs {
		facts[k.Name] = k.Value
	}
	return facts
}

func (c *ToyView) update() { c.scene, c.shownKnobs = c.toy.Scene(c.knobs), slices.Clone(c.knobs) }

func (c *ToyView) turn(knob int, text string) {
	c.plays++
	_ = c.knobs[knob].Set(text) // it comes from a slider with the knob's own range
	if c.pointing {
		c.knobs[knob].Snap()
	}
	c.update()
}

// release gives a knob the value of its slider. A play can leave the two less than a step apart, and a
// press on the thumb would then change nothing.
func (c *ToyView) release(knob int, text string) {
	if c.pointing {
		c.turn(knob, text)
	}
	c.pointing = false
}

func (c *ToyView) reset() {
	c.plays++
	c.knobs, _ = c.authored() // a figure with a bad attribute is not shown
	if race, ok := c.toy.(*toy.Race); ok {
		*race = toy.Race{Images: race.Images}
	}
	c.update()
}

// play shows each frame in turn, or only the last if it is to be still.
func (c *ToyView) play(still bool) {
	c.plays++
	player, mine := c.toy.(toy.Player), c.plays
	c.loop.Go(func() {
		for frame := 0; c.plays == mine && player.Play(c.knobs, frame); frame++ {
			widget.Breathe()
			if !still {
				c.update()
				c.loop.Refresh()
				time.Sleep(frameTime)
			}
		}
		c.update()
	})
}

func prefersStillness() bool {
	return widget.Global("matchMedia").Invoke("(prefers-reduced-motion: reduce)").Get("matches").Bool()
}

// button returns the label of the toy's button, or nothing if it has none.
func (c *ToyView) button() string {
	if player, ok := c.toy.(toy.Player); ok {
		return tr(player.Button())
	}
	return ""
}

func knobText(k toy.Knob) string { return words.Number("%.3g", k.Value) }
