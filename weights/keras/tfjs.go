package keras

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"path"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/weights"
	"github.com/inkling-nn/inkling/weights/internal/number"
)

// maxShards is far above the 16 shards of 4 MB that the largest model would have.
const maxShards = 1000

// shardGroup is an item of the weightsManifest. Its files, end to end, hold its tensors, end to end.
type shardGroup struct {
	Paths   []string
	Weights []manifestEntry
}

type manifestEntry struct {
	Name, Dtype  string
	Shape        []int
	Quantization struct {
		Dtype      string
		Scale, Min float32
	}
}

// IsTFJS reports whether a file is JSON with a key that TensorFlow.js or Keras writes.
func IsTFJS(file []byte) bool {
	head := bytes.TrimLeft(file[:min(len(file), maxConfig)], "\ufeff \t\r\n")
	has := func(key string) bool { return bytes.Contains(head, []byte(`"`+key+`":`)) }
	return bytes.HasPrefix(head, []byte("{")) && (has("modelTopology") || has("weightsManifest") || has("class_name"))
}

// DecodeTFJS opens the model.json of a TensorFlow.js layers model. beside reads the files of weights that it names.
func DecodeTFJS(file []byte, beside weights.Beside) (*nn.Network, error) {
	var saved struct {
		ModelTopology   object
		WeightsManifest []shardGroup
	}
	if err := parse(file, &saved); err != nil {
		return nil, err
	}
	model := saved.ModelTopology
	switch {
	case model["node"] != nil:
		return nil, fault.New("tfjs-graph", "this is a TensorFlow.js graph model, and only layers models open")
	case len(saved.WeightsManifest) == 0:
		return nil, fault.New("keras-layers-only",
			`the file has layers but no weights, as from to_json: save the whole model with model.save("model.keras")`)
	case model["model_config"] != nil: // it was converted from Python
		model = asObject(model["model_config"])
	}
	all, err := readManifest(saved.WeightsManifest, beside)
	if err != nil {
		return nil, err
	}
	return decode(model, store{tensors: func(l layer) (tensors []tensor, _ error) {
		for _, t := range all {
			if l.owns(t.name) {
				tensors = append(tensors, t.tensor)
			}
		}
		return tensors, nil
	}})
}

type namedTensor struct {
	name string
	tensor
}

// roles are the last parts of tensors' names, in the order in which a layer makes them.
var roles = strings.Fields("kernel bias gamma beta moving_mean moving_variance mean variance count")

// readManifest returns all the tensors, in the order of their roles.
func readManifest(groups []shardGroup, beside weights.Beside) ([]namedTensor, error) {
	var all []namedTensor
	shards, room := 0, weights.MaxFileSize
	for _, group := range groups {
		var data []byte
		for _, name := range group.Paths {
			shard, err := readShard(name, beside)
			if err != nil {
				return nil, err
			}
			if shards, room = shards+1, room-len(shard); shards > maxShards || room < 0 {
				return nil, fault.New("tfjs-too-large", "the model's weights are over 64 MB, or in over 1,000 files")
			}
			data = append(data, shard...)
		}
		for _, e := range group.Weights {
			t, size, err := e.read(data)
			if err != nil {
				return nil, fault.New("in-tensor", "tensor %.60s: %w", e.Name, err)
			}
			all, data = append(all, namedTensor{e.Name, t}), data[size:]
		}
		if len(data) > 0 {
			return nil, errShards
		}
	}
	role := func(t namedTensor) int { return slices.Index(roles, path.Base(t.name)) }
	slices.SortStableFunc(all, func(a, b namedTensor) int { return cmp.Compare(role(a), role(b)) })
	return all, nil
}

var errShards = fault.New("tfjs-shards", "the files of weights are cut short, or belong to another model")

func readShard(name string, beside weights.Beside) ([]byte, error) {
	if beside == nil {
		return nil, fault.New("tfjs-needs-file", "the model's weights are in %.80q: choose that file together with it", name)
	}
	return beside(name)
}

// read returns the tensor at the start of data, and its size in bytes.
func (e manifestEntry) read(data []byte) (t tensor, size int, err error) {
	little, q := binary.LittleEndian, e.Quantization
	var at numbers
	switch dtype := cmp.Or(q.Dtype, e.Dtype); dtype {
	case "float32":
		size, at = 4, func(i int) float32 { return number.Float32(data[4*i:]) }
	case "int32":
		size, at = 4, func(i int) float32 { return float32(int32(little.Uint32(data[4*i:]))) }
	case "float16":
		size, at = 2, func(i int) float32 { return number.Float16(data[2*i:]) }
	case "uint16":
		size, at = 2, func(i int) float32 { return q.Min + q.Scale*float32(little.Uint16(data[2*i:])) }
	case "uint8":
		size, at = 1, func(i int) float32 { return q.Min + q.Scale*float32(data[i]) }
	default:
		return t, 0, fault.New("tfjs-type", "its type is %.20q, but must be float32, float16, uint16 or uint8", dtype)
	}
	if size *= product(e.Shape); size < 0 || size > len(data) {
		return t, 0, errShards
	}
	return tensor{e.Shape, at}, size, nil
}
