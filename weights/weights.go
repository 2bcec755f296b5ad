// Package weights saves and loads networks, and holds the ones that Inkling ships.
//
// A model file is safetensors, with the tensor names and layouts of the matching
// PyTorch nn.Sequential. Its metadata describes the network.
package weights

import (
	"cmp"
	"fmt"
	"maps"
	"strconv"
	"strings"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
)

// Version is the newest version of the model file. Version 2 adds classes and framing. Encode writes
// it only for a network that has them, which a release that knows only version 1 would misread.
const Version = 2

// MaxFileSize is the largest model file that the page, the API and the command line open.
const MaxFileSize = 64 << 20

// ErrTooLarge refuses a file over MaxFileSize.
var ErrTooLarge = fault.New("model-too-large", "the file is larger than 64 MB")

// ErrNotSafetensors refuses a file of another format, which package formats may be able to open.
var ErrNotSafetensors = fault.New("not-safetensors", "this is not a safetensors file")

// ErrWebPage refuses what a server sends in place of a file that it does not have.
var ErrWebPage = fault.New("web-page-not-model", "this is a web page (HTML), not a model")

// Encode returns the model file of a network.
func Encode(network *nn.Network) []byte { return encode(network, false) }

// EncodeHalf is Encode with numbers rounded to 16 bits, which halves the file.
func EncodeHalf(network *nn.Network) []byte { return encode(network, true) }

func encode(network *nn.Network, half bool) []byte {
	a := network.Architecture()
	f := tensorFile{entries: map[string]entry{}, metadata: map[string]string{
		"format":    "pt", // whose layouts the tensors have
		"inkling":   "1",
		"input":     fmt.Sprintf("%dx%dx%d", a.Input.Channels, a.Input.Height, a.Input.Width),
		"layers":    a.Layers.String(),
		"loss":      string(a.Loss),
		"invert":    strconv.FormatBool(a.Scaling.Invert),
		"mean":      fmt.Sprint(a.Scaling.Mean),
		"deviation": fmt.Sprint(cmp.Or(a.Scaling.Deviation, 1)),
	}}
	if more := ClassMetadata(a, ""); len(more) > 0 {
		maps.Copy(f.metadata, more)
		f.metadata["inkling"] = strconv.Itoa(Version)
	}
	for _, p := range network.Params() {
		f.add(p.Name, p.Shape, p.Values(), half)
	}
	return f.bytes()
}

// Decode builds the network in a model file, of any size.
func Decode(file []byte) (*nn.Network, error) { return decode(file, nn.LibraryLimits) }

// DecodeLimited is [Decode] for a user's file, which must keep within [MaxFileSize] and [nn.TabLimits].
func DecodeLimited(file []byte) (*nn.Network, error) {
	if len(file) > MaxFileSize {
		return nil, ErrTooLarge
	}
	return decode(file, nn.TabLimits)
}

func decode(file []byte, limits nn.Limits) (*nn.Network, error) {
	f, err := parseTensorFile(file)
	if err != nil {
		return nil, err
	}
	if f.metadata["inkling"] == "" {
		return nil, askForLayers(f.tensors())
	}
	a, err := architecture(f.metadata, limits)
	if err != nil {
		return nil, err
	}
	plan, err := limits.Plan(a)
	if err != nil {
		return nil, err
	}
	// Nothing is built for a file that is too small to fill it.
	if plan.Parameters() > len(f.data)/smallestNumber {
		return nil, fault.New("too-few-numbers",
			"the file is cut short or damaged: its layers need %d numbers, but it has only %d bytes of them",
			plan.Parameters(), len(f.data))
	}
	network, err := nn.New(a)
	if err != nil {
		return nil, err
	}
	for _, p := range network.Params() {
		if err := f.tensor(p.Name).load(p); err != nil {
			return nil, err
		}
	}
	return network, nil
}

func architecture(metadata map[string]string, limits nn.Limits) (a nn.Architecture, err error) {
	version, err := strconv.Atoi(metadata["inkling"])
	if err != nil || version < 1 {
		return a, fault.New("version-damaged", "the file's format version is damaged")
	}
	if version > Version {
		return a, fault.New("version-too-new",
			"the file has format version %d, but this Inkling reads up to version %d: use a newer one",
			version, Version)
	}
	if a.Layers, err = limits.ParseLayers(metadata["layers"]); err != nil {
		return a, err
	}
	a.Loss = nn.Loss(metadata["loss"])

	var problems [6]error
	channels, sides, _ := strings.Cut(metadata["input"], "x")
	height, width, _ := strings.Cut(sides, "x")
	a.Input.Channels, problems[0] = strconv.Atoi(channels)
	a.Input.Height, problems[1] = strconv.Atoi(height)
	a.Input.Width, problems[2] = strconv.Atoi(width)
	a.Scaling.Invert, problems[3] = strconv.ParseBool(metadata["invert"])
	a.Scaling.Mean, problems[4] = strconv.ParseFloat(metadata["mean"], 64)
	a.Scaling.Deviation, problems[5] = strconv.ParseFloat(metadata["deviation"], 64)
	if cmp.Or(problems[:]...) != nil {
		return a, fault.New("metadata-damaged", "the file's input, invert, mean or deviation is missing or damaged")
	}
	if version >= 2 {
		err = ReadClassMetadata(&a, metadata, "")
	}
	return a, err
}
