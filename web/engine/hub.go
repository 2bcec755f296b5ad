package engine

import (
	"io"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/weights"
)

// These functions make requests whose bytes stand for a Go value. The page uses them too.

// File returns one of the hub's files.
func File(hub protocol.Caller, id string) ([]byte, error) {
	_, file, err := protocol.File.CallWithBytes(hub, protocol.FileArgs{Model: id}, nil)
	return file, err
}

// keepFile hands a new file to the hub, and returns its id.
func keepFile(hub protocol.Caller, file []byte) (string, error) {
	id, _, err := protocol.Keep.CallWithBytes(hub, "", file)
	return id, err
}

// Open builds one of the hub's models, as it was saved.
func Open(hub protocol.Caller, id string) (*nn.Network, error) {
	file, err := File(hub, id)
	if err != nil {
		return nil, err
	}
	network, err := weights.DecodeLimited(file)
	if err != nil {
		return nil, err
	}
	return network, class.CheckNetwork(network)
}

// Keep hands a new model to the hub.
func Keep(hub protocol.Caller, network *nn.Network) (protocol.ModelInfo, error) {
	id, err := keepFile(hub, weights.Encode(network))
	if err != nil {
		return protocol.ModelInfo{}, err
	}
	return infoOf(id, network), nil
}

// Read makes a request that is answered as [protocol.Read] is, and gives each digit of the reply its frame.
func Read(
	hub protocol.Caller, op protocol.Op[protocol.ReadArgs, protocol.Reading], args protocol.ReadArgs, body []byte,
) (ink.Reading, error) {
	reading, frames, err := op.CallWithBytes(hub, args, body)
	if err != nil {
		return ink.Reading{}, err
	}
	if len(frames) < len(reading.Digits)*digit.Pixels {
		return ink.Reading{}, io.ErrUnexpectedEOF
	}
	for i := range reading.Digits {
		reading.Digits[i].Frame = (*ink.Frame)(frames[i*digit.Pixels:])
	}
	return reading.Reading, nil
}

// Shard returns the images in one shard of some data.
func Shard(hub protocol.Caller, data protocol.Data, name string) (dataset.Set, error) {
	_, shard, err := protocol.Shard.CallWithBytes(hub, data.ID+name, nil)
	if err != nil {
		return dataset.Set{}, err
	}
	return data.Source().Parse(shard)
}

// Predict returns a model's outputs for some images.
func Predict(hub protocol.Caller, id string, pixels []byte) ([]float32, error) {
	_, reply, err := protocol.Predict.CallWithBytes(hub, protocol.ModelArgs{Model: id}, pixels)
	if err != nil {
		return nil, err
	}
	return NumbersOf(reply), nil
}

// NumbersOf returns a copy of the numbers that [BytesOf] gave.
func NumbersOf(bytes []byte) []float32 {
	numbers := make([]float32, len(bytes)/4)
	copy(BytesOf(numbers), bytes)
	return numbers
}
