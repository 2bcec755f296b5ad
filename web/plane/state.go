package plane

import (
	"slices"
	"strconv"
)

// State is what a later view of the figure needs to carry on. It leaves out Adam's memory.
type State struct {
	Choices Choices
	Status  Status
	Steps   int
	History []Record
	Weights [][]float32 // of each of the network's parameters
}

// State returns the player's state.
func (p *Player) State() State {
	s := State{Choices: p.choices, Status: p.Status, Steps: p.Now.Steps, History: p.History}
	for _, param := range p.Network.Params() {
		s.Weights = append(s.Weights, param.Values())
	}
	return s
}

// Restore takes as much of a state as makes sense: nothing if its choices are bad, and
// only those if its weights do not fit them.
func (p *Player) Restore(s State) {
	settings, err := Parse(s.Choices)
	if err != nil || s.Choices == nil {
		return
	}
	p.choices = s.Choices
	p.restart(settings)
	params := p.Network.Params()
	if len(s.Weights) != len(params) || len(s.History) == 0 || s.Steps < s.History[len(s.History)-1].Steps {
		return
	}
	for i, param := range params {
		if len(s.Weights[i]) != param.Len() {
			p.Reset()
			return
		}
		param.SetValues(s.Weights[i])
	}
	p.Now.Steps, p.History = s.Steps, s.History
	p.adopt(settings)
	p.beginStretch()
	known := []Status{Running, Paused, Settled, Unsettled, Converged, Inseparable, Diverged}
	if p.CanLearn() && slices.Contains(known, s.Status) {
		p.Status = s.Status
	}
}

// Facts returns the detail of the figure's change event: the settings, and how the run is doing.
func (p *Player) Facts() map[string]any {
	facts := map[string]any{"status": p.Status, "steps": p.Now.Steps}
	for name, text := range p.text {
		facts[name] = text
		if number, err := strconv.ParseFloat(text, 64); err == nil && name != "layers" {
			facts[name] = number
		}
	}
	if p.CanLearn() {
		facts["accuracy"], facts["loss"] = p.Now.Training.Accuracy, p.Now.Training.Loss
	}
	if p.HoldsOut() {
		facts["heldOutAccuracy"], facts["heldOutLoss"] = p.Now.HeldOut.Accuracy, p.Now.HeldOut.Loss
	}
	return facts
}
