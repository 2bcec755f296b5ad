package draw

import (
	"time"

	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/tasks"
	"github.com/inkling-nn/inkling/web/words"
)

// The diagram's download must not delay a first answer. It begins when the pad has been left alone for so long.
const (
	afterAnswer = 800 * time.Millisecond
	whileBlank  = 4 * time.Second
)

// Preview is the place of the network's diagram, beside the pad. The diagram is too large for the first
// answer, so a second program draws it there: see [protocol.ShowDiagram].
type Preview struct {
	reader *Reader
	open   bool
	due    bool        // it may be downloaded
	timer  *time.Timer // until it is
	shown  bool
	shows  tasks.Latest
	err    error
}

// ShowDiagram gives the Reader the diagram, or takes it away. Call it again after a change of language.
func (c *Reader) ShowDiagram(open bool) {
	if c.preview == nil {
		c.preview = &Preview{reader: c}
		c.OnRead(c.preview.heard)
	}
	c.preview.open = open
	c.preview.follow()
}

func (c *Reader) hasDiagram() bool { return c.preview != nil && c.preview.open }

func (c *Preview) heard() {
	if !c.due {
		wait := afterAnswer
		if c.reader.sketch.Blank() {
			wait = whileBlank
		}
		if c.timer != nil {
			c.timer.Stop()
		}
		c.timer = time.AfterFunc(wait, c.retry)
	}
	c.follow()
}

func (c *Preview) retry() {
	c.due, c.err = true, nil
	c.follow()
}

func (c *Preview) follow() {
	if c.open && c.due && c.err == nil {
		c.shows.Do(c.reader.deps.Loop, func() { c.show(false) })
	}
}

func (c *Preview) play() { c.reader.deps.Loop.Go(func() { c.show(true) }) }

// show blocks until the diagram has the chosen network and the pad's digit.
func (c *Preview) show(play bool) {
	deps := c.reader.deps
	if network := deps.Library.Current(); network.Loaded() {
		defer deps.Library.Hold(network.Info.ID)()
		args := protocol.DiagramArgs{Model: network.Info, Language: words.Language(), Play: play}
		_, _, c.err = protocol.ShowDiagram.CallWithBytes(deps.Hub, args, c.reader.Frame()[:])
		c.shown = c.err == nil
	}
}

func (c *Preview) canPlay() bool   { return c.shown && !c.reader.sketch.Blank() }
func (c *Preview) isWaiting() bool { return !c.shown && c.err == nil }

func (c *Preview) hint() string {
	if c.due {
		return tr("Loading the network’s picture…")
	}
	return tr("The network appears here as you write.")
}
