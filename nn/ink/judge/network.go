package judge

import (
	"encoding/binary"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/inkling-nn/inkling/nn"
)

const layers = `conv 16x4 stride 2, batchnorm, relu, conv 32x3, batchnorm, relu, pool 2,
	conv 48x3, batchnorm, relu, conv 40x3, batchnorm, relu, dense 48, batchnorm, relu, dense `

// Untrained returns the judge's network as it is trained, with batchnorm.
func Untrained() *nn.Network { return build(layers) }

func build(layers string) *nn.Network {
	parsed, err := nn.ParseLayers(layers + strconv.Itoa(Outputs))
	if err != nil {
		panic(err)
	}
	input := nn.Shape{Channels: 2, Height: Height, Width: Width}
	network, err := nn.New(nn.Architecture{Input: input, Layers: parsed, Loss: nn.CrossEntropy})
	if err != nil {
		panic(err)
	}
	return network
}

// Encode returns the weights of a trained judge, with batchnorm folded in. They are part of
// every program that reads, so they are quantized: each tensor is a float32 step, and then
// a signed byte for each number, which counts steps.
func Encode(trained *nn.Network) (file []byte) {
	for _, p := range trained.Folded().Params() {
		values, levels := p.Values(), float32(63)
		if p.Role == nn.Bias || p.Layer == 0 { // these are few, and matter more
			levels = 127
		}
		step := max(slices.Max(values), -slices.Min(values)) / levels
		file = binary.LittleEndian.AppendUint32(file, math.Float32bits(step))
		for _, v := range values {
			file = append(file, byte(int8(math.Round(float64(v/step)))))
		}
	}
	return file
}

func decode(file []byte) *nn.Network {
	network := build(strings.ReplaceAll(layers, "batchnorm, ", ""))
	for _, p := range network.Params() {
		step, values := math.Float32frombits(binary.LittleEndian.Uint32(file)), make([]float32, p.Len())
		for i := range values {
			values[i] = step * float32(int8(file[4+i]))
		}
		p.SetValues(values)
		file = file[4+len(values):]
	}
	return network
}
