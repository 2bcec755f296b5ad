package weights

import (
	_ "embed" // for the models

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
)

// The shipped models, which `make weights` trains.
const (
	Reader  = "reader"  // the best at reading handwriting
	Classic = "classic" // Nielsen's 784-30-10 network
)

// Names lists the shipped models.
var Names = []string{Reader, Classic}

// These are strings, not an embed.FS, so that the linker drops them from a
// program that never calls File.
var (
	//go:embed reader.safetensors
	reader string
	//go:embed classic.safetensors
	classic string
)

// File returns the model file of a shipped model.
func File(name string) ([]byte, error) {
	switch name {
	case Reader:
		return []byte(reader), nil
	case Classic:
		return []byte(classic), nil
	}
	return nil, fault.New("unknown-shipped-model", "%.40q is not a shipped model; they are %s and %s",
		name, Reader, Classic)
}

// Load builds a shipped model.
func Load(name string) (*nn.Network, error) {
	file, err := File(name)
	if err != nil {
		return nil, err
	}
	return Decode(file)
}
