package engine

import (
	"time"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/web/protocol"
)

// mostPending is how many epochs may await their tests. With one, a helper would be idle
// between two tests, while the next weights are on their way to it.
const mostPending = 2

// tester is an [experiment.Tester] that has other workers test an epoch's weights while the next
// epoch trains.
type tester struct {
	engine *engine
	job    *job
	test   protocol.Test
	spans  [experiment.Test + 1][]dataset.Span // the tasks of each group

	// These are closed when the test images are on this device, and when all are.
	testsHere, allHere chan struct{}

	pending []*pendingTest // oldest first
	shares  int
	tested  bool  // the test images have all been scored once
	err     error // that has ended the run
}

type pendingTest struct {
	*share
	then []func() // what to do when it is done
}

// newTester starts the downloads. The first test images come during the first epoch, for an early accuracy.
func newTester(e *engine, j *job, l leg, data protocol.Data) *tester {
	train, validation, test := l.spans[0], tasksOf(l.network, l.spans[1]), tasksOf(l.network, l.spans[2])
	t := &tester{engine: e, job: j, test: protocol.Test{Job: j.name, Data: data, Classes: l.classes}}
	t.spans[experiment.Training] = tasksOf(l.network, dataset.Span{Part: train.Part, To: min(train.To, experiment.TrainingSample)})
	t.spans[experiment.Validation], t.spans[experiment.Test] = validation, test
	if !j.stopped {
		arrived := e.prefetch(data, []dataset.Span{train}, test[:min(len(test), 1)], test, validation)
		t.testsHere, t.allHere = arrived[2], arrived[3]
	}
	return t
}

func (t *tester) Len(g experiment.Group) (images int) {
	for _, span := range t.spans[g] {
		images += span.To - span.From
	}
	return images
}

func (t *tester) Begin(network *nn.Network, groups []experiment.Group, done func(experiment.Scores)) error {
	if err := t.waitUntil(mostPending - 1); err != nil {
		return err
	}
	t.shares++
	s := &share{args: protocol.ShareArgs{Test: t.test, Number: t.shares}}
	var groupOf []experiment.Group // each span
	for _, g := range groups {
		for _, span := range t.spans[g] {
			s.args.Spans, groupOf = append(s.args.Spans, span), append(groupOf, g)
		}
	}
	scores := func() (scores experiment.Scores) {
		for i, result := range s.results[:s.whole] {
			scores[groupOf[i]].Add(result.Tally)
		}
		return scores
	}
	s.onResults = func() {
		if sofar := scores()[experiment.Test]; !t.tested && sofar.Total > 0 {
			protocol.Sampled.Emit(t.job.request, scoreOf(sofar))
		}
	}
	s.start(t.engine, t.job, network)
	t.pending = append(t.pending, &pendingTest{share: s})
	t.after(func() {
		all := scores()
		t.tested = t.tested || all[experiment.Test].Total > 0
		done(all)
	})
	// The run waits for this test if it is about to pause, or would only wait for the same downloads an epoch later.
	if t.poll(); t.job.until == protocol.OneEpoch || !isClosed(t.testsHere) {
		return t.Finish()
	}
	return t.err
}

// after calls act when the weights last given have been tested, and never if that fails.
func (t *tester) after(act func()) {
	if len(t.pending) == 0 {
		act()
		return
	}
	last := t.pending[len(t.pending)-1]
	last.then = append(last.then, act)
}

// poll takes in the results that have come.
func (t *tester) poll() {
	for len(t.pending) > 0 && t.pending[0].ended() {
		first := t.pending[0]
		if t.err, t.pending = first.err, t.pending[1:]; t.err != nil {
			t.pending = nil
			return
		}
		for _, act := range first.then {
			act()
		}
	}
}

func (t *tester) Finish() error { return t.waitUntil(0) }

// waitUntil waits until no more than so many tests are pending.
func (t *tester) waitUntil(pending int) error {
	for t.settle(pending); len(t.pending) > pending && t.job.proceed(); {
		t.settle(pending)
	}
	if len(t.pending) > pending {
		return experiment.ErrStopped
	}
	return t.err
}

// settle helps with the oldest tests, until no more than so many are pending or a command comes.
func (t *tester) settle(pending int) {
	for t.poll(); len(t.pending) > pending && !t.job.changed && !t.job.stopped; t.poll() {
		oldest := t.pending[0]
		oldest.askForWork(t.engine)
		start, downloading := time.Now(), !isClosed(t.allHere)
		select {
		case n := <-oldest.news:
			oldest.take(n)
		case <-t.job.wake:
		}
		if downloading || t.job.paused {
			t.job.waited += time.Since(start)
		}
	}
}

func (t *tester) Glance(network *nn.Network) (tally experiment.Tally) {
	if t.poll(); t.test.Data.ID == "" && !isClosed(t.testsHere) {
		return tally
	}
	s := &share{args: protocol.ShareArgs{Test: t.test, Spans: t.spans[experiment.Test]}, onResults: func() {}}
	s.results = make([]*protocol.Assessment, len(s.args.Spans))
	if s.doAlone(t.engine, t.engine.newJob("", t.job.request), network); s.err == nil {
		for _, result := range s.results {
			tally.Add(result.Tally)
		}
	}
	return tally
}
