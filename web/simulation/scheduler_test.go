package simulation

import (
	"iter"
	"math/rand/v2"
	"slices"
)

// scheduler runs coroutines one at a time, in an order that its seed decides.
type scheduler struct {
	random  *rand.Rand
	tasks   []*task
	running *task
}

type task struct {
	owner  *process
	ready  func() bool // nil if it waits for nothing
	slow   bool        // it is seldom picked while others are ready
	resume func() (struct{}, bool)
	yield  func(struct{}) bool
	stop   func()
}

// process is tasks that end together: those of a program, or of a hub. It is a [tasks.Loop].
type process struct {
	*scheduler
	ended bool
}

// killed is the panic that unwinds a task whose process has ended.
type killed struct{}

func (p *process) Refresh() {}

func (p *process) Go(work func()) {
	if p.ended {
		return
	}
	t := &task{owner: p, slow: p.random.IntN(6) == 0}
	t.resume, t.stop = iter.Pull(func(yield func(struct{}) bool) {
		defer func() {
			if cause := recover(); cause != nil && cause != (killed{}) {
				panic(withStack(cause))
			}
		}()
		t.yield = yield
		work()
	})
	p.tasks = append(p.tasks, t)
}

func (p *process) end() {
	p.ended = true
	for _, t := range slices.Clone(p.tasks) {
		if t.owner == p {
			t.stop()
			p.drop(t)
		}
	}
}

func (s *scheduler) drop(t *task) {
	s.tasks = slices.DeleteFunc(s.tasks, func(other *task) bool { return other == t })
}

// await lets other tasks run, at least until ready is true. It may be nil.
func (s *scheduler) await(ready func() bool) {
	t := s.running
	if t.ready = ready; !t.yield(struct{}{}) {
		panic(killed{})
	}
}

// step runs one task until it next waits. It returns that task's process, or nil if none was ready.
func (s *scheduler) step() *process {
	var picked *task
	total := 0
	for _, t := range s.tasks {
		if t.ready != nil && !t.ready() {
			continue
		}
		weight := 20
		if t.slow {
			weight = 1
		}
		if total += weight; s.random.IntN(total) < weight {
			picked = t
		}
	}
	if picked == nil {
		return nil
	}
	s.running = picked
	if _, alive := picked.resume(); !alive {
		s.drop(picked)
	}
	return picked.owner
}
