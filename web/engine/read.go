package engine

import (
	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/ink"
)

// ReadArgs describes the body of a read request: a picture, a frame, or else
// a line of a stroke file.
type ReadArgs struct {
	Model   string       `json:"model"`
	Brush   float64      `json:"brush,omitempty"`
	Picture *PictureSize `json:"picture,omitempty"`
	Frame   bool         `json:"frame,omitempty"`
}

// PictureSize describes rows of red, green, blue and alpha. The browser may have
// shrunk them in decoding.
type PictureSize struct {
	Columns int     `json:"columns"`
	Rows    int     `json:"rows"`
	Width   float64 `json:"width"` // of the original
	Height  float64 `json:"height"`
}

// read replies with an ink.Reading, and with its digits' frames as bytes.
func (e *Engine) read(args ReadArgs, r Request) (Reply, error) {
	network, err := e.predictor(args.Model)
	if err != nil {
		return Reply{}, err
	}
	reading, err := args.read(network, r.Body)
	reply := Reply{Value: reading}
	for _, d := range reading.Digits {
		reply.Bytes = append(reply.Bytes, d.Frame[:]...)
	}
	return reply, err
}

func (args ReadArgs) read(network *nn.Network, body Body) (ink.Reading, error) {
	if size := args.Picture; size != nil {
		picture, err := ink.NewPicture(size.Columns, size.Rows, body)
		if err != nil {
			return ink.Reading{}, err
		}
		picture.Width, picture.Height = size.Width, size.Height
		return picture.Read(network)
	}
	line, err := ReadAll(body, nil)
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
	return ink.Drawing{Strokes: sample.Strokes, Brush: args.Brush}.Read(network)
}
