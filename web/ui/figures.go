package ui

import (
	"github.com/inkling-nn/inkling/web/toy"
	"github.com/inkling-nn/inkling/weights"
)

// LabFigures lists every figure but draw.
func LabFigures() []FigureKind {
	inside := func(show string, pad padUse, model string) FigureKind {
		return FigureKind{show, pad, model, func(f *Figure) figureBody { return newInside(f.shared, f.reader).only(show) }}
	}
	simple := func(show string, t toy.Toy) FigureKind {
		return FigureKind{name: show, body: func(f *Figure) figureBody { return newToyView(f.shared, t, nil) }}
	}
	return []FigureKind{
		withData(FigureKind{name: "train", body: func(f *Figure) figureBody { return newLab(f.shared).inFigure(f) }}),
		inside("network", sidePad, weights.Reader),
		withData(inside("weights", hiddenPad, weights.Classic)),
		inside("saliency", sidePad, weights.Reader),
		withData(inside("mistakes", hiddenPad, weights.Reader)),
		inside("backprop", sidePad, weights.Classic),
		inside("framing", sidePad, weights.Reader),
		withData(FigureKind{name: "data", body: newGallery}),
		simple("perceptron", toy.Perceptron{}),
		simple("sigmoid", toy.Sigmoid{}),
		simple("forward", toy.Forward{}),
		{"bits", sidePad, weights.Classic, newBits},
		simple("cost", toy.Cost{}),
		simple("descent", toy.Descent{}),
		{name: "race", body: newRace},
		simple("chain", toy.Chain{}),
	}
}

func newRace(f *Figure) figureBody {
	race := new(toy.Race)
	return newToyView(f.shared, race, func() (err error) {
		race.Images, err = f.shard("train-00")
		return err
	})
}

func newBits(f *Figure) figureBody {
	bits, tested := new(toy.Bits), ""
	view := newToyView(f.shared, bits, func() (err error) {
		id := f.current.info.ID
		if id == "" {
			return nil
		}
		if bits.Outputs, err = f.predict(id, f.reader.frame()[:]); err != nil || id == tested {
			return err
		}
		images, err := f.shard("test-00")
		if err != nil {
			return err
		}
		if bits.Tests, err = f.predict(id, images.Pixels); err == nil {
			bits.Labels, tested = images.Labels, id
		}
		return err
	})
	f.reader.onRead = view.start
	return view
}
