package diagnostics

import (
	"time"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/runs"
	"github.com/inkling-nn/inkling/web/survey"
	"github.com/inkling-nn/inkling/web/tasks"
)

// mostImages is how many of a run's training images are offered for a profile.
const mostImages = 300

// Profiler keeps the profile of a run's network up to date, with one request to a worker at a time.
type Profiler struct {
	Hub     protocol.Caller
	Loop    tasks.Loop
	Library *models.Library
	Images  *models.Images

	Profile *survey.Profile // nil until the run has one
	Err     error

	network       *models.Network
	measured      subject
	busy, resting bool
}

// subject is what a profile is made from.
type subject struct {
	weights string // their id
	data    protocol.Data
	span    dataset.Span // empty if the run's images are not open
}

// Follow starts a new profile if the one that there is is not of a run's present weights. It does not block.
func (p *Profiler) Follow(r *runs.Run) {
	n := r.Network
	if n != p.network {
		p.network, p.measured, p.Profile, p.Err, p.resting = n, subject{}, nil, nil, false
	}
	if p.busy || p.Err != nil || !n.HasWeights() || p.resting && r.Phase() == runs.Training {
		return
	}
	if s := p.subjectOf(r); !n.Loaded() {
		p.start(n, func() error {
			_, err := p.Library.Load(n)
			return err
		})
	} else if s != p.measured {
		release := p.Library.Hold(s.weights)
		p.start(n, func() error {
			defer release()
			return p.measure(n, s)
		})
	}
}

// Retry lets [Profiler.Follow] try again after an error.
func (p *Profiler) Retry() { p.Err = nil }

func (p *Profiler) subjectOf(r *runs.Run) subject {
	s, origin := subject{weights: r.Network.Info.ID}, r.Origin()
	if images, ok := p.Images.Find(origin.Data); ok {
		s.data = models.AsNamedIn(r.Record(), images.Data)
		s.span = dataset.Span{Part: dataset.Train, To: min(mostImages, s.data.Source().Len(dataset.Train))}
		if samples := runs.Form(r.Record().Options).Recipe().Samples; samples > 0 {
			s.span.To = min(s.span.To, samples)
		}
	}
	return s
}

func (p *Profiler) start(n *models.Network, work func() error) {
	p.busy = true
	p.Loop.Go(func() {
		err := work()
		if p.busy = false; n == p.network {
			p.Err = err
		}
	})
}

func (p *Profiler) measure(n *models.Network, s subject) error {
	began := time.Now()
	profile, err := survey.ProfileOf(p.Hub, protocol.JobArgs{Job: tasks.NewName(), Model: s.weights, Data: s.data}, s.span)
	if err != nil || n != p.network {
		return err
	}
	rest := survey.Rest(time.Since(began), p.Profile == nil)
	if p.Profile, p.measured = profile, s; n.Training && !p.resting {
		p.resting = true
		// No render is needed afterwards, as the run's progress causes one.
		time.AfterFunc(rest, func() { p.resting = false })
	}
	return nil
}
