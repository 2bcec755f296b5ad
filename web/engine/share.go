package engine

import (
	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/weights"
)

// leastShared is the fewest multiplications that repay sending a network to other workers.
const leastShared = 300_000_000

// tasksOf divides spans into tasks for the workers. Those of a larger network have
// fewer images, so that the workers finish at nearly the same time. None crosses a shard's end.
func tasksOf(network *nn.Network, spans ...dataset.Span) (tasks []dataset.Span) {
	size := dataset.ShardSize
	for size > dataset.ShardSize/8 && size*network.Plan().Products() > leastShared {
		size /= 2
	}
	for _, span := range spans {
		tasks = append(tasks, span.Divide(size)...)
	}
	return tasks
}

// share is a test of one network on several spans, which the hub's workers carry out. Each
// span is scored as a whole, and they are added in order, so the cores make no difference.
type share struct {
	args    protocol.ShareArgs
	results []*protocol.Assessment // by span; nil where it has not come
	whole   int                    // how many results there are before the first that has not come
	err     error
	news    chan news // from the hub, with room for all that it may send

	helped    bool   // the hub has been told that its job waits for it
	onResults func() // is called when whole has grown
}

// news is a result, or else an error.
type news struct {
	result protocol.Assessment
	err    error
}

// start begins the test. A small one is done here and now.
func (s *share) start(e *engine, j *job, network *nn.Network) {
	s.results, s.news = make([]*protocol.Assessment, len(s.args.Spans)), make(chan news, len(s.args.Spans)+1)
	images := 0
	for _, span := range s.args.Spans {
		images += span.To - span.From
	}
	if images*network.Plan().Products() < leastShared {
		s.doAlone(e, j, network)
		return
	}
	var file []byte
	if s.args.Model == "" {
		file = weights.Encode(network)
	}
	go func() {
		hear := protocol.Assessed.On(func(a protocol.Assessment) { s.news <- news{result: a} })
		if _, _, err := protocol.Share.CallWithBytes(e.hub, s.args, file, hear); err != nil {
			s.news <- news{err: err}
		}
	}()
	j.letIn() // or the request would not leave until the job next yields
}

func (s *share) doAlone(e *engine, j *job, network *nn.Network) {
	if len(s.args.Spans) > 0 && s.args.Model == "" {
		network = network.Folded()
	}
	for i, span := range s.args.Spans {
		result, err := e.assessSpan(j, network, protocol.AssessArgs{Test: s.args.Test, Span: span})
		result.Index = i
		if s.take(news{result, err}); err != nil {
			return
		}
	}
}

func (s *share) take(n news) {
	if s.err = n.err; n.err != nil {
		return
	}
	before := s.whole
	for s.results[n.result.Index] = &n.result; s.whole < len(s.results) && s.results[s.whole] != nil; {
		s.whole++
	}
	if s.whole > before {
		s.onResults()
	}
}

// ended takes in the news so far, and reports whether the share is done or has failed.
func (s *share) ended() bool {
	for s.err == nil && len(s.news) > 0 {
		s.take(<-s.news)
	}
	return s.err != nil || s.whole == len(s.results)
}

// askForWork tells the hub that this worker has nothing to do until the share is done.
func (s *share) askForWork(e *engine) {
	if !s.helped {
		s.helped = true
		args := protocol.HelpArgs{Job: s.args.Job, Number: s.args.Number}
		go func() { _, _ = protocol.Help.Call(e.hub, args) }()
	}
}
