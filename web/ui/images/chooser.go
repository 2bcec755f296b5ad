// Package images lets the user choose the images to train and score on.
package images

import (
	"cmp"
	"strings"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/ui/widget"
	"github.com/inkling-nn/inkling/web/words"
)

var tr = words.Say

// Chooser opens the user's own images, in place of MNIST.
type Chooser struct{ Images *models.Images }

func (c *Chooser) isMNIST() bool { return c.Images.Chosen() == protocol.Source{} }

// classes lists those of the chosen images, unless they are the digits.
func (c *Chooser) classes() string {
	classes := c.Images.Data().Classes
	if classes == class.Digits || c.Images.Busy {
		return ""
	}
	return tr("%s classes: %s", words.Count(classes.Len()), widget.ListClasses(classes))
}

const kinds words.Phrase = "Yours may be IDX, CSV, stroke or NumPy files, " +
	"or a folder with a subfolder of pictures for each class, or a zip of one."

// notes says what was left out of the chosen images, and what they lack.
func (c *Chooser) notes() string {
	opened, _ := c.Images.Find(c.Images.Chosen())
	var sentences []string
	for _, note := range opened.Notes {
		sentences = append(sentences, words.Error(note))
	}
	return strings.Join(sentences, " ")
}

// status says which images are chosen, and how many they are.
func status(images *models.Images) string {
	data, chosen := images.Data(), images.Chosen()
	name := cmp.Or(chosen.Name, chosen.Address, "MNIST")
	train, test := words.Count(data.Source().Len(dataset.Train)), words.Count(data.Source().Len(dataset.Test))
	switch {
	case images.Busy:
		return tr("Reading the images: %d%%", 100*images.Progress.Done/max(images.Progress.Total, 1))
	case images.Missing():
		return tr("%s is not open. Images are never kept, so open them again.", name)
	case data.Whole:
		return tr("%s: %s to train on, and %s set aside to test.", name, train, test)
	}
	return tr("%s: %s to train on, and %s to test.", name, train, test)
}
