package lesson

import (
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/toy"
)

// bitsFeeder gives the bits toy the chosen network's outputs, for the pad's digit and for some test images.
type bitsFeeder struct {
	deps   Deps
	bits   *toy.Bits
	tested string // the id of the weights that gave the toy's test outputs
}

func newBits(deps Deps) *ToyView {
	feeder := &bitsFeeder{deps: deps, bits: new(toy.Bits)}
	view := newToyView(deps.Loop, feeder.bits, feeder.feed)
	deps.Pad.OnRead(view.Start) // the pad also reads again when the network changes
	return view
}

// feed blocks. It changes the toy all at once, so that the toy never has the outputs of two networks.
func (f *bitsFeeder) feed() error {
	network := f.deps.Library.Current()
	id := network.Info.ID
	if id == "" {
		return nil
	}
	if network.Info.Classes != class.Digits {
		*f.bits, f.tested = toy.Bits{OtherClasses: true}, ""
		return nil
	}
	defer f.deps.Library.Hold(id)()
	next, err := f.predict(id)
	if f.deps.Library.Current() != network || err != nil && network.Info.ID != id {
		return nil // that change asks for another feed
	}
	if err == nil {
		*f.bits, f.tested = next, id
	}
	return err
}

func (f *bitsFeeder) predict(id string) (bits toy.Bits, err error) {
	bits = toy.Bits{Tests: f.bits.Tests, Labels: f.bits.Labels}
	bits.Outputs, err = engine.Predict(f.deps.Hub, id, f.deps.Pad.Frame()[:])
	if err != nil || id == f.tested {
		return bits, err
	}
	images, err := engine.Shard(f.deps.Hub, protocol.Data{}, dataset.ShardName(dataset.Test, 0))
	if err != nil {
		return bits, err
	}
	bits.Labels = images.Labels
	bits.Tests, err = engine.Predict(f.deps.Hub, id, images.Pixels)
	return bits, err
}
