package protocol

import "github.com/inkling-nn/inkling/nn/ink"

// ReadArgs describes the bytes of a read request: a picture, a frame, or else a line of a stroke file.
type ReadArgs struct {
	Model   string       `json:"model"`
	Brush   float64      `json:"brush,omitempty"`
	Picture *PictureSize `json:"picture,omitempty"`
	Frame   bool         `json:"frame,omitempty"`
	Photo   string       `json:"photo,omitempty"` // only for [ReadPhoto]

	Corrections []ink.Correction `json:"corrections,omitempty"`
}

// Reading is an [ink.Reading] as JSON has it: in a reply, in a figure's event, and on the command line.
type Reading struct {
	ink.Reading
	Sure bool `json:"sure"`
}

// NewReading returns a reading that is ready to be written. None of its lists becomes null.
func NewReading(r ink.Reading) Reading {
	r.Digits, r.Signs, r.Unread = orEmpty(r.Digits), orEmpty(r.Signs), orEmpty(r.Unread)
	return Reading{Reading: r, Sure: r.Sure()}
}

func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}
