package symbols

import (
	"math"
	"slices"

	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/runs"
	"github.com/inkling-nn/inkling/web/tasks"
	"github.com/inkling-nn/inkling/web/words"
)

const (
	presetName = "few"
	imagesName = "Symbols" // in a run's label

	// A set of more images than handful has fewer epochs than the preset, so that it takes
	// about as long, but never fewer than fewestEpochs.
	handful      = 100
	fewestEpochs = 5
)

// Trainer makes networks of a set. Each is an ordinary run of the board, whose record has the set's digest.
type Trainer struct {
	Set *Set
	Err error // why the last training failed

	loop    tasks.Loop
	library *models.Library
	images  *models.Images
	board   *runs.Board

	preparing bool            // the images are on their way to the hub
	pupil     *models.Network // of the run that Train began, until its end has been dealt with
}

// NewTrainer returns the trainer of an empty set.
func NewTrainer(
	hub protocol.Caller, loop tasks.Loop, library *models.Library, images *models.Images, board *runs.Board,
) *Trainer {
	return &Trainer{Set: NewSet(hub, loop), loop: loop, library: library, images: images, board: board}
}

// Connect has the set kept in the browser's store. A network's images are then opened again after a reload,
// if the set is as it was, so that the other views can use them.
func (t *Trainer) Connect() {
	t.library.OnChange(func() { t.loop.Go(t.Update) }) // a run may end while another view is open
	t.Set.Connect(func() {
		lacksImages := func(n *models.Network) bool {
			if !isOurs(n) || n.Symbols != t.Set.Digest() {
				return false
			}
			_, opened := t.images.Find(runs.OriginOf(n.Run).Data)
			return !opened
		}
		if slices.ContainsFunc(t.library.All(), lacksImages) {
			_, _ = t.supply() // a view that needs them says that they are missing
		}
	})
}

func isOurs(n *models.Network) bool { return n.Symbols != "" && n.Run != nil }

// Network returns the newest network that has been trained here to its end, or nil.
func (t *Trainer) Network() *models.Network {
	for _, n := range slices.Backward(t.library.All()) {
		if isOurs(n) && n != t.pupil && !n.Run.Unfinished && n.HasWeights() {
			return n
		}
	}
	return nil
}

// Outdated reports whether the set has changed since the network was trained.
func (t *Trainer) Outdated() bool {
	n := t.Network()
	return n != nil && !t.Set.Loading() && n.Symbols != t.Set.Digest()
}

// Score returns how many examples were held out from the network, and how many of them it reads rightly.
// Both are 0 if there were none.
func (t *Trainer) Score() (right, held int) {
	n := t.Network()
	if n == nil || n.Run.Accuracy == nil || n.Run.Tests == nil {
		return 0, 0
	}
	return int(math.Round(*n.Run.Accuracy * float64(*n.Run.Tests))), *n.Run.Tests
}

// Busy reports whether a network is being trained.
func (t *Trainer) Busy() bool { return t.preparing || t.pupil != nil }

// Progress returns how far the training has come, from 0 to 1.
func (t *Trainer) Progress() float64 {
	if r := t.board.RunOf(t.pupil); r != nil && r.Progress.Total > 0 {
		return float64(r.Progress.Images) / float64(r.Progress.Total)
	}
	return 0
}

// Obstacle says what is missing before the set can be trained on, or nothing.
func (t *Trainer) Obstacle() string {
	classes := t.Set.Classes()
	if len(classes) < 2 {
		return words.Say("It needs two or more symbols to tell apart.")
	}
	if i := slices.IndexFunc(classes, func(c Class) bool { return len(c.Examples) == 0 }); i >= 0 {
		return words.Say("It needs a drawing of “%s” first.", classes[i].Name)
	}
	return t.board.RoomObstacle()
}

// Train begins a run on the set as it is now.
func (t *Trainer) Train() {
	if t.Busy() || t.Obstacle() != "" {
		return
	}
	t.preparing, t.Err = true, nil
	t.loop.Go(func() {
		t.Err = t.begin()
		t.preparing = false
	})
}

func (t *Trainer) begin() error {
	digest := t.Set.Digest()
	images, err := t.supply()
	if err != nil {
		return err
	}
	recipe, err := recipeFor(images.Data)
	if err != nil {
		return err
	}
	t.pupil = t.board.TrainAside(presetName, recipe, images, protocol.Record{Symbols: digest}).Network
	return nil
}

func (t *Trainer) supply() (models.Opened, error) {
	images, err := t.Set.Split()
	if err != nil {
		return models.Opened{}, err
	}
	return t.images.Supply(imagesName, images)
}

func recipeFor(data protocol.Data) (preset.Recipe, error) {
	recipe := runs.NewForm(presetName).Recipe()
	recipe.Samples = data.Train
	err := recipe.Fit(nil, data.Source())
	recipe.Epochs = min(recipe.Epochs, max(recipe.Epochs*handful/data.Train, fewestEpochs))
	return recipe, err
}

// Watch says whether the training is on screen, so that its progress is worth a render.
func (t *Trainer) Watch(watched bool) {
	if t.board.Watched = watched; watched {
		t.board.Prepare()
	}
}

// Offer returns what a figure gives to those that are linked to it.
func (t *Trainer) Offer() (offer protocol.Offer) {
	if n := t.Network(); n != nil && n.Loaded() {
		offer.Model = new(n.Info)
	}
	return offer
}

// Jobs names the legs that are going.
func (t *Trainer) Jobs() []string { return t.board.Jobs() }

// Stop gives up the training. The network before it stays.
func (t *Trainer) Stop() {
	if r := t.board.RunOf(t.pupil); r != nil {
		r.Steer(protocol.Stop)
	}
}

// Update deals with the end of a run. Call it before showing anything of the trainer.
func (t *Trainer) Update() {
	if d := t.library.Deleted(); d != nil && d.Elsewhere && t.wasReplaced(d.Network) {
		t.library.DismissDeletion()
	}
	if n := t.pupil; n != nil && !n.Training {
		t.pupil = nil
		t.ended(n)
	}
}

// wasReplaced reports whether a network went because another tab trained again, which is no news of a loss.
func (t *Trainer) wasReplaced(n *models.Network) bool {
	newest := t.Network()
	return isOurs(n) && !n.Renamed() && newest != nil && newest.Created > n.Created
}

func (t *Trainer) ended(n *models.Network) {
	r := t.board.RunOf(n)
	if r != nil && r.Phase() == runs.Finished {
		t.discardOlder(n)
		return
	}
	if r != nil {
		t.Err = r.Err()
	}
	if t.isSpare(n) {
		t.library.Discard(n)
	}
}

func (t *Trainer) discardOlder(newest *models.Network) {
	for _, n := range t.library.All() {
		if n == newest {
			return
		}
		if t.isSpare(n) {
			t.library.Discard(n)
		}
	}
}

// isSpare reports whether a network was trained here, and the user has made nothing of it:
// not renamed it, taught it, trained it further or chosen to start from it.
func (t *Trainer) isSpare(n *models.Network) bool {
	if !isOurs(n) || !t.library.CanDelete(n) {
		return false
	}
	_, start := t.board.Settings.Start()
	taught := slices.ContainsFunc(t.library.All(), func(other *models.Network) bool {
		return len(other.Undo) > 0 && other.Undo[0].Parent == n.Key
	})
	return !n.Renamed() && !taught && len(runs.OriginOf(n.Run).Legs) == 1 && n != start
}

// State is a figure's set and runs, as its session remembers them for the next view.
type State struct {
	Records []Record
	Opened  []models.Opened
	Board   runs.State
	Pupil   string // a network's key
}

// State returns what a figure would not want to lose.
func (t *Trainer) State() State {
	s := State{Records: t.Set.Records(), Opened: t.images.Opened(), Board: t.board.State()}
	if t.pupil != nil {
		s.Pupil = t.pupil.Key
	}
	return s
}

// Restore carries on from an earlier view. The library must have been restored first.
func (t *Trainer) Restore(s State) {
	t.Set.Restore(s.Records)
	t.images.Restore(s.Opened)
	t.board.Restore(s.Board)
	t.pupil = t.library.Find(s.Pupil)
}
