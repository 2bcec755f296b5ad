package nn

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"math"

	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// A checkpoint is a network's weights and its trainer's state, taken between two epochs.
// The weights go in a model file. The state is these, with numbers in little-endian order:
//
//	stateVersion  one byte
//	fingerprint   8 bytes: a hash of the settings, the number of examples and of epochs done, and the weights
//	skipped       8 bytes: how many steps came before those that the optimizer remembers
//	loss          a float64: the sum over the last epoch
//	moments       a float32 for each number that the optimizers remember
//	generators    the state of each worker's random numbers
//	checksum      8 bytes: a hash of all the above
//
// The order of the examples is not among them, because [Trainer.Skip] finds it from the seed.
const (
	stateVersion   = 1
	headerBytes    = 1 + 3*8
	generatorBytes = 20
	checksumBytes  = 8
)

var little = binary.LittleEndian

// MarshalBinary returns the trainer's state. It must be between two epochs.
func (t *Trainer) MarshalBinary() ([]byte, error) {
	if t.next != 0 {
		return nil, fault.New("state-in-mid-epoch", "a trainer's state can be saved only between epochs")
	}
	state := make([]byte, 0, headerBytes+t.momentBytes()+len(t.workers)*generatorBytes+checksumBytes)
	state = append(state, stateVersion)
	state = little.AppendUint64(state, t.fingerprint())
	state = little.AppendUint64(state, uint64(t.steps-t.updater.steps))
	state = little.AppendUint64(state, math.Float64bits(t.loss))
	t.eachMoment(func(row []float32) { state = appendFloats(state, row) })
	for _, w := range t.workers {
		state, _ = w.generator.AppendBinary(state) // which cannot fail
	}
	return little.AppendUint64(state, checksum(state)), nil
}

// UnmarshalBinary makes a new trainer go on exactly as the one that saved the state would have, given as
// many cores. It must have the same settings, examples and weights, and have skipped as many epochs.
func (t *Trainer) UnmarshalBinary(state []byte) error {
	end := len(state) - checksumBytes
	if end < headerBytes || little.Uint64(state[end:]) != checksum(state[:end]) {
		return fault.New("state-damaged", "the saved state of the training is damaged")
	}
	header, rest := state[:headerBytes], state[headerBytes:end]
	if header[0] != stateVersion || little.Uint64(header[1:]) != t.fingerprint() || len(rest) < t.momentBytes() {
		return fault.New("state-mismatched", "the saved state is of another training, with other settings or weights")
	}
	t.updater.steps = t.steps - int(little.Uint64(header[9:]))
	t.loss, t.seen = math.Float64frombits(little.Uint64(header[17:])), len(t.order)
	t.eachMoment(func(row []float32) {
		for i := range row {
			row[i] = math.Float32frombits(little.Uint32(rest[4*i:]))
		}
		rest = rest[4*len(row):]
	})
	for _, w := range t.workers[:min(len(t.workers), len(rest)/generatorBytes)] {
		if err := w.generator.UnmarshalBinary(rest[:generatorBytes]); err != nil {
			return err
		}
		rest = rest[generatorBytes:]
	}
	return nil
}

// eachMoment visits what the optimizers remember, which is laid out as their parameters are.
func (t *Trainer) eachMoment(visit func(row []float32)) {
	for _, o := range t.updater.states {
		for _, moment := range [][]float32{o.sum, o.squares} {
			if moment != nil {
				matrix := o.param.value
				matrix.Data = moment
				eachRow(matrix, visit)
			}
		}
	}
}

func (t *Trainer) momentBytes() (size int) {
	t.eachMoment(func(row []float32) { size += 4 * len(row) })
	return size
}

func (t *Trainer) fingerprint() uint64 {
	s, h := t.training, fnv.New64a()
	_, _ = fmt.Fprintln(h, s.Optimizer, s.Rate, s.Schedule, s.Momentum, s.Batch, s.Epochs, s.L2, s.Smoothing, s.InOrder, s.Seed)
	_, _ = fmt.Fprintln(h, len(t.order), t.epoch, t.network.architecture.Layers)
	var buffer []byte
	for _, p := range t.network.params {
		eachRow(p.value, func(row []float32) {
			buffer = appendFloats(buffer[:0], row)
			h.Write(buffer)
		})
	}
	return h.Sum64()
}

// eachRow visits the numbers of a matrix without its padding, which depends on the processor.
func eachRow(m kernel.Matrix, visit func(row []float32)) {
	for i := range m.Rows {
		visit(m.Row(i)[:m.Cols])
	}
}

func appendFloats(b []byte, numbers []float32) []byte {
	for _, v := range numbers {
		b = little.AppendUint32(b, math.Float32bits(v))
	}
	return b
}

func checksum(b []byte) uint64 {
	h := fnv.New64a()
	h.Write(b)
	return h.Sum64()
}
