package saved

import (
	"cmp"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/runs"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
	"github.com/inkling-nn/inkling/weights"
)

// Details is the card of the current network: its name, its scores and its files.
type Details struct {
	Deps
	network    *models.Network
	mnist, own tested
	typed      *typed // nil until the name is edited
	python     bool   // the lines for PyTorch are in sight
	err        error  // of the last download
}

// tested is the network's score on some images. That stays empty unless they suit it.
type tested struct {
	*models.Score
	data   protocol.Data
	suited bool
}

// typed is the text in the name field. While that is blank, the network keeps the name that it had.
type typed struct {
	text string
	name string // of the network, after that text
}

// format is a kind of file to download, as package formats names it. Only a worker has that package.
type format struct {
	name, extension string
	label           words.Phrase
}

var formats = []format{
	{"safetensors", ".safetensors", "safetensors"},
	{"onnx", ".onnx", "ONNX"},
	{"nielsen", ".json", "Nielsen’s JSON"},
}

// Compute is called by Vugu before each render.
func (c *Details) Compute() {
	n := c.Library.Current()
	if n != c.network {
		c.network, c.typed, c.err = n, nil, nil
	}
	if c.typed != nil && c.typed.name != n.Name { // another tab has renamed it
		c.typed = nil
	}
	c.mnist = c.test(c.Library.Suited(n, protocol.Data{}))
	own, suited := c.Library.TestImages(n, c.Images.Data())
	c.own = c.test(own, suited && own.ID != "")
}

func (c *Details) test(data protocol.Data, suited bool) tested {
	if !suited || c.network.Busy() {
		return tested{new(models.Score), data, suited}
	}
	return tested{c.Library.Score(c.network.Info, data), data, suited}
}

// unscored says why the network has no score on the chosen images, or nothing if it can have one.
func (c *Details) unscored() string {
	chosen := c.Images.Data()
	if _, suited := c.Library.Suited(c.network, chosen); suited || !c.network.Loaded() {
		return ""
	}
	if _, err := chosen.Classes.Among(c.network.Info.Classes); err == nil {
		return tr("%s has no test images.", chosen.Name)
	}
	text := tr("%s has other classes than this network, so it is not scored on that.", cmp.Or(chosen.Name, "MNIST"))
	if !c.mnist.suited && !c.own.suited {
		text += " " + tr("Open images of its classes below.")
	}
	return text
}

// classes lists the network's classes, unless they are the digits.
func (c *Details) classes() string {
	classes := c.network.Info.Classes
	if classes == class.Digits {
		return ""
	}
	return tr("%s classes: %s", words.Count(classes.Len()), widget.ListClasses(classes))
}

// ownHeading says which of the user's images the score is on.
func (c *Details) ownHeading() string {
	data := c.own.data
	_, total := dataset.Scored(data.Source(), data.Whole)
	if data.ID != c.Images.Data().ID {
		return tr("On %s of %s", words.Images(total), data.Name)
	}
	if data.Whole {
		return tr("On all %s of your images", words.Count(total))
	}
	return tr("On your %s test images", words.Count(total))
}

func scoreText(s tested) string {
	if s.Whole.Total == 0 {
		return ""
	}
	return words.ExactPercent(s.Whole.Accuracy)
}

func (c *Details) scoreErr() error { return cmp.Or(c.mnist.Err, c.own.Err) }

func (c *Details) parameters() string {
	if !c.network.Loaded() {
		return ""
	}
	return words.Count(c.network.Info.Parameters)
}

func (c *Details) name() string {
	if c.typed != nil {
		return c.typed.text
	}
	return c.network.Title()
}

func (c *Details) rename(text string) {
	c.Library.Rename(c.network, text)
	c.typed = &typed{text, c.network.Name}
}

func (c *Details) hasRun() bool { return c.network.Run != nil }

func (c *Details) fileName(extension string) string {
	if c.network.Shipped {
		return c.network.Key + extension
	}
	return models.FileName(c.network.Label(), extension)
}

func (c *Details) download(f format) {
	n, name := c.network, c.fileName(f.extension)
	args := protocol.ExportArgs{Model: n.Info.ID, Format: f.name}
	done := c.Library.Hold(args.Model)
	c.Loop.Go(func() {
		defer done()
		_, file, err := protocol.Export.CallWithBytes(c.Hub, args, nil)
		if c.network == n {
			c.err = err
		}
		if err == nil {
			widget.Download(name, file)
		}
	})
}

func (c *Details) downloadCurves() {
	widget.Download(c.fileName(".csv"), []byte(runs.CSV(c.network.Run)))
}

// pyTorch returns the lines that load the network's file, if they are in sight.
func (c *Details) pyTorch() string {
	if !c.python || !c.network.Loaded() {
		return ""
	}
	info := c.network.Info
	layers, _ := nn.ParseLayers(info.Layers) // the engine has written them
	scaling := nn.Scaling{Invert: info.Invert, Mean: info.Mean, Deviation: info.Deviation}
	architecture := nn.Architecture{Input: digit.Shape, Layers: layers, Loss: nn.Loss(info.Loss), Scaling: scaling}
	architecture.Framing = info.Framing
	info.Classes.Give(&architecture)
	code, _ := weights.PyTorch(architecture, c.fileName(".safetensors")) // it is that of a network that works
	return code
}
