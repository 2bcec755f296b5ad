package main

import (
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/synthetic"
)

const readerLayers = `conv 16x3, batchnorm, relu, conv 32x3, batchnorm, relu, pool 2,
	conv 48x3, batchnorm, relu, conv 64x3, batchnorm, relu, pool 2,
	conv 64x3, batchnorm, relu, dropout 0.1, dense 10`

var readerTraining = nn.Training{
	Optimizer: nn.AdamW, Rate: 0.004, Schedule: nn.OneCycle, Batch: 64, Epochs: 16, L2: 0.05, Smoothing: 0.02, Seed: 1,
}

// readerSteps is how finely the weights are rounded: see [roundWeights].
const readerSteps = 8

// Besides MNIST, each epoch has this many pictures drawn afresh.
const (
	penPictures   = 15_000 // the pen digits, about twice each
	handPictures  = 12_000 // made-up digits in the world's styles
	otherPictures = 9_000  // things that are not one digit
)

var (
	mnistDistortion = dataset.Distortion{Turn: 0.2, Slant: 0.18, Stretch: 0.12, Shift: 1.5, Wobble: 1.1, Thickness: 0.8}
	drawnDistortion = dataset.Distortion{Stretch: 0.08, Shift: 1, Wobble: 0.5}
)

// readerExamples is MNIST followed by the pictures that are drawn afresh.
type readerExamples struct {
	mnist dataset.Examples
	pen   []ink.Sample
}

func (e *readerExamples) Len() int { return e.mnist.Len() + penPictures + handPictures + otherPictures }

func (e *readerExamples) Load(i int, room []byte, target []float32, random *rand.Rand) []byte {
	if i < e.mnist.Len() {
		return e.mnist.Load(i, room, target, random)
	}
	strokes, label := e.drawing(i-e.mnist.Len(), random)
	width := 1.3 + 1.1*(random.Float64()+random.Float64()) + 1.5*random.Float64()*random.Float64()*random.Float64()
	one := dataset.Examples{Set: dataset.Set{Pixels: ink.FrameStrokes(strokes, width)[:], Labels: []uint16{uint16(label)}}, Distortion: &drawnDistortion}
	return one.Load(0, room, target, random)
}

func (e *readerExamples) drawing(i int, random *rand.Rand) (strokes []ink.Stroke, label int) {
	anyPen := func() []ink.Stroke { return e.pen[random.IntN(len(e.pen))].Strokes }
	switch {
	case i < penPictures:
		sample := e.pen[i%len(e.pen)]
		return synthetic.Vary(sample.Strokes, random), labelOf(sample)
	case i < penPictures+handPictures:
		return synthetic.Vary(synthetic.Digit(i%digit.Count, random), random), i % digit.Count
	case i%3 == 0: // so that the reader can tell when it has grouped two digits as one
		return synthetic.Number(random, anyPen(), anyPen()), digit.None
	default:
		return synthetic.Vary(synthetic.Scribble(random), random), digit.None
	}
}

func labelOf(sample ink.Sample) int { return int(sample.Label[0] - '0') }

func trainReader(images dataset.Set, pen penData, validate bool) (*nn.Network, error) {
	examples := &readerExamples{mnist: dataset.Examples{Set: images, Distortion: &mnistDistortion}, pen: pen.digits.all()}
	var heldImages, heldPen dataset.Set
	if validate {
		examples.mnist.Set, heldImages = images.Slice(0, 55_000), images.Slice(55_000, images.Len())
		examples.pen = pen.digits.train
		for _, sample := range pen.digits.heldOut {
			heldPen.Add(ink.FrameStrokes(sample.Strokes, ink.PenWidth)[:], labelOf(sample))
		}
	}

	layers, err := nn.ParseLayers(readerLayers)
	if err != nil {
		return nil, err
	}
	network, err := nn.New(nn.Architecture{Input: digit.Shape, Layers: layers, Loss: nn.CrossEntropy})
	if err != nil {
		return nil, err
	}
	if err := network.Randomize(nn.Scaled, readerTraining.Seed); err != nil {
		return nil, err
	}
	trainer, err := nn.NewTrainer(network, examples, readerTraining)
	if err != nil {
		return nil, err
	}
	for !trainer.Done() {
		loss, err := trainer.Epoch()
		if err != nil {
			return nil, err
		}
		scores := ""
		if validate {
			scores = fmt.Sprintf(", MNIST %.2f%%, pen %.2f%%", 100*heldImages.Accuracy(network), 100*heldPen.Accuracy(network))
		}
		log.Printf("reader, epoch %d: loss %.4f%s", trainer.Epochs(), loss, scores)
	}
	network = network.Folded()
	roundWeights(network, readerSteps)
	return network, nil
}
