package models

import (
	"slices"

	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/tasks"
)

// Score is how some weights do on some test images. It fills in as they are measured.
type Score struct {
	Sample, Whole protocol.Score // zero until they are known
	Answers       []protocol.Answer
	Err           error

	args     protocol.JobArgs // which has a job once it has begun
	followed bool             // it is measured to the end, even if its network moves on to other weights
}

// Done reports whether the measuring has ended, well or badly.
func (s *Score) Done() bool { return s.Whole.Total > 0 || s.Err != nil }

// Of reports whether the score is that of these weights on these images.
func (s *Score) Of(model protocol.ModelInfo, data protocol.Data) bool {
	return s.args.Model == model.ID && s.args.Data == data
}

type scores struct {
	list    []*Score
	running []*Score // some may have been stopped, and be no longer listed
}

// pending reports whether a score is being measured, or is waiting for its turn.
func (s *scores) pending(score *Score) bool {
	return score.args.Job == "" || slices.Contains(s.running, score)
}

// reads reports whether some weights are being scored, or are waiting to be.
func (s *scores) reads(model string) bool {
	return slices.ContainsFunc(slices.Concat(s.running, s.list), func(score *Score) bool {
		return score.args.Model == model && s.pending(score)
	})
}

// maxScoring is how many scores are measured at once. Each takes a worker.
const maxScoring = 2

// Score returns the score of some weights, and has it measured if that has not been asked for
// before. It never blocks. For weights that have no ID, or that nothing holds, the score stays empty.
func (l *Library) Score(model protocol.ModelInfo, data protocol.Data) *Score {
	if i := slices.IndexFunc(l.scores.list, func(s *Score) bool { return s.Of(model, data) }); i >= 0 {
		return l.scores.list[i]
	}
	s := &Score{args: protocol.JobArgs{Model: model.ID, Data: data}}
	if model.ID != "" && l.used()[model.ID] {
		l.scores.list = append(l.scores.list, s)
		l.measureNext()
	}
	return s
}

// RetryScores forgets the scores that have failed, so that [Library.Score] measures them again.
func (l *Library) RetryScores() {
	l.scores.list = slices.DeleteFunc(l.scores.list, func(s *Score) bool { return s.Err != nil })
	l.loop.Refresh()
}

// measureNext begins the scores last asked for, which are the likeliest to be on screen.
func (l *Library) measureNext() {
	for _, s := range slices.Backward(l.scores.list) {
		if s.args.Job == "" && len(l.scores.running) < maxScoring {
			s.args.Job = tasks.NewName()
			l.scores.running = append(l.scores.running, s)
			l.loop.Go(func() { l.measure(s) })
		}
	}
}

func (l *Library) measure(s *Score) {
	var answers []byte
	s.Whole, answers, s.Err = protocol.Evaluate.CallWithBytes(l.hub, s.args, nil, protocol.Sampled.On(func(sample protocol.Score) {
		s.Sample = sample
		l.loop.Refresh()
	}))
	s.Answers = protocol.ParseAnswers(answers)
	l.scores.running = slices.DeleteFunc(l.scores.running, func(other *Score) bool { return other == s })
	l.collect()
	l.measureNext()
	for _, n := range l.networks {
		if s.Err == nil && n.Accuracy == nil && s.Of(n.Kept.Model, protocol.Data{}) {
			n.Accuracy, n.Unsaved.Results = &s.Whole.Accuracy, true
			l.changed()
		}
	}
}

// pruneScores forgets the scores of weights that are no longer used, and ends the work on them.
func (l *Library) pruneScores(used map[string]bool) {
	l.scores.list = slices.DeleteFunc(l.scores.list, func(s *Score) bool {
		if used[s.args.Model] || s.followed && l.scores.pending(s) {
			return false
		}
		if slices.Contains(l.scores.running, s) {
			stop := protocol.ControlArgs{Job: s.args.Job, Command: protocol.Stop}
			l.loop.Go(func() { _, _ = protocol.Control.Call(l.hub, stop) }) // nobody waits for this score
		}
		return true
	})
}

// Follower scores a network whose weights keep changing, one set of weights at a time.
type Follower struct {
	network        *Network
	finished, next *Score
}

// Score returns the latest score that the network has had in full, or else the one
// under way. Once that is done, a further call has the weights of the moment measured.
func (f *Follower) Score(l *Library, n *Network, data protocol.Data) *Score {
	if f.network != n || f.next.args.Data != data {
		*f = Follower{network: n}
	}
	if f.next != nil && f.next.Done() && f.next.Err == nil {
		f.finished = f.next
	}
	if f.next == nil || f.next.Done() || !slices.Contains(l.scores.list, f.next) {
		f.next = l.Score(n.Info, data)
		f.next.followed = f.next.followed || n.Training
	}
	if f.finished == nil || f.next.Done() {
		return f.next
	}
	return f.finished
}
