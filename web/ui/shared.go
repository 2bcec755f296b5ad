package ui

import (
	"fmt"

	"github.com/vugu/vugu/js"

	"github.com/inkling-nn/inkling/web/engine"
)

// shared is what all components have in common.
type shared struct {
	hub       engine.Caller
	stale     chan struct{} // holds a token while the page needs rendering
	program   string        // "app" or "lab"
	jobs      int
	showing   string   // the view
	listening js.Value // an AbortController for the listeners

	models  []*model
	current *model   // the one that reads the pad
	onModel []func() // called when current changes, or its weights do
}

func newShared(hub engine.Caller) *shared {
	s := &shared{hub: hub, program: "app", stale: make(chan struct{}, 1), models: shippedModels()}
	s.current = s.models[0]
	return s
}

// refresh has the page rendered soon.
func (s *shared) refresh() {
	select {
	case s.stale <- struct{}{}:
	default:
	}
}

// background runs work that may block, and then has the page rendered.
func (s *shared) background(work func()) {
	go func() {
		work()
		s.refresh()
	}()
}

// newJob returns a name for a long request.
func (s *shared) newJob() string {
	s.jobs++
	return fmt.Sprint(s.program, "-", s.jobs)
}

// control sends a command to a job. If its worker has died, the job itself says so.
func (s *shared) control(job string, command engine.Command) {
	go func() { _, _ = s.hub.Call("control", engine.ControlArgs{Job: job, Command: command}, nil, nil) }()
}

// latest keeps work from piling up. While it runs, any number of requests
// become a single further run.
type latest struct{ running, again bool }

func (l *latest) request(s *shared, work func()) {
	l.again = true
	if l.running {
		return
	}
	l.running = true
	go func() {
		for l.again {
			l.again = false
			work()
			s.refresh()
		}
		l.running = false
	}()
}
