package engine

import (
	"fmt"
	"time"
)

// A Command steers the job that a worker is doing.
type Command string

// The commands.
const (
	Pause  Command = "pause"
	Resume Command = "resume"
	Stop   Command = "stop"

	// These resume a run, and pause it again after so much.
	OneStep  Command = "step"
	OneEpoch Command = "epoch"
)

// ControlArgs is a command for a job.
type ControlArgs struct {
	Job     string  `json:"job"` // tells the hub which worker
	Command Command `json:"command"`
}

// yieldEvery is how long a job computes before it lets commands in.
const yieldEvery = 20 * time.Millisecond

// job is a long request, such as a training run.
type job struct {
	yield           func()
	paused, stopped bool
	until           Command       // after which to pause
	changed         chan struct{} // a command has come
	yielded         time.Time
	waited          time.Duration // in pauses
}

func (e *Engine) begin() *job {
	e.job = &job{yield: e.yield, changed: make(chan struct{}, 1), yielded: time.Now()}
	return e.job
}

func (e *Engine) control(args ControlArgs, _ Request) (Reply, error) {
	j := e.job
	if j == nil {
		return Reply{}, nil
	}
	switch args.Command {
	case Pause, Resume, OneStep, OneEpoch:
		j.paused, j.until = args.Command == Pause, args.Command
	case Stop:
		j.stopped = true
	default:
		return Reply{}, fmt.Errorf("there is no command %q", args.Command)
	}
	select {
	case j.changed <- struct{}{}:
	default:
	}
	return Reply{}, nil
}

// reached pauses the job if it was to go only this far.
func (j *job) reached(point Command) {
	if j.until == point {
		j.paused, j.until = true, Pause
	}
}

// proceed lets commands in if it is time, calls report, and waits out a pause.
// It returns false once the job has been stopped.
func (j *job) proceed(report func()) bool {
	if time.Since(j.yielded) >= yieldEvery {
		j.yield()
		j.yielded = time.Now()
	}
	report()
	for j.paused && !j.stopped {
		start := time.Now()
		<-j.changed
		j.waited += time.Since(start)
	}
	return !j.stopped
}

// await returns what get returns, or ErrStopped as soon as the job is stopped.
func await[T any](j *job, get func() (T, error)) (T, error) {
	var value, nothing T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = get()
		done <- err
	}()
	for !j.stopped {
		select {
		case err := <-done:
			return value, err
		case <-j.changed:
		}
	}
	return nothing, ErrStopped
}

// ErrStopped ends a job that was told to stop.
var ErrStopped = &Failure{Message: "stopped"}
