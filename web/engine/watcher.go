package engine

import (
	"cmp"
	"encoding"
	"errors"
	"time"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/web/protocol"
)

// The least times between two events of a kind.
const (
	progressEvery   = 100 * time.Millisecond
	snapshotEvery   = 500 * time.Millisecond // and as long again for each largeNetwork parameters
	checkpointEvery = 2 * time.Second        // likewise
	largeNetwork    = 200_000
)

// checkpointShare holds checkpoints to one part in so many of a run's time, however slow they are.
const checkpointShare = 40

// watcher stands between a leg and its caller: it sends events, and obeys commands.
type watcher struct {
	hub                    protocol.Caller
	job                    *job
	tester                 *tester
	network                *nn.Network
	snapshots, checkpoints bool

	progress          experiment.Progress // the latest
	epochs, lastEpoch int                 // that the run has trained, and will have had after this leg
	start             time.Time           // of training; zero while the images are being fetched

	nextProgress, nextSnapshot, nextCheckpoint time.Time

	err error // of a checkpoint
}

func newWatcher(hub protocol.Caller, j *job, t *tester, l leg, args protocol.TrainArgs) *watcher {
	w := &watcher{
		hub: hub, job: j, tester: t, network: l.network, snapshots: args.Snapshots, checkpoints: args.Checkpoints,
		progress: l.past.Progress(l.recipe, l.spans[0].To-l.spans[0].From),
		epochs:   len(args.History), lastEpoch: len(args.History) - args.Done + l.recipe.Epochs,
	}
	j.report = w.report
	return w
}

// begin starts the clock, and returns the observer of the training.
func (w *watcher) begin() experiment.Observer {
	w.start, w.job.waited = time.Now(), 0
	w.nextCheckpoint = w.start.Add(checkpointEvery)
	return experiment.Observer{
		Progress:   w.progressed,
		Proceed:    w.job.going,
		Epoch:      func(e experiment.Epoch) { protocol.EpochEnded.Emit(w.job.request, e) },
		Checkpoint: w.epochTrained,
		Tester:     w.tester,
		Closely:    func() bool { return w.job.until == protocol.OneStep },
	}
}

func (w *watcher) seconds() float64 {
	if w.start.IsZero() {
		return 0
	}
	return (time.Since(w.start) - w.job.waited).Seconds()
}

func (w *watcher) progressed(p experiment.Progress) bool {
	if p.Steps > w.progress.Steps {
		w.job.reached(protocol.OneStep)
	}
	w.progress = p
	w.tester.poll()
	return w.job.proceed() && w.failure() == nil
}

// failure returns what has gone wrong while the run was training on.
func (w *watcher) failure() error {
	if errors.Is(w.tester.err, protocol.ErrStopped) {
		return w.err
	}
	return cmp.Or(w.tester.err, w.err)
}

func (w *watcher) report(paused, changed bool) {
	now := time.Now()
	if changed || now.After(w.nextProgress) {
		w.nextProgress = now.Add(progressEvery)
		progress := protocol.Progress{Progress: w.progress, Seconds: w.seconds(), Paused: paused}
		protocol.Progressed.Emit(w.job.request, progress)
	}
	if paused { // a paused run shows every epoch that it has had
		w.tester.settle(0)
	}
	if w.snapshots && (paused || now.After(w.nextSnapshot)) && w.network.Finite() {
		if info, err := Keep(w.hub, w.network); err == nil { // a run can do without a snapshot
			protocol.Snapshotted.Emit(w.job.request, info)
		}
		w.nextSnapshot = time.Now().Add(w.forSize(snapshotEvery))
	}
}

// forSize lengthens the time between two copies of the weights for a large network.
func (w *watcher) forSize(interval time.Duration) time.Duration {
	return interval * time.Duration(1+w.network.Plan().Parameters()/largeNetwork)
}

// epochTrained takes a checkpoint if one is due, or if the run is about to pause. It
// is handed over only when the epoch has been tested and recorded.
func (w *watcher) epochTrained(trainer encoding.BinaryMarshaler) error {
	if w.epochs++; w.epochs < w.lastEpoch { // after the last there is nothing to pause before
		w.job.reached(protocol.OneEpoch)
	}
	if !w.checkpoints || !w.job.paused && time.Now().Before(w.nextCheckpoint) {
		return nil
	}
	start := time.Now()
	memory, err := trainer.MarshalBinary()
	if err != nil {
		return err
	}
	network, epochs, spent := w.network.Clone(), w.epochs, time.Since(start)
	w.tester.after(func() {
		start := time.Now()
		w.err = w.checkpoint(network, memory, epochs)
		w.nextCheckpoint = time.Now().Add(max(w.forSize(checkpointEvery), checkpointShare*(spent+time.Since(start))))
		w.nextSnapshot = time.Now().Add(w.forSize(snapshotEvery)) // a checkpoint shows the weights too
	})
	return w.err
}

// checkpoint hands the hub copies of some weights and of the trainer's memory, which may be nil.
func (w *watcher) checkpoint(network *nn.Network, memory []byte, epochs int) (err error) {
	if !w.checkpoints {
		return nil
	}
	c := protocol.Checkpoint{Epochs: epochs}
	if c.Model, err = Keep(w.hub, network); err != nil {
		return err
	}
	if memory != nil {
		if c.Memory, err = keepFile(w.hub, memory); err != nil {
			return err
		}
	}
	protocol.Checkpointed.Emit(w.job.request, c)
	return nil
}
