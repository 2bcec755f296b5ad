package engine

import (
	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/protocol"
)

// read answers [protocol.Read].
func (e *engine) read(args protocol.ReadArgs, r protocol.Request) (_ protocol.Reading, frames []byte, err error) {
	network, err := e.predictor(args.Model)
	if err != nil {
		return protocol.Reading{}, nil, err
	}
	reading, err := readBody(network, args, r.Body)
	for _, d := range reading.Digits {
		frames = append(frames, d.Frame[:]...)
	}
	return protocol.NewReading(reading), frames, err
}

func readBody(network *nn.Network, args protocol.ReadArgs, body protocol.Body) (ink.Reading, error) {
	if size := args.Picture; size != nil {
		picture, err := ink.NewPicture(size.Columns, size.Rows, body)
		if err != nil {
			return ink.Reading{}, err
		}
		picture.Width, picture.Height = size.Width, size.Height
		picture.Corrections = args.Corrections
		return picture.Read(network)
	}
	line, err := protocol.ReadAll(body, nil)
	if err != nil {
		return ink.Reading{}, err
	}
	if args.Frame {
		return ink.ReadFrame(network, (*ink.Frame)(line)), nil
	}
	sample, err := ink.ParseSample(line)
	if err != nil {
		return ink.Reading{}, err
	}
	return ink.Drawing{Strokes: sample.Strokes, Brush: args.Brush, Corrections: args.Corrections}.Read(network)
}
