// Package formats opens a model in any format that Inkling knows, and saves one
// in any that can express it. The page, the API and the command line all come here.
package formats

import (
	"bytes"
	"cmp"
	"errors"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/weights"
	"github.com/inkling-nn/inkling/weights/nielsen"
	"github.com/inkling-nn/inkling/weights/onnx"
)

// Format is a kind of model file.
type Format struct {
	Name, Extension string
	Encode          func(*nn.Network) ([]byte, error)
}

// All lists the formats, Inkling's own first.
var All = []Format{
	{"safetensors", ".safetensors", func(n *nn.Network) ([]byte, error) { return weights.Encode(n), nil }},
	{"onnx", ".onnx", onnx.Encode},
	{"nielsen", ".json", nielsen.Encode},
}

// Named returns the format that has this name.
func Named(name string) (Format, error) {
	if i := slices.IndexFunc(All, func(f Format) bool { return f.Name == name }); i >= 0 {
		return All[i], nil
	}
	return Format{}, fault.New("unknown-format", "%.40q is not a format; they are safetensors, onnx and nielsen", name)
}

// OfFile returns the format that a file's name calls for.
func OfFile(name string) (Format, error) {
	if i := slices.IndexFunc(All, func(f Format) bool { return strings.EqualFold(f.Extension, path.Ext(name)) }); i >= 0 {
		return All[i], nil
	}
	return Format{}, fault.New("unknown-extension", "the name %.80q must end in .safetensors, .onnx or .json", name)
}

// Hints names what may be said about a file that does not say it itself.
var Hints = []string{"layers", "loss", "mean", "deviation", "invert", "classes", "framing"}

// Options is what [Open] may use besides the file.
type Options struct {
	// Hints are by the names in [Hints]. They replace what the file says, and what would be
	// worked out. An error in one is a [*preset.OptionError].
	Hints map[string]string

	// Beside reads the files that the model names. It may be nil.
	Beside weights.Beside

	// Trial returns MNIST's first few hundred training images, or more. It is called only
	// if something must be worked out. If it is nil, nothing is.
	Trial func() (dataset.Set, error)

	// Progress is told how the trials are going. It may be nil.
	Progress func(done, total int)
}

// Chosen tells what was worked out by trial, because neither the file nor a hint said it.
// The values are in the network's architecture.
type Chosen struct{ Layers, Scaling bool }

// Open opens a network that reads handwriting, within [nn.TabLimits]. It tells the format by the contents.
func Open(file []byte, o Options) (*nn.Network, Chosen, error) {
	o.Beside = confine(o.Beside, weights.MaxFileSize-len(file))
	network, err := Decode(file, o.Hints)
	return network, Chosen{}, err
}

// Decode is [Open] with hints alone. It works nothing out, so a state dict needs the hint "layers".
func Decode(file []byte, hints map[string]string) (*nn.Network, error) {
	network, err := decode(file, hints["layers"])
	if err != nil {
		return nil, err
	}
	a := network.Architecture()
	for _, name := range slices.Sorted(maps.Keys(hints)) {
		if err := hint(&a, name, hints[name]); err != nil {
			return nil, err
		}
	}
	if was := network.Architecture(); a.Loss != was.Loss || a.Scaling != was.Scaling ||
		a.Framing != was.Framing || !slices.Equal(a.Classes, was.Classes) {
		original := network
		if network, err = nn.New(a); err != nil {
			return nil, err
		}
		for i, p := range network.Params() {
			p.SetValues(original.Params()[i].Values())
		}
	}
	return network, class.CheckNetwork(network)
}

func decode(file []byte, layers string) (*nn.Network, error) {
	text := bytes.TrimSpace(bytes.TrimPrefix(file[:min(len(file), 512)], []byte("\ufeff")))
	switch starts := func(prefix string) bool { return bytes.HasPrefix(text, []byte(prefix)) }; {
	case len(file) > weights.MaxFileSize:
		return nil, weights.ErrTooLarge
	case len(file) == 0:
		return nil, fault.New("empty-file", "the file is empty")
	case weights.IsSafetensors(file):
		return decodeSafetensors(file, layers)
	case starts("{"):
		return nielsen.DecodeLimited(file)
	case starts("<"):
		return nil, weights.ErrWebPage
	case starts("version https://git-lfs"):
		return nil, fault.New("lfs-pointer", "this is a Git LFS pointer, not the model itself: download the real file")
	case starts("PK") || starts("\x80"):
		return nil, fault.New("zip-not-model",
			"this is a zip archive or a Python pickle, such as torch.save writes: save it as safetensors or ONNX")
	case starts("\x1f\x8b"):
		return nil, fault.New("gzip-model", "the file is compressed with gzip: unpack it first")
	case file[0] == 0x08: // its first field, the version
		return onnx.DecodeLimited(file)
	}
	return nil, fault.New("unknown-model-format", "this is not a safetensors, ONNX or Nielsen JSON file")
}

func decodeSafetensors(file []byte, spelling string) (*nn.Network, error) {
	network, err := weights.DecodeLimited(file)
	if !errors.Is(err, weights.ErrNoLayers) {
		return network, err
	}
	if strings.TrimSpace(spelling) != "" {
		network, err = decodeStateDict(file, spelling)
	}
	if err != nil {
		return nil, &preset.OptionError{Option: "layers", Err: err}
	}
	return network, nil
}

func decodeStateDict(file []byte, spelling string) (*nn.Network, error) {
	layers, err := nn.TabLimits.ParseLayers(spelling)
	if err != nil {
		return nil, err
	}
	a := nn.Architecture{Input: digit.Shape, Layers: layers, Loss: nn.CrossEntropy}
	if _, err := nn.TabLimits.Plan(a); err != nil {
		return nil, err
	}
	return weights.DecodeStateDict(file, a)
}

func hint(a *nn.Architecture, name, value string) error {
	var err error
	switch recipe := (preset.Recipe{Architecture: *a}); name {
	case "layers":
	case "loss", "invert":
		err = recipe.Set(name, value)
		*a = recipe.Architecture
		return err
	case "mean":
		a.Scaling.Mean, err = preset.ParseNumber(cmp.Or(strings.TrimSpace(value), "0"), -1e6, 1e6)
	case "deviation":
		a.Scaling.Deviation, err = preset.ParseNumber(cmp.Or(strings.TrimSpace(value), "1"), 1e-6, 1e6)
	case "classes":
		err = nameOutputs(a, strings.TrimSpace(value))
	case "framing":
		err = setFraming(a, strings.TrimSpace(value))
	default:
		return preset.UnknownAmong(name, Hints)
	}
	return preset.Blame(name, err)
}

func nameOutputs(a *nn.Architecture, names string) error {
	if names == "" {
		return nil
	}
	classes, err := class.Parse(names)
	if err != nil {
		return err
	}
	classes.Give(a)
	if outputs := a.Layers[len(a.Layers)-1].Units; classes != class.Digits || outputs != digit.Bits {
		return classes.CheckOutputs(outputs)
	}
	return nil
}

func setFraming(a *nn.Architecture, name string) error {
	switch name {
	case "":
	case "mass":
		a.Framing = ink.MassFraming
	case ink.BoxFraming:
		a.Framing = ink.BoxFraming
	default:
		return fault.New("framing-hint", "%.40q is not mass (as in MNIST) or box (as in Quick, Draw!)", name)
	}
	return nil
}
