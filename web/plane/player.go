package plane

import "github.com/inkling-nn/inkling/web/scene"

// Status says whether a run is going on, or why it is not.
type Status string

// The statuses. A run ends by itself with one of the last five.
const (
	Ready       Status = "ready"
	Running     Status = "running"
	Paused      Status = "paused"
	Settled     Status = "settled"     // the loss is almost zero, or has stopped falling
	Unsettled   Status = "unsettled"   // it has gone on for long enough
	Converged   Status = "converged"   // the perceptron makes no mistakes
	Inseparable Status = "inseparable" // the perceptron always will
	Diverged    Status = "diverged"    // the loss blew up, and the weights are back at their start
)

// Player paces a run, ends it, and takes the user's changes.
type Player struct {
	*Run
	Status Status
	Tool   Tool

	choices Choices
	owed    float64 // steps that time has paid for, and that are yet to be taken

	began, improved int     // the steps at which this stretch of the run began, and its loss last fell
	lowest          float64 // that loss

	view
}

// NewPlayer returns a player with the default settings.
func NewPlayer() *Player {
	p := &Player{choices: Choices{}, Tool: Blue}
	settings, err := Parse(nil)
	check(err)
	p.restart(settings)
	return p
}

func (p *Player) restart(s Settings) {
	p.Run, p.Status, p.owed = NewRun(s), Ready, 0
	p.view = view{cursor: p.cursor, plot: p.plot, wiring: p.wiring}
	p.beginStretch()
}

func (p *Player) beginStretch() {
	p.began, p.improved, p.lowest = p.Now.Steps, p.Now.Steps, p.Now.Training.Loss
}

// Reset goes back to the first weights.
func (p *Player) Reset() { p.restart(p.Settings) }

// Toggle plays or pauses.
func (p *Player) Toggle() {
	if p.Status == Running {
		p.Status = Paused
	} else if p.resume() {
		p.Status, p.owed = Running, 1
	}
}

// StepOnce pauses, and takes one step.
func (p *Player) StepOnce() {
	if p.resume() {
		p.Status = Paused
		p.step()
	}
}

// resume reports whether there is a step to take. After an ending it begins a new stretch.
// A pause does not, so that it cannot change where the run ends.
func (p *Player) resume() bool {
	if p.ended() {
		p.beginStretch()
	}
	if p.CanLearn() && p.Rule == Perceptron && p.Now.Training.Accuracy == 1 {
		p.Status = Converged
	}
	return p.CanLearn() && p.Status != Converged
}

func (p *Player) ended() bool { return p.Status != Ready && p.Status != Running && p.Status != Paused }

// Advance takes the steps that are due after a frame. Under reduced motion it takes as many as a frame has time for.
func (p *Player) Advance(frame scene.Frame) {
	p.still = frame.Still
	p.glide = max(p.glide-frame.Elapsed*max(p.pace(), 2.5), 0)
	if p.Status != Running {
		return
	}
	p.owed = min(p.owed+frame.Elapsed*p.pace(), p.mostPerFrame())
	if frame.Still {
		p.owed = p.mostPerFrame()
	}
	for ; p.owed >= 1 && p.Status == Running; p.owed-- {
		p.step()
	}
}

// pace returns the steps a second. It starts low and rises, since the first steps change the most.
func (p *Player) pace() float64 {
	steps := float64(p.Now.Steps - p.began)
	if p.Rule == Perceptron {
		return 1.5 + steps/4
	}
	return min(4+1.5*steps, 300)
}

// mostPerFrame keeps a frame short, however small the batches and however deep the network.
func (p *Player) mostPerFrame() float64 {
	const steps, layerUpdates = 10, 600
	if p.Rule == Perceptron {
		return steps
	}
	updates := len(p.training.points)/p.Batch + 1
	return min(max(layerUpdates/float64(updates*(len(p.Layers)+1)), 1), steps)
}

func (p *Player) step() {
	p.leaveBehind()
	if !p.Step() {
		p.Reset()
		p.Status = Diverged
		return
	}
	if loss := p.Now.Training.Loss; loss < 0.99*p.lowest {
		p.improved, p.lowest = p.Now.Steps, loss
	}
	if ending := p.ending(); ending != "" {
		p.Status = ending
	}
}

// ending returns the status with which the run should end now, if any.
func (p *Player) ending() Status {
	const (
		fewest, most = 30, 2000 // steps in a stretch
		patience     = 200      // epochs in which the loss must fall
		learned      = 0.003    // a loss
		futile       = 50       // corrections, which are enough to show that they lead nowhere
	)
	steps, perceptron := p.Now.Steps-p.began, p.Rule == Perceptron
	switch {
	case perceptron && p.Now.Training.Accuracy == 1:
		return Converged
	case perceptron && steps == futile && !p.training.separable():
		return Inseparable
	case !perceptron && (steps >= fewest && p.Now.Training.Loss < learned || p.Now.Steps-p.improved >= patience):
		return Settled
	case steps >= most:
		return Unsettled
	}
	return ""
}
