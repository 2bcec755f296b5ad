// Package tasks is how the page does work that has to wait for something.
//
// WebAssembly has one thread, and goroutines take turns only where they block. So
// the page's state needs no locks, but it may change during any request to the hub:
// code that gets a reply must check that the reply is still wanted.
package tasks

import (
	"math/rand/v2"
	"strconv"
)

// Loop runs tasks one at a time. The page's loop starts goroutines, and that of a
// test decides for itself which task goes next.
type Loop interface {
	// Go starts work that may block, and has the page rendered when it is done.
	Go(work func())

	// Refresh has the page rendered soon.
	Refresh()
}

// Latest keeps work from piling up. While it runs, any number of requests
// become a single further run.
type Latest struct {
	running bool
	next    func()
}

// Do runs work as soon as the run in progress is over, unless a later request replaces it.
func (l *Latest) Do(loop Loop, work func()) {
	if l.next = work; l.running {
		return
	}
	l.running = true
	loop.Go(func() {
		for l.next != nil {
			work, l.next = l.next, nil
			work()
			loop.Refresh()
		}
		l.running = false
	})
}

// Busy reports whether any work is in progress or waiting.
func (l *Latest) Busy() bool { return l.running }

// NewName returns a name for a job or a network, which no other figure or tab will have.
func NewName() string { return strconv.FormatUint(rand.Uint64(), 36) }
