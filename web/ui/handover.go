package ui

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/web/engine"
)

// The first program has only the Draw view. When another is wanted, it has the
// lab program loaded and hands the page over. The pad keeps the strokes and the
// hub the weights, so little has to be passed on.

type handover struct {
	Models  []*savedModel
	Current int
	Photo   *photo
	Bitmaps int
}

type savedModel struct {
	Name, Shipped string
	Info          engine.ModelInfo
	Lessons       dataset.Set
	Before        *savedModel
}

func save(m *model) *savedModel {
	if m == nil {
		return nil
	}
	return &savedModel{m.name, m.shipped, m.info, m.taught.Set, save(m.taught.before)}
}

// leave hands the page over, once the lab has been downloaded.
func (c *App) leave() {
	if c.leaving {
		return
	}
	c.leaving, c.problem = true, nil
	c.background(func() {
		if _, c.problem = c.hub.Call("loadLab", nil, nil, nil); c.problem != nil {
			c.leaving = false
			return
		}
		for c.reader.teacher.busy {
			time.Sleep(50 * time.Millisecond)
		}
		state := handover{Current: slices.Index(c.models, c.current), Photo: c.reader.photo, Bitmaps: bitmaps + 1000}
		for _, m := range c.models {
			state.Models = append(state.Models, save(m))
		}
		c.retired = true
		c.listening.Call("abort")
		_, c.problem = c.hub.Call("startLab", state, nil, nil)
	})
}

func (c *App) takeOver(text string) {
	var state handover
	if json.Unmarshal([]byte(text), &state) != nil { // there was no program before
		return
	}
	c.models = nil
	for _, saved := range state.Models {
		c.models = append(c.models, c.restore(saved))
	}
	bitmaps, c.current, c.reader.photo = state.Bitmaps, c.models[state.Current], state.Photo
	if c.current.taught.before != nil {
		c.reader.teacher.retest()
	}
}

func (c *App) restore(saved *savedModel) *model {
	if saved == nil {
		return nil
	}
	if i := slices.IndexFunc(c.models, func(m *model) bool { return m.shipped != "" && m.shipped == saved.Shipped }); i >= 0 {
		return c.models[i]
	}
	return &model{name: saved.Name, shipped: saved.Shipped, info: saved.Info, taught: newLessons(saved.Lessons, c.restore(saved.Before))}
}
