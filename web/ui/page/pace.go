package page

import (
	"runtime"
	"time"
)

// Rivals are the things for which renders leave time. What the user presses is always rendered at once.
type Rivals struct {
	Picture  bool // the page's main part is a picture, which follows the pen
	Training bool // a network is being trained
	Writing  bool // the user is writing on the pad, and waits for its answer
}

// pause returns the least time from a render that took so long to the next that a task asks for.
func (r Rivals) pause(took time.Duration) (pause time.Duration) {
	if r.Picture {
		pause = 120 * time.Millisecond
	}
	if r.Training && !r.Writing {
		const timesAsLong, longest = 20, 400 * time.Millisecond
		pause = max(pause, min(timesAsLong*took, longest))
	}
	return pause
}

// awaitChange returns when the page is due to be rendered again. Tasks that are ready go first, and so share one render.
func (p *Page) awaitChange(root Root, took time.Duration) {
	rendered := time.Now()
	for <-p.stale; !p.pressed && time.Since(rendered) < root.Rivals().pause(took); {
		time.Sleep(15 * time.Millisecond)
	}
	runtime.Gosched()
	p.pressed = false
	select {
	case <-p.stale:
	default:
	}
}
