package runs

import (
	"cmp"
	"slices"

	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/tasks"
)

// Board is the runs that are on the charts, the chosen one, and the settings for the next.
type Board struct {
	Settings  *Settings
	Baselines *Baselines

	// Watched says that the board is on screen. If not, progress causes no render.
	Watched bool

	LogScale bool // of the charts

	hub     protocol.Caller
	loop    tasks.Loop
	library *models.Library
	images  *models.Images

	runs      []*Run // with those that are off the charts but have not yet stopped
	chosen    *Run
	described *protocol.RunRecord // the chosen run's record, as the settings last took it
	following string              // the key of the sweep whose best run is to be the chosen one
	numbered  int                 // the highest number that a run has had
}

// NewBoard returns a board of the library's charted runs. The settings describe that
// of the current network, or else the latest.
func NewBoard(hub protocol.Caller, loop tasks.Loop, library *models.Library, images *models.Images) *Board {
	b := &Board{hub: hub, loop: loop, library: library, images: images}
	b.Settings, b.Baselines = newSettings(library, images, loop), &Baselines{hub: hub, loop: loop, images: images}
	b.Settings.Describing = true
	b.listRuns()
	b.chosen = b.RunOf(library.Current())
	if s := b.SweepOf(b.chosen); s != nil && s.leader() == b.chosen && !b.chosen.TrainedFurther() {
		b.following = s.Key
	}
	b.Update()
	if source, start := b.Settings.Start(); Local(source) && start == nil {
		b.Settings.StartFrom(nil) // nobody has asked for that run, so its lost start need not hold up another
	}
	return b
}

// Prepare gets ready for a first run, which will then begin sooner.
func (b *Board) Prepare() {
	b.loop.Go(func() { _, _ = protocol.Prepare.Call(b.hub, nil) }) // a run reports what has failed
}

// Runs returns those on the charts, oldest first. One that another tab takes off them stays for as
// long as it is going here, so that it can still be steered.
func (b *Board) Runs() []*Run {
	return slices.DeleteFunc(slices.Clone(b.runs), func(r *Run) bool {
		return !r.Network.Charted && (!r.Going() || r.Command == protocol.Stop)
	})
}

// Chosen returns the run that the controls and figures are about. It is nil if there are no runs.
func (b *Board) Chosen() *Run { return b.chosen }

// RunOf returns a network's run if that is on the board, or else nil.
func (b *Board) RunOf(n *models.Network) *Run {
	if i := slices.IndexFunc(b.runs, func(r *Run) bool { return r.Network == n }); i >= 0 {
		return b.runs[i]
	}
	return nil
}

// Update brings the board into step with the library. Call it before showing anything of the board.
func (b *Board) Update() {
	b.listRuns()
	if runs := b.Runs(); !slices.Contains(runs, b.chosen) {
		b.chooseAnother(runs)
	}
	if s := b.Followed(); s != nil {
		b.chosen = s.leader()
	} else {
		b.following = ""
	}
	if s := b.Settings; b.chosen == nil {
		s.Describing = false
	} else if record := b.chosen.Record(); s.Describing && (b.described == nil || !sameOrigin(b.described, record)) {
		b.describeChosen()
	}
	b.Settings.followStart()
	if b.Watched {
		b.Settings.loadStart()
		b.images.Fetch()
		b.Baselines.follow()
	}
	for _, r := range b.runs {
		r.measure()
	}
}

// sameOrigin is a quick test, which may fail for origins that are equal.
func sameOrigin(a, b *protocol.RunRecord) bool {
	return a == b || a.Origin != nil && a.Origin == b.Origin
}

func (b *Board) listRuns() {
	var runs []*Run
	for _, n := range b.library.All() {
		if n.Run == nil {
			continue
		}
		b.numbered = max(b.numbered, n.Run.Number)
		if r := cmp.Or(b.RunOf(n), &Run{Network: n, board: b}); n.Charted || r.Going() {
			r.follow()
			runs = append(runs, r)
		}
	}
	b.runs = runs
}

// follow forgets what this tab has seen of a run that another tab has taken on.
func (r *Run) follow() {
	if n := r.Network; !r.Going() && (n.Elsewhere || r.Ahead != nil && n.Revision > 0 && !n.Loaded()) {
		r.activity = activity{}
	}
}

// measure finds the accuracy of a run that was stopped without being tested.
func (r *Run) measure() {
	n, library := r.Network, r.board.library
	if phase := r.Phase(); n.Run.Accuracy != nil || r.untested() || phase != Stopped && phase != Finished {
		return
	}
	if images, ok := r.board.images.Find(r.Origin().Data); ok {
		if score := library.Score(n.Info, n.Scored(models.AsNamedIn(n.Run, images.Data))); score.Whole.Total > 0 {
			record := *n.Run
			record.Accuracy = &score.Whole.Accuracy
			library.AmendRun(n, record)
		}
	}
}

// Remove takes a run off the charts, and stops it. The app keeps its network, and a figure does not.
func (b *Board) Remove(r *Run) {
	r.Steer(protocol.Stop)
	b.library.SetCharted(r.Network, false)
	if !r.Going() {
		b.ended(r)
	}
	b.Update()
}

// ended follows a run's coming to rest. Its network takes over the pad, unless the user has turned to another.
func (b *Board) ended(r *Run) {
	switch n := r.Network; {
	case r.Cancelled && len(n.Run.History) == 0, !n.Charted && (!n.HasWeights() || !b.library.Keeps()):
		b.library.Discard(n)
		b.listRuns()
	case b.follows(r): // it is for the best to take over, once all have ended
	case n.Charted && r == b.chosen && r.Failure == nil && b.library.Current() == r.pad:
		b.library.Choose(n)
	}
}

func (b *Board) progressed() {
	if b.Watched {
		b.loop.Refresh()
	}
}

// Interrupted returns the latest run that was cut off by a reload, or nil.
func (b *Board) Interrupted() *Run {
	for _, r := range slices.Backward(b.Runs()) {
		if r.Phase() == Interrupted {
			return r
		}
	}
	return nil
}
