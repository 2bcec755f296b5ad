package ui

import (
	"cmp"
	"fmt"
	"maps"
	"time"

	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/figure"
	"github.com/inkling-nn/inkling/web/toy"
	"github.com/inkling-nn/inkling/web/words"
)

// ToyView shows a toy's scene, above a slider for each of its knobs.
type ToyView struct {
	*shared
	toy   toy.Toy
	knobs toy.Knobs
	scene toy.Scene

	feed  func() error // gets what the toy needs from the hub; may be nil
	feeds latest
	fed   bool
	err   error

	plays int // counts what ends a play: a press, or a turn of a knob
}

const frameTime = 40 * time.Millisecond

func newToyView(s *shared, t toy.Toy, feed func() error) *ToyView {
	return &ToyView{shared: s, toy: t, knobs: t.Knobs(), feed: feed, fed: feed == nil}
}

func (c *ToyView) controls() (names []string) {
	for _, k := range c.knobs {
		names = append(names, k.Name)
	}
	return names
}

func (c *ToyView) configure(before figure.Attributes) (problem error) {
	for i, k := range c.toy.Knobs() {
		if text, given := c.attributes[k.Name]; given {
			if err := k.Set(text); err != nil {
				problem = cmp.Or(problem, error(&preset.OptionError{Option: k.Name, Err: err}))
			}
		}
		if c.attributes[k.Name] != before[k.Name] {
			c.knobs[i] = k
		}
	}
	c.update()
	return problem
}

func (c *ToyView) memory() memory {
	m := memory{}
	for i := range c.knobs {
		m = append(m, &c.knobs[i].Value)
	}
	if race, ok := c.toy.(*toy.Race); ok {
		m = append(m, race)
	}
	return m
}

func (c *ToyView) start() {
	c.feeds.request(c.shared, func() {
		if c.feed != nil {
			c.err = c.feed()
		}
		c.fed = c.fed || c.err == nil
		c.update()
	})
}

func (c *ToyView) ready() bool { return c.fed }

func (c *ToyView) update() {
	c.scene, c.facts = c.toy.Scene(c.knobs), map[string]any{}
	maps.Copy(c.facts, c.scene.Facts)
	for _, k := range c.knobs {
		c.facts[k.Name] = k.Value
	}
}

func (c *ToyView) turn(i int, text string) {
	c.plays++
	if c.knobs[i].Set(text) == nil {
		c.update()
	}
}

func (c *ToyView) button() string {
	if player, ok := c.toy.(toy.Player); ok {
		return tr(player.Button())
	}
	return ""
}

// play shows each frame in turn, or only the last to those who have asked for less motion.
func (c *ToyView) play() {
	c.plays++
	mine, still := c.plays, global("matchMedia").Invoke("(prefers-reduced-motion: reduce)").Get("matches").Bool()
	c.background(func() {
		for frame := 0; c.plays == mine && c.toy.(toy.Player).Play(c.knobs, frame); frame++ {
			if breathe(); !still {
				c.update()
				c.refresh()
				time.Sleep(frameTime)
			}
		}
		c.update()
	})
}

func knobText(k toy.Knob) string { return words.Number("%.3g", k.Value) }

func shapeText(m toy.Matrix) string { return fmt.Sprint(len(m.Values)/m.Columns, "×", m.Columns) }
