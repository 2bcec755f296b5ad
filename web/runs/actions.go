package runs

import (
	"slices"

	"cmp"

	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/words"
)

// This file is the ways to set a run going. Each has an obstacle: a sentence that
// says why it cannot be done now, or nothing if it can.

// maxGoing is how many runs may be waiting, training or paused. Each that has begun keeps
// a worker, and the hub has five for a device with one core. A sweep counts as one, since
// its runs queue for a core, and need no worker until then.
const maxGoing = 5

// RoomObstacle says why no more runs can go.
func (b *Board) RoomObstacle() string {
	going := 0
	for _, r := range b.runs {
		if r.Going() && !r.isSweeping() {
			going++
		}
	}
	if b.Sweeping() != nil {
		going++
	}
	if going >= maxGoing {
		return words.Say("Five runs are going or paused, which is the most. Stop one, or let it finish.")
	}
	return ""
}

func (b *Board) settingsObstacle() string {
	switch s := b.Settings; {
	case !s.Valid():
		return words.Say("One of the settings needs putting right.")
	case s.AddressErr != nil:
		return words.Say("Part of the address was not understood.")
	case b.images.Busy:
		return words.Say("The images are still being read.")
	case b.images.Missing():
		data := b.images.Chosen()
		return words.Say("It needs the images of %s. Open them, or choose others.", cmp.Or(data.Name, data.Address))
	}
	return b.RoomObstacle()
}

// TrainObstacle says why a new run cannot begin.
func (b *Board) TrainObstacle() string {
	return cmp.Or(b.settingsObstacle(), b.Settings.startObstacle(), b.sweepObstacle())
}

// Train begins a new run or sweep with the settings. first may ask a run to pause after one step or epoch.
func (b *Board) Train(first protocol.Command) {
	if b.Update(); b.TrainObstacle() != "" {
		return
	}
	start := b.Settings.start.network
	network := protocol.Record{OwnImages: start != nil && (start.OwnImages || start.Linked)}
	if b.Settings.Sweep.Given() {
		b.beginSweep(network)
		return
	}
	b.add(b.Settings.Origin(), b.images.Data(), network)
	b.describeChosen()
	b.chosen.launch(first)
}

// TrainAside begins a new run of a preset's recipe, and leaves any settings that have been typed as
// they are. record is what its network is to have besides a name and the run.
func (b *Board) TrainAside(name string, recipe preset.Recipe, images models.Opened, record protocol.Record) *Run {
	b.Update()
	b.add(Origin{Data: images.Source()}.then(protocol.Leg{Options: formOf(name, recipe)}), images.Data, record)
	b.chosen.launch("")
	return b.chosen
}

// add lists a network whose run has yet to begin, and chooses that run.
func (b *Board) add(o Origin, data protocol.Data, network protocol.Record) {
	b.numbered++
	record := planned(protocol.RunRecord{Number: b.numbered, History: []experiment.Epoch{}}, o)
	if o.Data != (protocol.Source{}) {
		record.Tests, network.OwnImages = new(data.Test), true
	}
	network.Name, network.Run, network.Charted = models.RunName(b.numbered, o.Preset()), &record, true
	n := b.library.Add(network)
	b.listRuns()
	b.chosen, b.following = b.RunOf(n), ""
}

// CanGoFurther reports whether the chosen run has come to an end from which it could be trained further.
func (b *Board) CanGoFurther() bool {
	return b.chosen != nil && (b.chosen.Phase() == Finished || b.chosen.Phase() == Stopped)
}

// FurtherObstacle says why a run that [Board.CanGoFurther] cannot do so with the settings.
func (b *Board) FurtherObstacle() string {
	o := b.chosen.Origin()
	if !models.Same(o.Data, b.images.Chosen()) {
		return words.Say("Run %d learned from other images, so it cannot go on with these. Press it to get its settings back.", b.chosen.Record().Number)
	}
	if obstacle := b.settingsObstacle(); obstacle != "" {
		return obstacle
	}
	for _, change := range b.furtherForm().Changes(o.last()) {
		if Fixed(change.Name) && !slices.Contains(initializers, change.Name) {
			return words.Say("Run %d is another network than the settings describe. Press it to get its settings back.", b.chosen.Record().Number)
		}
	}
	return ""
}

// furtherForm returns the options of the chosen run's next leg. What a sweep varies stays as that run has it.
func (b *Board) furtherForm() Form {
	form, last := b.Settings.Form.Tidy(), b.chosen.Origin().last()
	if varied := b.Settings.Sweep; varied.Given() {
		option := cmp.Or(varied.Option, "seed")
		form[option], form["seed"] = last[option], last["seed"]
	}
	return form
}

func (b *Board) furtherIsOpen() bool { return b.CanGoFurther() && b.FurtherObstacle() == "" }

// Further trains the chosen run for another leg, with the settings.
func (b *Board) Further(first protocol.Command) {
	if b.Update(); !b.furtherIsOpen() {
		return
	}
	r, o := b.chosen, b.chosen.Origin()
	options := b.furtherForm().With(map[string]string{"preset": o.Preset()})
	for _, name := range initializers {
		options[name] = o.last()[name]
	}
	o.Data.Digest = b.images.Data().Digest // which release 0.1.0 did not record
	b.following = ""
	r.launch(first)
	b.library.AmendRun(r.Network, planned(*r.Record(), o.then(protocol.Leg{Options: options})))
	b.describeChosen()
}

// CanAdvance reports whether there is a run to take one step or epoch on, or one can begin.
func (b *Board) CanAdvance() bool {
	return b.chosen != nil && b.chosen.Going() || b.canResume() || b.continues() || b.canBeginOne()
}

func (b *Board) canBeginOne() bool { return !b.Settings.Sweep.Given() && b.TrainObstacle() == "" }

// continues reports whether the settings are for more of the chosen run, rather than for another.
func (b *Board) continues() bool {
	return b.furtherIsOpen() && (b.Settings.Describing || models.Same(b.Settings.start.source, b.chosen.Origin().Start))
}

func (b *Board) canResume() bool {
	return b.chosen != nil && b.Settings.Describing && b.chosen.Phase() == Interrupted && b.settingsObstacle() == ""
}

// Advance takes the chosen run one step or epoch on. If the settings are for
// another network, it begins a new run that goes only so far.
func (b *Board) Advance(command protocol.Command) {
	switch b.Update(); {
	case b.chosen != nil && b.chosen.Going():
		b.chosen.Steer(command)
	case b.canResume():
		b.chosen.launch(command)
	case b.continues():
		b.Further(command)
	case b.canBeginOne():
		b.Train(command)
	}
}

// Resume carries on with a run that has failed or been interrupted, from its last checkpoint.
func (b *Board) Resume(r *Run) {
	if b.Update(); b.RunOf(r.Network) != r || r.Network.Busy() || b.RoomObstacle() != "" {
		return
	}
	b.chosen, b.following = r, ""
	if r.Network.Run.Unfinished {
		r.launch("")
	} else {
		r.activity = activity{} // another tab has finished it
	}
	b.describeChosen()
}
