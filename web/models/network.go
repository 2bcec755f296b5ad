package models

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/words"
	"github.com/inkling-nn/inkling/weights"
)

// Network is one that the user can choose. Anyone may read its fields, and only its
// [Library] changes them. The hub has its weights.
type Network struct {
	protocol.Record // what is saved of it, or is to be

	// Info is the weights that it reads with. They are those of Kept, except during
	// training, and have no ID until the network is loaded.
	Info protocol.ModelInfo
	Kept Weights // the weights that Record describes

	Shipped   bool // it comes with Inkling, and its key is its name
	Linked    bool // its weights are another figure's
	Training  bool // its weights are still changing
	Elsewhere bool // another tab is training it

	Unsaved Changes
	Undo    []Undo // for each lesson taught in this tab, oldest first

	refused bool    // the store has failed to take its latest changes
	refusal refusal // of its weights, if they are among those
}

// Weights are a model in the hub, and the trainer's memory if they are a checkpoint.
type Weights struct {
	Model  protocol.ModelInfo
	Memory string
}

// Changes says which parts of a network the store has yet to get.
type Changes struct {
	Weights bool
	Name    bool
	Charted bool
	Results bool // its run or its accuracy, with the same weights
}

// MaxName is the length of the longest name, in bytes.
const MaxName = 240

// Loaded reports whether the hub has the network's weights.
func (n *Network) Loaded() bool { return n.Info.ID != "" }

// HasWeights reports whether the network is loaded, or can be. One that has only just
// begun to train has none, and nor has one that a linked figure has yet to train.
func (n *Network) HasWeights() bool { return n.Loaded() || n.Revision > 0 || n.Address != "" }

// Busy reports whether any tab is training the network.
func (n *Network) Busy() bool { return n.Training || n.Elsewhere }

// Interrupted reports whether the network's run was cut off, and is still on the charts to be resumed.
func (n *Network) Interrupted() bool {
	return n.Run != nil && n.Run.Unfinished && n.Charted && !n.Busy() && n.HasWeights()
}

// AtRisk reports whether a reload would lose something of the network, because the store has refused it.
func (n *Network) AtRisk() bool { return n.refused }

// Source names the network's present weights in a way that outlasts this tab.
func (n *Network) Source() protocol.Source {
	return protocol.Source{Name: n.Label(), Address: n.Address, Digest: n.Digest}
}

// Scored returns which of some images it is fair to score the network on: only
// the test part, if it may have learned from the rest.
func (n *Network) Scored(data protocol.Data) protocol.Data {
	data.Whole = data.Whole && !n.OwnImages && !n.Linked
	return data
}

// The names that Inkling gives are stored in English, and shown in the page's language.
const runName words.Phrase = "Yours: run %s (%s)"

func shippedName(key string) words.Phrase {
	if key == weights.Reader {
		return "Pretrained reader"
	}
	return "Classic 784-30-10"
}

// RunName returns the first name of the network that a run makes.
func RunName(number int, preset string) string {
	return fmt.Sprintf(string(runName), fmt.Sprint(number), preset)
}

// Title returns the network's name, as the page shows it.
func (n *Network) Title() string {
	for _, key := range weights.Names {
		if rest, ok := strings.CutPrefix(n.Name, string(shippedName(key))); ok {
			return words.Say(shippedName(key)) + rest
		}
	}
	if number, preset, rest, ok := parseRunName(n.Name); ok {
		return words.Say(runName, number, preset) + rest
	}
	return n.Name
}

// Renamed reports whether the network has another name than its run gave it.
func (n *Network) Renamed() bool {
	_, _, rest, ok := parseRunName(n.Name)
	return !ok || rest != ""
}

func parseRunName(name string) (number, preset, rest string, ok bool) {
	start, _, _ := strings.Cut(string(runName), "%s")
	rest, begins := strings.CutPrefix(name, start)
	number, rest, opens := strings.Cut(rest, " (")
	preset, rest, closes := strings.Cut(rest, ")")
	return number, preset, rest, begins && opens && closes
}

// Label is the title, and how many lessons the network has had.
func (n *Network) Label() string {
	if len(n.Lessons) == 0 {
		return n.Title()
	}
	return n.Title() + " + " + words.Plural(len(n.Lessons), "%s lesson", "%s lessons")
}

// FileName returns the words of a network's label, joined by hyphens, as the name of a file.
func FileName(label, extension string) string {
	between := func(r rune) bool { return r <= ' ' || strings.ContainsRune(`+:()"\/<>|?*`, r) }
	name := strings.Trim(strings.Join(strings.FieldsFunc(label, between), "-"), ".")
	return cmp.Or(name, "network") + extension
}
