// Package engine makes web/engine's requests through a [protocol.Caller].
package engine

import (
	"encoding/binary"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/weights"
)

// Open builds one of the hub's models.
func Open(hub protocol.Caller, id string) (*nn.Network, error) {
	_, file, err := protocol.File.CallWithBytes(hub, protocol.FileArgs{Model: id}, nil)
	if err != nil {
		return nil, err
	}
	network, err := weights.Decode(file)
	if err != nil {
		return nil, err
	}
	return network, digit.Check(network.Plan(), network.Architecture().Loss)
}

// Keep hands a new model to the hub.
func Keep(hub protocol.Caller, network *nn.Network) (protocol.ModelInfo, error) {
	id, _, err := protocol.Keep.CallWithBytes(hub, "", weights.Encode(network))
	return protocol.ModelInfo{ID: id}, err
}

// Shard returns the images in one shard.
func Shard(hub protocol.Caller, name string) (dataset.Set, error) {
	_, shard, err := protocol.Shard.CallWithBytes(hub, name, nil)
	if err != nil {
		return dataset.Set{}, err
	}
	return dataset.ParseShard(shard)
}

// Predict returns a model's outputs for some images.
func Predict(hub protocol.Caller, id string, pixels []byte) ([]float32, error) {
	_, reply, err := protocol.Predict.CallWithBytes(hub, protocol.ModelArgs{Model: id}, pixels)
	if err != nil {
		return nil, err
	}
	outputs := make([]float32, len(reply)/4)
	_, err = binary.Decode(reply, binary.LittleEndian, outputs)
	return outputs, err
}
