package main

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/synthetic"
	"github.com/inkling-nn/inkling/tools/weights/lines"
)

// While it trains, the reader has outputs for the capitals and for anything else, after those for the digits.
// Naming them is an auxiliary task, which makes its features good for more than digits.
const (
	firstCapital    = digit.Count
	somethingElse   = firstCapital + 26
	trainingOutputs = somethingElse + 1
)

// doubtedCapitals resemble no digit. The others are only named, which leaves the odds among the digits free.
const doubtedCapitals = "AEFHKMNRVWX"

// doubtedSigns leaves out the signs that look like a 1 when they are framed alone.
const doubtedSigns = "+=x"

// lookalikes are the capitals that are also ways to write a digit.
var lookalikes = map[string]string{"O": "0", "S": "5"}

var (
	mnistDistortion  = dataset.Distortion{Turn: 0.2, Slant: 0.18, Stretch: 0.12, Shift: 1.5, Wobble: 1.1, Thickness: 0.8}
	gentleDistortion = dataset.Distortion{Stretch: 0.08, Shift: 1, Wobble: 0.6}
)

// readerExamples is MNIST followed by pictures that are drawn afresh each time.
type readerExamples struct {
	mnist                   dataset.Set
	digits, capitals, signs []ink.Sample
	cut                     dataset.Set // digits that were cut out of made-up lines

	// gentle leaves most of MNIST's pictures almost as they are, for the end of training.
	gentle bool
}

// So many digits are cut out of lines beforehand, and so many of them are shown in an epoch.
const cutDigits, cutPerEpoch = 100_000, 16_000

// source makes one kind of drawing, so many times in an epoch. An output is the one that names the drawing.
type source struct {
	count int
	draw  func(e *readerExamples, random *rand.Rand) (strokes []ink.Stroke, output int)
}

var sources = []source{
	{20_000, (*readerExamples).penDigit},
	{14_000, (*readerExamples).madeUpDigit},
	{7_000, (*readerExamples).capital},
	{4_500, (*readerExamples).pair},
	{4_000, (*readerExamples).scribble},
	{500, (*readerExamples).sign},
}

func newReaderExamples(mnist dataset.Set, digits, capitals, signs []ink.Sample) *readerExamples {
	e := &readerExamples{mnist: mnist, digits: slices.Clone(digits), signs: labelled(signs, doubtedSigns)}
	for _, sample := range capitals {
		if label, alike := lookalikes[sample.Label]; alike {
			e.digits = append(e.digits, ink.Sample{Strokes: sample.Strokes, Label: label})
		} else {
			e.capitals = append(e.capitals, sample)
		}
	}
	stock, random := lines.NewStock(slices.Concat(digits, capitals, signs), mnist), rand.New(rand.NewPCG(1, 1))
	for e.cut.Len() < cutDigits {
		stock.Line(random).Sheet(random).Digits(&e.cut, random)
	}
	return e
}

// Len implements [nn.Examples].
func (e *readerExamples) Len() int {
	count := e.mnist.Len() + cutPerEpoch
	for _, s := range sources {
		count += s.count
	}
	return count
}

// Load implements [nn.Examples].
func (e *readerExamples) Load(i int, room []byte, target []float32, random *rand.Rand) []byte {
	frame, output, distortion := e.picture(i, random)
	distortion.Apply((*[digit.Pixels]byte)(room), frame[:], random)
	setTarget(target, output)
	return room
}

func (e *readerExamples) picture(i int, random *rand.Rand) (_ *ink.Frame, output int, _ *dataset.Distortion) {
	if i < e.mnist.Len() {
		frame, label := (*ink.Frame)(e.mnist.Image(i)), int(e.mnist.Labels[i])
		switch {
		case random.IntN(6) == 0:
			return synthetic.Scan(synthetic.LeanFrame(frame, random), random), label, &gentleDistortion
		case e.gentle:
			return frame, label, &gentleDistortion
		}
		return frame, label, &mnistDistortion
	}
	if i -= e.mnist.Len(); i < cutPerEpoch {
		i = random.IntN(e.cut.Len())
		return (*ink.Frame)(e.cut.Image(i)), int(e.cut.Labels[i]), &gentleDistortion
	}
	kind := 0
	for i -= cutPerEpoch; i >= sources[kind].count; kind++ {
		i -= sources[kind].count
	}
	strokes, output := sources[kind].draw(e, random)
	if random.IntN(2) == 0 {
		return scanned(strokes, random), output, &gentleDistortion
	}
	return ink.FrameStrokes(synthetic.Vary(strokes, random), anyPen(random)), output, &gentleDistortion
}

// scanned frames a drawing as if it had been cut out of a line of running handwriting on paper.
func scanned(strokes []ink.Stroke, random *rand.Rand) *ink.Frame {
	if random.IntN(2) == 0 {
		strokes = synthetic.Damage(strokes, random)
	}
	strokes = synthetic.Lean(strokes, random)
	if random.IntN(4) == 0 {
		return ink.FrameStrokes(strokes, anyPen(random))
	}
	return synthetic.Scan(ink.FrameStrokes(strokes, 1.6+1.4*random.Float64()), random)
}

// anyPen returns a pen's width in pixels. Now and then it is so bold that it fills small loops.
func anyPen(random *rand.Rand) float64 {
	if random.IntN(14) == 0 {
		return 3.5 + 2*random.Float64()
	}
	return 1.3 + 1.1*(random.Float64()+random.Float64())
}

// setTarget asks for one output. For something to doubt, it moves most of that target to the digits, in equal
// shares. Softmax keeps their ratios when the other outputs are cut away, and so gives equal odds for all ten.
func setTarget(target []float32, output int) {
	const doubt = 0.7
	clear(target)
	target[output] = 1
	if output == somethingElse || strings.ContainsRune(doubtedCapitals, rune('A'+output-firstCapital)) {
		target[output] -= doubt
		for d := range digit.Count {
			target[d] = doubt / digit.Count
		}
	}
}

func (e *readerExamples) penDigit(random *rand.Rand) ([]ink.Stroke, int) {
	sample := anyOf(e.digits, random)
	if random.IntN(12) == 0 {
		return synthetic.Square(sample.Strokes, random), labelOf(sample)
	}
	return sample.Strokes, labelOf(sample)
}

func (e *readerExamples) madeUpDigit(random *rand.Rand) ([]ink.Stroke, int) {
	d := random.IntN(digit.Count)
	if random.IntN(3) == 0 {
		return synthetic.Digit(d, random), d
	}
	return synthetic.RareDigit(d, random), d
}

func (e *readerExamples) capital(random *rand.Rand) ([]ink.Stroke, int) {
	sample := anyOf(e.capitals, random)
	return sample.Strokes, firstCapital + int(sample.Label[0]-'A')
}

// pair lets the reader tell when two digits have been framed as one.
func (e *readerExamples) pair(random *rand.Rand) ([]ink.Stroke, int) {
	var two [2][]ink.Stroke
	for i := range two {
		if two[i], _ = e.penDigit(random); random.IntN(3) == 0 {
			two[i], _ = e.madeUpDigit(random)
		}
	}
	return synthetic.Number(random, two[:]...), somethingElse
}

func (e *readerExamples) scribble(random *rand.Rand) ([]ink.Stroke, int) {
	return synthetic.Scribble(random), somethingElse
}

func (e *readerExamples) sign(random *rand.Rand) ([]ink.Stroke, int) {
	return anyOf(e.signs, random).Strokes, somethingElse
}

func anyOf(samples []ink.Sample, random *rand.Rand) ink.Sample {
	return samples[random.IntN(len(samples))]
}

// labelled returns the samples whose labels are among these characters.
func labelled(samples []ink.Sample, characters string) []ink.Sample {
	return slices.DeleteFunc(slices.Clone(samples), func(s ink.Sample) bool {
		return !strings.Contains(characters, s.Label)
	})
}

func labelOf(sample ink.Sample) int { return int(sample.Label[0] - '0') }
