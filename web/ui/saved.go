package ui

import (
	"cmp"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/lab"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/store"
	"github.com/inkling-nn/inkling/weights"
)

// Saved is the view of what the reader has made and opened.
type Saved struct {
	*shared
	importer *Importer
	chooser  *DataChooser
	shown    *model
	probe    *model // the current model, to be tested on the reader's images
	deleting *model // awaits a second press
	typed    *string
	python   bool
	err      error
	pictures map[string]*bitmap
}

const maxName = 80

// format is a kind of file to download. Importing package formats for these would bring its start-up code into the small program.
type format struct {
	name, extension string
	label           phrase
}

var formats = []format{{"safetensors", ".safetensors", "safetensors"}, {"onnx", ".onnx", "ONNX"}, {"nielsen", ".json", "Nielsen’s JSON"}}

func newSaved(s *shared, chooser *DataChooser) *Saved {
	return &Saved{shared: s, importer: &Importer{shared: s}, chooser: chooser, probe: &model{}, pictures: map[string]*bitmap{}}
}

func (c *Saved) open(string) {
	c.background(func() {
		c.recall()
		c.use(c.current) // which another tab may have changed
	})
}

func (c *Saved) figure() []attribute { return []attribute{{"show", "draw"}} }

// Compute is called by Vugu before each render. It starts any test that is not yet done.
func (c *Saved) Compute() {
	if c.shown != c.current {
		c.shown, c.typed, c.deleting, c.err = c.current, nil, nil, nil
	}
	if m := c.current; m.info.ID != "" && !m.training {
		if c.probe.info != m.info || c.probe.data != c.data {
			c.control(c.probe.testJob, protocol.Stop)
			c.probe = &model{info: m.info, data: c.data}
		}
		if m.testErr == nil {
			c.test(m)
		}
		if c.probe.testErr == nil && c.data.ID != "" {
			c.test(c.probe)
		}
	}
}

func (c *Saved) retest() { c.current.testErr, c.current.tested, c.probe = nil, "", &model{} }

func scoreText(m *model) string {
	return pick(m.score.Total == 0 || m.training, "", exactPercent(m.score.Accuracy))
}

// name is what the name field holds. While that is blank, the model keeps the name that it had.
func (c *Saved) name() string { return *cmp.Or(c.typed, new(c.current.title())) }

func (c *Saved) setName(text string) {
	if c.typed = &text; strings.TrimSpace(text) != "" {
		c.rename(c.current, strings.TrimSpace(text))
	}
}

// fileName is the words of the model's name, joined by hyphens.
func (c *Saved) fileName(extension string) string {
	between := func(r rune) bool { return strings.ContainsRune(` :()"\/<>|?*`, r) }
	return strings.Join(strings.FieldsFunc(cmp.Or(c.current.shipped(), c.current.title()), between), "-") + extension
}

func (c *Saved) download(f format) {
	name, args := c.fileName(f.extension), map[string]string{"model": c.current.info.ID, "format": f.name}
	c.background(func() {
		var file []byte
		if file, c.err = c.bytes("export", args, nil); c.err == nil {
			download(name, file)
		}
	})
}

func (c *Saved) downloadHistory() {
	download(c.fileName(".csv"), []byte(lab.CSV([]*lab.Record{lab.Recall(c.current.run)})))
}

func (c *Saved) delete() {
	m := c.current
	if c.deleting != m {
		c.deleting = m
		return
	}
	c.forget(m)
	c.drop(m)
}

// pyTorch returns the lines that load the current model's file.
func (c *Saved) pyTorch() string {
	info := c.current.info
	layers, _ := nn.ParseLayers(info.Layers) // none while it loads, and then there is no code
	scaling := nn.Scaling{Invert: info.Invert, Mean: info.Mean, Deviation: info.Deviation}
	code, _ := weights.PyTorch(nn.Architecture{Input: digit.Shape, Layers: layers, Loss: nn.Loss(info.Loss), Scaling: scaling}, c.fileName(".safetensors"))
	return code
}

// latestDrawings is as many as are worth showing, the newest first.
func (c *Saved) latestDrawings() []store.Drawing {
	latest := slices.Clone(c.drawings[max(len(c.drawings)-120, 0):])
	slices.Reverse(latest)
	return latest
}

func (c *Saved) picture(d store.Drawing) *bitmap {
	if c.pictures[d.Key] == nil {
		c.pictures[d.Key] = digitBitmap(ink.FrameStrokes(d.Strokes, ink.PenWidth)[:])
	}
	return c.pictures[d.Key]
}

func (c *Saved) downloadDrawings() { download("drawings.jsonl", store.StrokeFile(c.drawings)) }
