package ui

import (
	"strings"
	"time"

	"github.com/inkling-nn/inkling/web/tasks"
	"github.com/inkling-nn/inkling/web/throttle"
	"github.com/inkling-nn/inkling/web/ui/widget"
)

// address is the app's URL: "?lang=zh#train?rate=0.1". The user moves it, and
// the app rewrites it in place so that it always describes the screen.
type address struct {
	language string // that the user has switched to, if any
	seen     string // the URL, as the app last read or wrote it
	limit    throttle.Bucket
	waiting  bool // for the limit to allow a write
}

func location(part string) string { return widget.Global("location").Get(part).String() }

// read returns the view that the URL names, and whether the user has moved it since the last call.
func (a *address) read() (view, query string, moved bool) {
	before := a.seen
	a.seen = location("href")
	_, fragment, _ := strings.Cut(a.seen, "#")
	view, query, _ = strings.Cut(fragment, "?")
	return view, query, a.seen != before
}

func (a *address) write(view, query string, loop tasks.Loop) {
	a.replace(strings.TrimSuffix("#"+view+"?"+query, "?"), loop)
}

func (a *address) writeLanguage(loop tasks.Loop) { a.replace(location("hash"), loop) }

// replace changes the URL, or has the page rendered again when that is allowed.
// Safari throws an exception at more than 100 changes in 30 seconds.
func (a *address) replace(fragment string, loop tasks.Loop) {
	search := location("search")
	if a.language != "" {
		search = "?lang=" + a.language
	}
	if a.waiting || search+fragment == location("search")+location("hash") {
		return
	}
	now := time.Duration(widget.Global("performance").Call("now").Float()) * time.Millisecond
	a.limit.Burst, a.limit.Interval = 20, time.Second/2
	if wait := a.limit.Take(now); wait > 0 {
		a.waiting = true
		loop.Go(func() {
			time.Sleep(wait)
			a.waiting = false
		})
		return
	}
	widget.Global("history").Call("replaceState", nil, "", search+fragment)
	a.seen = location("href")
}
