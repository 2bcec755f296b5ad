package main

import (
	"fmt"
	"io"
	"os"
	"time"
)

// progress is a line that rewrites itself. It shows only on a terminal, and only for work that takes a while.
type progress struct {
	terminal io.Writer // nil if there is none
	next     time.Time
	shown    bool
}

const progressEvery = 200 * time.Millisecond

func newProgress(f *os.File) *progress {
	p := &progress{next: time.Now().Add(progressEvery)}
	if info, err := f.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
		p.terminal = f
	}
	return p
}

func (p *progress) show(what string, done, total int) {
	if now := time.Now(); p.terminal != nil && total > 0 && now.After(p.next) {
		p.next, p.shown = now.Add(progressEvery), true
		fmt.Fprintf(p.terminal, "\r\x1b[K%s: %d%%", what, 100*done/total)
	}
}

func (p *progress) clear() {
	if p.shown {
		p.shown = false
		fmt.Fprint(p.terminal, "\r\x1b[K")
	}
}

// reading shows how much of a file has been read.
func (p *progress) reading(name string, r io.Reader, size int64) io.Reader {
	done := 0
	return io.TeeReader(r, writerFunc(func(read []byte) {
		done += len(read)
		p.show("reading "+name, done, int(size))
	}))
}

type writerFunc func([]byte)

func (f writerFunc) Write(p []byte) (int, error) {
	f(p)
	return len(p), nil
}
