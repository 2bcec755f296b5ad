// Package nielsen reads and writes the JSON that network2.py saves, in Michael
// Nielsen's Neural Networks and Deep Learning. It holds dense layers of sigmoids.
package nielsen

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/weights"
)

// In a file, "weights" has a matrix for each layer, as [neuron][input], and "biases" has a column for each.

var costs = map[nn.Loss]string{nn.Quadratic: "QuadraticCost", nn.BinaryCrossEntropy: "CrossEntropyCost"}

// Encode returns a network's JSON. The format has no scaling of the input, so any goes into the first layer.
// Classes and framing go under a key of their own, which network2.py ignores.
func Encode(network *nn.Network) ([]byte, error) {
	a := network.Architecture()
	sizes := strconv.Itoa(a.Input.Size())
	var ws, bs [][][]float32
	for i, stage := range network.Plan() {
		if stage.Kind != [...]nn.Kind{nn.Dense, nn.Sigmoid}[i%2] {
			return nil, fault.New("nielsen-layer",
				"layer %d (%s) cannot be saved in Nielsen's format, which has only dense layers with a sigmoid after each",
				i+1, stage.Layer)
		}
		if stage.Kind != nn.Dense {
			continue
		}
		w, b := slices.Collect(slices.Chunk(network.Param(i, nn.Weight).Values(), stage.In.Size())), network.Param(i, nn.Bias).Values()
		if i == 0 {
			absorb(a.Scaling, w, b)
		}
		sizes, ws, bs = fmt.Sprint(sizes, ",", stage.Units), append(ws, w), append(bs, slices.Collect(slices.Chunk(b, 1)))
	}
	switch n := len(a.Layers); {
	case a.Loss == nn.Squared:
		return nil, fault.New("nielsen-linear",
			"layer %d (%s) has the linear outputs of the squared loss, but those of Nielsen's format are sigmoids",
			n, a.Layers[n-1])
	case costs[a.Loss] == "":
		return nil, fault.New("nielsen-softmax",
			"layer %d (%s) ends in a softmax, which Nielsen's format cannot hold: its outputs are sigmoids",
			n, a.Layers[n-1])
	}
	text := appendMatrices(fmt.Appendf(nil, `{"sizes":[%s],"weights":`, sizes), ws)
	text = appendMatrices(append(text, `,"biases":`...), bs)
	if metadata := weights.ClassMetadata(a, ""); len(metadata) > 0 {
		object, _ := json.Marshal(metadata) // strings cannot fail
		text = fmt.Appendf(text, `,"inkling":%s`, object)
	}
	return fmt.Appendf(text, `,"cost":%q}`, costs[a.Loss]), nil
}

// absorb uses w·(x·scale + shift) + b = (w·scale)·x + (b + shift·Σw).
func absorb(s nn.Scaling, w [][]float32, b []float32) {
	scale, shift := s.Line()
	for neuron, row := range w {
		sum := 0.0
		for i, v := range row {
			sum, row[i] = sum+float64(v), float32(float64(v)*scale)
		}
		b[neuron] += float32(shift * sum)
	}
}

// Decode builds the network in a file.
func Decode(text []byte) (*nn.Network, error) { return decode(text, nn.LibraryLimits) }

// DecodeLimited is [Decode] for a user's file, which must keep within [nn.TabLimits].
func DecodeLimited(text []byte) (*nn.Network, error) { return decode(text, nn.TabLimits) }

func decode(text []byte, limits nn.Limits) (*nn.Network, error) {
	// The sizes come first, so that nothing is built for a file that is too large or that lies.
	var f struct {
		Sizes, Weights, Biases json.RawMessage
		Cost                   string
		Inkling                map[string]string
	}
	if err := json.Unmarshal(bytes.TrimPrefix(text, []byte("\ufeff")), &f); err != nil {
		if bytes.Contains(text, []byte("NaN")) || bytes.Contains(text, []byte("Infinity")) {
			return nil, fault.New("not-finite", "it holds NaN or infinity")
		}
		return nil, fault.New("json-damaged", "the JSON is cut short or damaged: %w", err)
	}
	var sizes []int
	if len(f.Sizes) > 16*limits.Layers || json.Unmarshal(f.Sizes, &sizes) != nil || len(sizes) < 2 || f.Weights == nil || f.Biases == nil {
		return nil, fault.New("not-nielsen",
			"this JSON is not a network of Nielsen's, which has sizes, weights and biases")
	}
	a, err := architecture(sizes, f.Cost)
	if err != nil {
		return nil, err
	}
	plan, err := limits.Plan(a)
	if err != nil {
		return nil, err
	}
	if err := weights.ReadClassMetadata(&a, f.Inkling, ""); err != nil {
		return nil, err
	}
	ws, err := matrices(f.Weights, plan.Parameters())
	if err != nil {
		return nil, fault.New("in-weights", "weights: %w", err)
	}
	bs, err := matrices(f.Biases, plan.Parameters())
	if err != nil {
		return nil, fault.New("in-biases", "biases: %w", err)
	}
	if len(ws) != len(sizes)-1 || len(bs) != len(ws) {
		return nil, fault.New("nielsen-layer-count",
			"the sizes call for %d layers, but there are %d of weights and %d of biases",
			len(sizes)-1, len(ws), len(bs))
	}
	var tensors [][][]float32 // in the order of the network's parameters
	for i, units := range sizes[1:] {
		if err := cmp.Or(checkMatrix(ws[i], i, units, sizes[i]), checkMatrix(bs[i], i, units, 1)); err != nil {
			return nil, err
		}
		tensors = append(tensors, ws[i], bs[i])
	}
	network, _ := nn.New(a) // Plan has checked it
	for i, p := range network.Params() {
		p.SetValues(slices.Concat(tensors[i]...))
	}
	return network, nil
}

func checkMatrix(matrix [][]float32, layer, rows, columns int) error {
	if len(matrix) != rows || slices.ContainsFunc(matrix, func(row []float32) bool { return len(row) != columns }) {
		return fault.New("nielsen-matrix", "layer %d needs a matrix of %d×%d, as the sizes say", layer+1, rows, columns)
	}
	return nil
}

func architecture(sizes []int, cost string) (nn.Architecture, error) {
	a := nn.Architecture{Input: nn.Vector(sizes[0]), Loss: nn.Quadratic}
	if sizes[0] == digit.Pixels {
		a.Input = digit.Shape
	}
	for _, units := range sizes[1:] {
		a.Layers = append(a.Layers, nn.Layer{Kind: nn.Dense, Units: units}, nn.Layer{Kind: nn.Sigmoid})
	}
	a.Layers = a.Layers[:len(a.Layers)-1]
	if cost == costs[nn.BinaryCrossEntropy] {
		a.Loss = nn.BinaryCrossEntropy
	} else if cost != costs[nn.Quadratic] && cost != "" {
		return a, fault.New("nielsen-cost", "the cost is %.40q, but must be QuadraticCost or CrossEntropyCost", cost)
	}
	return a, nil
}
