package formats

import (
	"bytes"
	"errors"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/weights"
	"github.com/inkling-nn/inkling/weights/archive"
	"github.com/inkling-nn/inkling/weights/keras"
	"github.com/inkling-nn/inkling/weights/nielsen"
	"github.com/inkling-nn/inkling/weights/onnx"
	"github.com/inkling-nn/inkling/weights/torch"
)

// contents is what a file holds: a network, or else PyTorch's weights, which may still need their layers.
type contents struct {
	network    *nn.Network
	hasScaling bool // the file says how its input is scaled, or its format does
	model      *torch.Model
}

// read tells a file's format by its contents, and decodes it.
func read(file []byte, beside weights.Beside) (c contents, err error) {
	text := bytes.TrimSpace(bytes.TrimPrefix(file[:min(len(file), 512)], []byte("\ufeff")))
	switch starts := func(prefix string) bool { return bytes.HasPrefix(text, []byte(prefix)) }; {
	case len(file) > weights.MaxFileSize:
		err = weights.ErrTooLarge
	case len(file) == 0:
		err = fault.New("empty-file", "the file is empty")
	case weights.IsSafetensors(file):
		return readSafetensors(file)
	case torch.Is(file):
		c.model, err = torch.Decode(file)
	case keras.IsHDF5(file):
		c.network, err = keras.DecodeHDF5(file)
	case keras.IsArchive(file):
		c.network, err = keras.DecodeArchive(file)
	case keras.IsTFJS(file):
		c.network, err = keras.DecodeTFJS(file, beside)
	case starts("{"):
		c.network, err = nielsen.DecodeLimited(file)
		c.hasScaling = true
	case file[0] == 0x08: // its first field, the version
		c.network, err = onnx.DecodeBeside(file, beside)
		c.hasScaling = bytes.HasPrefix(file[min(len(file), 2):], []byte(inklingAsProducer))
	case starts("PK"):
		if _, err = archive.Open(file); err == nil {
			err = fault.New("zip-not-model",
				"this zip archive is not a Keras or PyTorch model: if it holds one, unpack it first")
		}
	case starts("<"):
		err = weights.ErrWebPage
	case starts("version https://git-lfs"):
		err = fault.New("lfs-pointer", "this is a Git LFS pointer, not the model itself: download the real file")
	case starts("\x1f\x8b"):
		err = fault.New("gzip-model", "the file is compressed with gzip: unpack it first")
	case bytes.HasPrefix(file[min(len(file), 4):], []byte("TFL3")):
		err = fault.New("tflite", "this is a TensorFlow Lite model: open the Keras file that it was made from")
	default:
		err = fault.New("unknown-model-format",
			"this is not a safetensors, ONNX, Keras, PyTorch, TF.js or Nielsen JSON file")
	}
	return c, err
}

// inklingAsProducer is the second field of an ONNX file that Inkling wrote.
const inklingAsProducer = "\x12\x07Inkling"

func readSafetensors(file []byte) (contents, error) {
	network, err := weights.DecodeLimited(file)
	if !errors.Is(err, weights.ErrNoLayers) {
		return contents{network: network, hasScaling: true}, err
	}
	d, err := weights.ReadStateDict(file)
	return contents{model: &torch.Model{Weights: d, Loss: nn.CrossEntropy}}, err
}
