// Package images lets the user choose the images to train and score on.
package images

import (
	"cmp"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/words"
)

var tr = words.Say

// Chooser opens the user's own images, in place of MNIST.
type Chooser struct{ Images *models.Images }

func (c *Chooser) isMNIST() bool { return c.Images.Chosen() == protocol.Source{} }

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
