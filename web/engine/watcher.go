package engine

import (
	"time"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/experiment"
)

// The times between events. A large network's snapshots are further apart.
const (
	progressEvery = 100 * time.Millisecond
	snapshotEvery = 500 * time.Millisecond
)

// watcher stands between a run and its caller: it sends events, and obeys commands.
type watcher struct {
	hub                    Caller
	job                    *job
	emit                   func(string, Reply)
	network                *nn.Network
	snapshots, checkpoints bool

	start                                      time.Time
	nextProgress, nextSnapshot, nextCheckpoint time.Time
	steps                                      int // at the last report
}

func (w *watcher) observer() experiment.Observer {
	return experiment.Observer{Progress: w.progress, Epoch: w.epoch, Closely: func() bool { return w.job.until == OneStep }}
}

func (w *watcher) seconds() float64 { return (time.Since(w.start) - w.job.waited).Seconds() }

func (w *watcher) epoch(e experiment.Epoch) {
	w.emit("epoch", Reply{Value: e})
	w.job.reached(OneEpoch)
	if w.checkpoints && (w.job.paused || time.Now().After(w.nextCheckpoint)) {
		w.snapshot(true)
		// Where epochs are short, their checkpoints are all the snapshots that are needed.
		w.nextCheckpoint, w.nextSnapshot = w.nextSnapshot, w.nextSnapshot.Add(snapshotEvery/2)
	}
}

func (w *watcher) snapshot(checkpoint bool) {
	if info, err := Keep(w.hub, w.network); err == nil {
		w.emit("snapshot", Reply{Value: Snapshot{info, checkpoint}})
	}
	w.nextSnapshot = time.Now().Add(snapshotEvery * time.Duration(1+w.network.Plan().Parameters()/200_000))
}

func (w *watcher) progress(p experiment.Progress) bool {
	if p.Steps > w.steps {
		w.job.reached(OneStep)
	}
	w.steps = p.Steps
	report := func() {
		now, paused := time.Now(), w.job.paused
		if paused || now.After(w.nextProgress) {
			w.nextProgress = now.Add(progressEvery)
			w.emit("progress", Reply{Value: Progress{p, w.seconds(), paused}})
		}
		if w.snapshots && (paused || now.After(w.nextSnapshot)) && w.network.Finite() {
			w.snapshot(false)
		}
	}
	return w.job.proceed(report)
}
