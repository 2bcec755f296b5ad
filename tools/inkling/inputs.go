package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/weights"
	"github.com/inkling-nn/inkling/weights/formats"
)

func jsonFlag(flags *flag.FlagSet) *bool { return flags.Bool("json", false, "print JSON") }

var hintHelp = map[string]string{
	"layers":    "the `layers` of a bare PyTorch state dict",
	"loss":      "the `loss` that the model was trained with, which gives its last activation",
	"mean":      "the `number` that was subtracted from each input, after dividing by 255",
	"deviation": "the `number` that each input was then divided by",
	"invert":    "the model takes 1 − x for each pixel x",
	"classes":   "`names` for the model's outputs or for labels that are numbers, in order and separated by commas",
	"framing":   "`how` the model's images were framed: mass (as in MNIST) or box (as in Quick, Draw!)",
}

// hintFlags declares a flag for what a model file may leave unsaid, unless there
// is one of that name. Those that are given go into hints.
func hintFlags(flags *flag.FlagSet) (hints map[string]string) {
	hints = map[string]string{}
	for _, name := range formats.Hints {
		set := func(value string) error { hints[name] = value; return nil }
		switch {
		case flags.Lookup(name) != nil:
		case name == "invert":
			flags.BoolFunc(name, hintHelp[name], set)
		default:
			flags.Func(name, hintHelp[name], set)
		}
	}
	return hints
}

// modelFlags declares --model and its hints.
func modelFlags(flags *flag.FlagSet) (name *string, hints map[string]string) {
	const help = "a shipped model (reader, classic), or a `file` or URL: safetensors, ONNX or Nielsen's JSON"
	return flags.String("model", weights.Reader, help), hintFlags(flags)
}

func openModel(name string, hints map[string]string) (*nn.Network, error) {
	content, err := readModel(name)
	if err != nil {
		return nil, err
	}
	return decodeModel(name, content, hints)
}

// openModelForData is openModel where --classes names the images' labels. It then
// names the outputs too only for a file that has nothing but numbers for them.
func openModelForData(name string, hints map[string]string) (*nn.Network, error) {
	content, err := readModel(name)
	if err != nil {
		return nil, err
	}
	others := maps.Clone(hints)
	delete(others, "classes")
	network, err := decodeModel(name, content, others)
	if err != nil || hints["classes"] == "" || slices.Contains(weights.Names, name) || !class.Of(network).AreNumbers() {
		return network, err
	}
	return decodeModel(name, content, hints)
}

func decodeModel(name string, content []byte, hints map[string]string) (*nn.Network, error) {
	network, err := formats.Decode(content, hints)
	if errors.Is(err, weights.ErrNoLayers) {
		return nil, fmt.Errorf("%s: --%w", name, err)
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return network, nil
}

func readModel(name string) ([]byte, error) {
	if slices.Contains(weights.Names, name) {
		return weights.File(name)
	}
	file, size, err := openInput(name)
	if err != nil {
		return nil, fmt.Errorf("%w (the shipped models are reader and classic)", err)
	}
	defer file.Close()
	if size > weights.MaxFileSize {
		return nil, fmt.Errorf("%s: %w", name, weights.ErrTooLarge)
	}
	return io.ReadAll(io.LimitReader(file, weights.MaxFileSize+1))
}

func isURL(location string) bool {
	return strings.HasPrefix(location, "http://") || strings.HasPrefix(location, "https://")
}

// client leaves gzip to the readers, which limit how far it may unpack.
var client = &http.Client{Transport: &http.Transport{Proxy: http.ProxyFromEnvironment, DisableCompression: true, ResponseHeaderTimeout: 30 * time.Second}}

// openInput opens a file or a URL. Its size is not above 0 if it is unknown.
func openInput(location string) (content io.ReadCloser, size int64, err error) {
	if isURL(location) {
		response, err := client.Get(location)
		if err != nil {
			return nil, 0, err
		}
		if response.StatusCode != http.StatusOK {
			return nil, 0, errors.Join(fmt.Errorf("%s: the server answered %s", location, response.Status), response.Body.Close())
		}
		return response.Body, response.ContentLength, nil
	}
	info, err := os.Stat(location)
	if err != nil {
		return nil, 0, err
	}
	content, err = os.Open(location)
	return content, info.Size(), err
}
