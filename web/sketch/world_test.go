package sketch

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"testing"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/internal/inktest"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
)

// world stands in for the page around a sketch: its loop, pad, hub and networks.
// Its handwriting is that of package inktest, and a picture shows its id.
type world struct {
	*Sketch
	t *testing.T

	classes class.Names // of the network
	loading bool        // so its classes are not yet known
	images  bool        // of its classes are open

	queue   []func()
	drawn   []ink.Stroke
	offered string         // the picture that the user has just chosen
	files   []string       // the pictures that the page still has
	taught  []string       // what each lesson's frame showed, and its digit
	learned map[string]int // the same, as the network now reads them

	// misread changes what the network with lessons makes of a drawing.
	misread func(strokes []ink.Stroke, corrections []ink.Correction) []ink.Stroke

	// By operation, for its next request only.
	meanwhile map[string]func() // what happens before the reply comes
	failures  map[string]error
}

var errOffline = &protocol.Failure{Retry: true}

func newWorld(t *testing.T) *world {
	w := &world{t: t, learned: map[string]int{}, meanwhile: map[string]func(){}, failures: map[string]error{}}
	w.Sketch = New(w, w, networks{w})
	return w
}

func started(t *testing.T) *world {
	w := newWorld(t)
	w.Start(pad{w})
	w.settle()
	return w
}

func (w *world) Go(work func()) { w.queue = append(w.queue, work) }
func (w *world) Refresh()       {}

// settle runs every task that is waiting.
func (w *world) settle() {
	for len(w.queue) > 0 {
		work := w.queue[0]
		w.queue = w.queue[1:]
		work()
	}
}

// draw makes a stroke for each digit.
func (w *world) draw(digits ...float64) {
	for _, d := range digits {
		w.add(inktest.Stroke('0'+rune(d), len(w.drawn), 0))
	}
}

func (w *world) add(strokes ...ink.Stroke) {
	for _, stroke := range strokes {
		w.drawn = append(w.drawn, stroke)
		w.PenMoved()
	}
}

func withText(t *testing.T, text string) *world {
	w := started(t)
	w.add(inktest.Write(text)...)
	w.settle()
	return w
}

func (w *world) choose(picture string) {
	w.offered = picture
	w.TakePhoto()
	w.settle()
}

func (w *world) wantAnswer(want string) {
	w.t.Helper()
	if w.settle(); w.Answer() != want {
		w.t.Fatalf("the answer is %q, want %q", w.Answer(), want)
	}
}

// wait is the time between a request and its reply. It returns the request's failure, if it is to fail.
func (w *world) wait(op string) error {
	meanwhile, err := w.meanwhile[op], w.failures[op]
	delete(w.meanwhile, op)
	delete(w.failures, op)
	if meanwhile != nil {
		meanwhile()
		w.settle()
	}
	return err
}

func (w *world) Call(op string, args any, body []byte, _ func(string, protocol.Message)) (protocol.Message, error) {
	value, frames, err := w.answer(op, args, body)
	if failure := w.wait(op); failure != nil {
		err = failure
	}
	text, _ := json.Marshal(value)
	return protocol.Message{JSON: text, Body: bytes.NewReader(frames)}, err
}

func (w *world) answer(op string, args any, body []byte) (value any, frames []byte, err error) {
	switch op {
	case string(protocol.TakePhoto):
		id := w.offered
		if w.offered = ""; id == "" {
			return nil, nil, nil
		} else if id == "damaged" {
			return nil, nil, errors.New("the picture is damaged")
		}
		w.files = append(args.([]string), id)
		return w.answer(string(protocol.OpenPhoto), id, nil)
	case string(protocol.Shard):
		return nil, dataset.Set{Pixels: bytes.Repeat([]byte{2}, digit.Pixels), Labels: []uint16{2}}.Shard(0), nil
	case string(protocol.OpenPhoto):
		if !slices.Contains(w.files, args.(string)) {
			return nil, nil, errors.New("the picture has gone")
		}
		return protocol.Photo{ID: args.(string), PictureSize: protocol.PictureSize{Width: 960, Height: 320}}, nil, nil
	}

	asked := args.(protocol.ReadArgs)
	strokes := strokesIn(asked, body)
	if w.misread != nil && len(w.taught) > 0 {
		strokes = w.misread(strokes, asked.Corrections)
	}
	reading := inktest.Read(strokes, asked.Corrections, w.learned)
	return reading, inktest.Frames(reading), nil
}

func strokesIn(args protocol.ReadArgs, body []byte) []ink.Stroke {
	switch {
	case args.Frame:
		return inktest.Write(strconv.Itoa(int(body[0])))
	case args.Photo != "":
		return inktest.Write(args.Photo)
	}
	sample, _ := ink.ParseSample(body)
	return sample.Strokes
}

type pad struct{ *world }

func (p pad) Count() int               { return len(p.drawn) }
func (p pad) Brush() float64           { return 5 }
func (p pad) Strokes() json.RawMessage { return encode(append([]ink.Stroke{}, p.drawn...)) }

func (p pad) SetStrokes(strokes json.RawMessage) {
	p.drawn = nil
	if err := json.Unmarshal(strokes, &p.drawn); err != nil {
		p.t.Fatal(err)
	}
}

type networks struct{ w *world }

func (n networks) Current() *models.Network {
	if n.w.loading {
		return &models.Network{}
	}
	return &models.Network{Info: protocol.ModelInfo{ID: "m", Classes: n.w.classes}}
}

func (networks) CanTeach() bool { return true }

func (networks) Hold(...string) (done func()) { return func() {} }

func (n networks) Load(network *models.Network) (string, error) {
	n.w.loading = false
	*network = *n.Current()
	return "m", n.w.wait("load")
}

func (n networks) TestImages(*models.Network, protocol.Data) (protocol.Data, bool) {
	return protocol.Data{ID: "own/", Test: 1, Classes: n.w.classes}, n.w.images
}

func (n networks) Teach(frame *ink.Frame, strokes []ink.Stroke, digit int) (protocol.ModelInfo, error) {
	shown := inktest.Shown(frame)
	if n.w.Photo() == nil && len(strokes) != len([]rune(shown)) {
		n.w.t.Errorf("the strokes of %s are %v", shown, strokes)
	}
	if err := n.w.wait("teach"); err != nil {
		return protocol.ModelInfo{}, err
	}
	n.w.taught, n.w.learned[shown] = append(n.w.taught, shown+" is "+strconv.Itoa(digit)), digit
	return n.Current().Info, nil
}
