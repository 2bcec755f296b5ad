package runs

import (
	"slices"

	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/tasks"
)

// This file carries out what a run's record leaves unfinished. A new run, a further leg,
// a retry and a resumed run differ only in the record that they start from.

// launch sets the run going. first may ask it to pause after one step or epoch.
func (r *Run) launch(first protocol.Command) {
	r.activity = activity{Job: tasks.NewName(), Command: first, Within: r.Within, pad: r.board.library.Current()}
	r.board.library.BeginTraining(r.Network)
	r.attend(first)
}

// attend follows the run to its end. In a figure, an earlier view may have begun its job.
func (r *Run) attend(first protocol.Command) {
	library := r.board.library
	r.board.loop.Go(func() {
		err := r.trainLeg(first)
		for err == nil && r.Network.Run.Unfinished {
			err = r.trainLeg(r.carryOver())
		}
		r.Job, r.Failure = "", protocol.Describe(err)
		library.EndTraining(r.Network)
		r.noteDivergence()
		if err != nil && !protocol.CanRetry(err) {
			r.Abandon() // resuming would only fail again
		}
		r.board.ended(r)
		r.board.sweptRunEnded(r)
	})
}

// carryOver names the next leg's job, and returns its first command. What the user
// last asked of the leg before holds for it too.
func (r *Run) carryOver() protocol.Command {
	r.Job, r.Progress = tasks.NewName(), protocol.Progress{}
	switch r.Command {
	case protocol.Pause, protocol.OneStep, protocol.OneEpoch:
		return protocol.Pause
	case protocol.Stop:
		return protocol.Stop
	}
	return ""
}

func (r *Run) trainLeg(first protocol.Command) error {
	library, n := r.board.library, r.Network
	args, start, err := r.prepare()
	if err != nil {
		return err
	}
	defer library.Hold(args.Model, args.Memory)()
	args.First = first
	samples := Form(args.Options).Recipe().Samples
	r.Ahead, r.Resumed = new(*n.Run), args.Done*samples
	result, err := protocol.Train.Call(r.board.hub, args,
		protocol.Waiting.On(r.waiting),
		protocol.Sampled.On(r.sampled),
		protocol.Downloaded.On(r.downloaded),
		protocol.Progressed.On(func(p protocol.Progress) { r.progressed(p, samples) }),
		protocol.EpochEnded.On(r.epochEnded),
		protocol.Snapshotted.On(func(snapshot protocol.ModelInfo) { library.Show(n, snapshot) }),
		protocol.Checkpointed.On(r.checkpointed),
	)
	if err != nil {
		return err
	}
	defer library.Adopt(result.Model.ID)()
	r.finish(result, start)
	return nil
}

// prepare returns the request for what is left of the leg, and the weights that it starts from, unless they are random.
func (r *Run) prepare() (args protocol.TrainArgs, start protocol.ModelInfo, err error) {
	b, n, revision := r.board, r.Network, r.Network.Revision
	if !n.Loaded() {
		if _, err = b.library.Load(n); err != nil {
			return args, start, err
		}
	}
	if n.Revision != revision || !b.library.Has(n) {
		return args, start, retryable(fault.New("run-changed", "another tab has changed this run"))
	}
	o := OriginOf(n.Run)
	if start, err = r.startingWeights(o); err != nil {
		return args, start, err
	}
	images, ok := b.images.Find(o.Data)
	if !ok {
		return args, start, retryable(fault.New("run-needs-images", "this run needs its images: open %s again", o.Data.Name))
	}
	leg := o.legAfter(n.Run.Before)
	args = protocol.TrainArgs{
		Job: r.Job, Options: o.Legs[leg].Options, Data: images.Data, Model: start.ID,
		History: n.Run.History, Done: len(n.Run.History) - n.Run.Before,
		More: leg < len(o.Legs)-1, Snapshots: true, Checkpoints: b.library.Keeps(),
	}
	if args.Done > 0 { // otherwise any memory is that of an abandoned leg
		args.Memory = n.Kept.Memory
	}
	return args, start, nil
}

func (r *Run) startingWeights(o Origin) (protocol.ModelInfo, error) {
	if kept := r.Network.Kept.Model; kept.ID != "" || o.Start == (protocol.Source{}) {
		return kept, nil
	}
	start := r.board.Settings.start.network
	if start == nil || start.Busy() || !models.Same(start.Source(), o.Start) {
		start = locate(r.board.library, o.Start)
	}
	if start != nil {
		if _, err := r.board.library.Load(start); err != nil {
			return protocol.ModelInfo{}, err
		}
	}
	if start == nil || !models.Same(start.Source(), o.Start) { // loading may have brought other weights
		err := fault.New("run-needs-start", "this run starts from %s, which has been changed or deleted", o.Start.Name)
		return protocol.ModelInfo{}, retryable(err)
	}
	return start.Kept.Model, nil
}

func retryable(err error) error {
	failure := protocol.Describe(err)
	failure.Retry = true
	return failure
}

func (r *Run) waiting(protocol.None) {
	r.Waiting = true
	r.board.progressed()
}

func (r *Run) sampled(score protocol.Score) {
	r.Early = score
	r.board.progressed()
}

func (r *Run) downloaded(progress protocol.Download) {
	r.Download, r.Waiting = progress, false
	r.board.progressed()
}

func (r *Run) progressed(p protocol.Progress, samples int) {
	r.Progress, r.Waiting = p, false
	r.noteLoss(float64(r.Ahead.Before)+float64(p.Images)/float64(samples), p.Loss)
	r.board.progressed()
}

func (r *Run) epochEnded(e experiment.Epoch) {
	if e.Epoch == len(r.Ahead.History)+1 {
		*r.Ahead = withHistory(*r.Ahead, append(r.Ahead.History, e))
	}
	if r.Ahead.Epochs-r.Ahead.Before <= manyEpochs {
		r.board.progressed()
	}
}

// manyEpochs is more than are worth a render each. Progress comes often enough.
const manyEpochs = 50

func (r *Run) checkpointed(c protocol.Checkpoint) {
	defer r.board.library.Adopt(c.Model.ID, c.Memory)()
	record := withHistory(*r.Ahead, r.Ahead.History[:c.Epochs])
	r.board.library.Keep(r.Network, models.Weights{Model: c.Model, Memory: c.Memory}, &record)
}

// finish records the end of a leg that began with the weights start.
func (r *Run) finish(result protocol.Trained, start protocol.ModelInfo) {
	record := *r.Ahead
	record.History = slices.Clone(result.History)
	moved := result.Model.Digest != start.Digest
	if moved || result.Accuracy != nil {
		record.Accuracy = result.Accuracy
	}
	r.Progress.Seconds, r.Progress.Paused = result.Seconds, false
	if result.Stopped {
		record = cutShort(record, moved)
	} else {
		record.History[len(record.History)-1].Accuracy = result.Accuracy // which is all that evaluate=end measures
		record, r.Progress.Images = completed(record), r.Progress.Total
	}
	r.Ahead = nil
	r.board.library.Keep(r.Network, models.Weights{Model: result.Model}, &record)
}
