package experiment

import (
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/preset"
)

// Past is the training that a network has had so far. The zero value is none.
type Past struct {
	// History is its epochs. The last Done of them belong to the recipe at hand, which is then
	// being resumed. The others came before, and their number is added to the recipe's
	// seed, so that a network that is trained further sees its images in a new order.
	History []Epoch
	Done    int

	// Memory is the trainer's state after the last of them, from [Observer.Checkpoint].
	// With it, a resumed run ends exactly as an unbroken one. It may be nil.
	Memory []byte
}

// Check says whether the recipe can go on from here.
func (p Past) Check(recipe preset.Recipe) error {
	if most := min(len(p.History), recipe.Epochs); p.Done < 0 || p.Done > most {
		return fault.New("cannot-resume", "the run cannot resume after epoch %d: it has had at most %d", p.Done, most)
	}
	return nil
}

// Result returns the result of a run that gets no further.
func (p Past) Result() Result {
	result := Result{History: append([]Epoch{}, p.History...)}
	if len(p.History) > 0 {
		result.Warning = p.History[len(p.History)-1].Warning
	}
	return result
}

// Progress returns how far the recipe has come, if it trains on so many images.
func (p Past) Progress(recipe preset.Recipe, images int) Progress {
	steps := (images + recipe.Batch - 1) / recipe.Batch
	progress := Progress{Images: p.Done * images, Total: recipe.Epochs * images, Steps: p.Done * steps}
	if p.Done > 0 {
		progress.Loss = p.History[len(p.History)-1].Loss
	}
	return progress
}
