package engine

import (
	"time"

	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/web/protocol"
)

// yieldEvery is how long a job computes before it lets commands in.
const yieldEvery = 20 * time.Millisecond

// job is a long request, such as a training run. Commands change it whenever
// its goroutine blocks: in yield, in a pause, and in any call to the hub.
type job struct {
	name    string
	request protocol.Request
	yield   func()

	// report tells the caller how the job stands, and may block. It must do so if
	// changed is true, and otherwise may. It is nil for a job with nothing to tell.
	report func(paused, changed bool)

	tellsDownloads bool // it emits [protocol.Downloaded]

	paused, stopped bool
	until           protocol.Command // after which to pause
	changed         bool             // since the last report began
	wake            chan struct{}    // holds a token when changed may have been set

	yielded time.Duration // the [uptime] at which it last let commands in
	waited  time.Duration // in pauses
}

var started = time.Now()

// uptime stands in for the time of day. A job is reached through an interface, and so
// a time.Time in it would keep all of that type's methods, which are 40 kB of the download.
func uptime() time.Duration { return time.Since(started) }

func (e *engine) newJob(name string, r protocol.Request) *job {
	return &job{name: name, request: r, yield: e.yield, wake: make(chan struct{}, 1), yielded: uptime()}
}

// begin makes a request this worker's job.
func (e *engine) begin(name string, r protocol.Request) *job {
	e.job = e.newJob(name, r)
	return e.job
}

// control answers [protocol.Control]. A command that comes too late for its job does nothing to the next.
func (e *engine) control(args protocol.ControlArgs, _ protocol.Request) (protocol.None, error) {
	for task := range e.tasks {
		if task.name == args.Job && args.Command == protocol.Stop {
			task.stop()
		}
	}
	if e.job == nil || e.job.name != args.Job {
		return nil, nil
	}
	return nil, e.job.obey(args.Command)
}

func (j *job) obey(command protocol.Command) error {
	switch command {
	case protocol.Pause, protocol.Resume, protocol.OneStep, protocol.OneEpoch:
		j.until = command
		j.setPaused(command == protocol.Pause)
	case protocol.Stop:
		j.stop()
	default:
		return fault.New("no-command", "there is no command %q", command)
	}
	return nil
}

func (j *job) stop() {
	j.stopped = true
	j.setPaused(false)
}

// reached pauses the job if it was to go only this far.
func (j *job) reached(point protocol.Command) {
	if j.until == point {
		j.until = protocol.Pause
		j.setPaused(true)
	}
}

func (j *job) setPaused(paused bool) {
	j.changed = j.changed || j.paused || paused
	j.paused = paused
	select {
	case j.wake <- struct{}{}:
	default:
	}
}

// going lets commands in if it is time, and returns false once the job has been stopped.
func (j *job) going() bool {
	if uptime()-j.yielded >= yieldEvery {
		j.letIn()
	}
	return !j.stopped
}

// proceed lets commands in if it is time, reports, and waits out a pause. It
// returns false once the job has been stopped.
//
// A command may come while a report is blocked. So the job neither waits nor goes
// on until it has made a report during which nothing changed.
func (j *job) proceed() bool {
	for j.going() {
		changed := j.changed
		j.changed = false
		if j.report != nil {
			j.report(j.paused, changed)
		}
		if !j.paused && !j.changed {
			return true
		}
		j.waitForChange()
	}
	return false
}

// letIn gives the worker's other requests a turn.
func (j *job) letIn() {
	j.yield()
	j.yielded = uptime()
}

func (j *job) waitForChange() {
	start := time.Now()
	for !j.changed && !j.stopped {
		<-j.wake
	}
	j.waited += time.Since(start)
}

// await returns what comes on a channel, and obeys commands meanwhile. It returns false if the job is stopped.
func await[T any](j *job, coming <-chan T) (value T, ok bool) {
	for !j.stopped && (!j.changed || j.proceed()) {
		select {
		case value := <-coming:
			return value, !j.stopped
		case <-j.wake:
		}
	}
	return value, false
}
