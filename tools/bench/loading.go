package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

// line is a slow connection, which all responses share.
type line struct {
	megabits  float64 // a second
	roundTrip time.Duration

	mutex sync.Mutex
	free  time.Time // when what has been sent so far will have arrived
	sent  int

	shards atomic.Int64 // how many have been asked for
}

func (l *line) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if strings.HasPrefix(r.URL.Path, "/data/") {
		l.shards.Add(1)
	}
	time.Sleep(l.roundTrip)
	http.FileServer(http.Dir("dist")).ServeHTTP(slowWriter{w, l}, r)
}

type slowWriter struct {
	http.ResponseWriter
	line *line
}

func (w slowWriter) Write(p []byte) (int, error) {
	for packet := range slices.Chunk(p, 4096) {
		l := w.line
		l.mutex.Lock()
		if idle := time.Now().Add(-5 * time.Millisecond); l.free.Before(idle) { // less is a sleep that ran over
			l.free = idle
		}
		l.free, l.sent = l.free.Add(time.Duration(float64(8*len(packet))/l.megabits)*time.Microsecond), l.sent+len(packet)
		arrival := l.free
		l.mutex.Unlock()
		time.Sleep(time.Until(arrival))
		if _, err := w.ResponseWriter.Write(packet); err != nil {
			return 0, err
		}
		w.ResponseWriter.(http.Flusher).Flush()
	}
	return len(p), nil
}

// firstAnswer times a first visit, with a digit drawn as soon as there is a pad.
func (b *bench) firstAnswer() {
	b.table("First visit", "First paint, s", "First answer, s", "Bytes")
	for _, l := range []*line{{megabits: 10, roundTrip: 40 * time.Millisecond}, {megabits: 1.6, roundTrip: 150 * time.Millisecond}} {
		b.row(fmt.Sprintf("first answer/%g Mbit/s, %v", l.megabits, l.roundTrip), func() []string {
			server := httptest.NewServer(l)
			defer server.Close()
			ctx, cancel := b.visit(server.URL)
			defer cancel()
			times := must(browser.Eval[[2]float64](ctx, `new Promise((resolve) => {
				`+browser.Hook("pad")+`.strokes = [[[200, 80], [290, 80], [230, 250]]];
				new MutationObserver(() => `+browser.Hook("answer")+`.textContent && resolve([performance.getEntriesByName("first-contentful-paint")[0].startTime, performance.now()]))
					.observe(document.body, { childList: true, subtree: true });
			})`))
			l.mutex.Lock()
			defer l.mutex.Unlock()
			return []string{rounded(times[0] / 1000), rounded(times[1] / 1000), fmt.Sprint(l.sent)}
		})
	}
}
