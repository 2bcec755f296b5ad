// Package class names the answers that a network can give, and turns them into its outputs and back.
//
// A network has one output for each class. Only for the ten digits it may instead have
// four, which spell the digit in binary (package digit).
package class

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
)

// The limits of a list of classes.
const (
	Most    = 1000
	MaxName = 100 // bytes
)

// Names is a list of classes, in which a class's index is its label. The zero value is the
// digits from 0 to 9. It is text inside, so two lists can be compared with ==.
type Names struct{ lines string }

// Digits is the classes of MNIST.
var Digits Names

const digitLines = "0\n1\n2\n3\n4\n5\n6\n7\n8\n9"

// New returns the list of these names, which must all differ.
func New(names ...string) (Names, error) {
	if len(names) == 0 || len(names) > Most {
		return Names{}, countError(len(names))
	}
	seen := map[string]bool{}
	for _, name := range names {
		if err := CheckName(name); err != nil {
			return Names{}, err
		}
		if seen[name] {
			return Names{}, fault.New("class-repeated", "two classes have the name %.40q", name)
		}
		seen[name] = true
	}
	return join(names), nil
}

func countError(count int) error {
	return fault.New("class-count", "there are %d classes, but there must be from 2 to %d", count, Most)
}

func join(names []string) Names {
	if lines := strings.Join(names, "\n"); lines != digitLines {
		return Names{lines}
	}
	return Digits
}

// CheckName says why some text cannot be the name of a class.
func CheckName(name string) error {
	switch {
	case strings.TrimSpace(name) == "":
		return fault.New("class-unnamed", "a class has no name")
	case len(name) > MaxName:
		return fault.New("class-name-long", "the name of the class %.40q is longer than %d bytes", name, MaxName)
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
		return fault.New("class-name-not-text", "the name of the class %.40q is not plain text on one line", name)
	}
	return nil
}

// Parse reads names that are separated by commas, or a JSON list of them, in which they may have commas.
func Parse(text string) (Names, error) {
	var names []string
	if json.Unmarshal([]byte(text), &names) == nil {
		return New(names...)
	}
	names = strings.Split(text, ",")
	for i, name := range names {
		names[i] = strings.TrimSpace(name)
	}
	return New(names...)
}

// Text returns the whole list as [Parse] reads it: with commas, unless those would change it.
func (n Names) Text() string {
	text := strings.Join(n.List(), ", ")
	if back, err := Parse(text); err == nil && back == n {
		return text
	}
	list, _ := n.MarshalJSON() // strings cannot fail
	return string(list)
}

// Numbered returns so many classes, named 0, 1, 2 and so on.
func Numbered(count int) Names {
	names := make([]string, count)
	for i := range names {
		names[i] = strconv.Itoa(i)
	}
	return join(names)
}

// Of returns a network's classes. If it does not name them, they are the numbers of its outputs,
// except that four sigmoids spell a digit in binary.
func Of(network *nn.Network) Names {
	a, outputs := network.Architecture(), network.Plan().Outputs()
	switch {
	case a.Classes != nil:
		return join(a.Classes)
	case outputs == digit.Count, outputs == digit.Bits && a.Loss != nn.CrossEntropy:
		return Digits
	}
	return Numbered(outputs)
}

// CheckNetwork says why a network cannot name the classes of pictures.
func CheckNetwork(network *nn.Network) error {
	return Of(network).Check(network.Plan(), network.Architecture().Loss)
}

// Len returns how many classes there are.
func (n Names) Len() int { return strings.Count(cmp.Or(n.lines, digitLines), "\n") + 1 }

// List returns the names in order.
func (n Names) List() []string { return strings.Split(cmp.Or(n.lines, digitLines), "\n") }

// Name returns the name of one class. For many, use List.
func (n Names) Name(label int) string { return n.List()[label] }

// Index returns the label of the class that has a name, or -1.
func (n Names) Index(name string) int { return slices.Index(n.List(), name) }

// AreCharacters reports whether every name is a single character, so that several in a row are text.
func (n Names) AreCharacters() bool {
	return !slices.ContainsFunc(n.List(), func(name string) bool { return utf8.RuneCountInString(name) > 1 })
}

// AreNumbers reports whether every name is a whole number, as where the classes have not been named.
func (n Names) AreNumbers() bool {
	return !slices.ContainsFunc(n.List(), func(name string) bool {
		_, err := strconv.Atoi(name)
		return err != nil
	})
}

// String lists the first few names, for a message.
func (n Names) String() string {
	const few = 10
	names := n.List()
	if len(names) > few {
		names = append(names[:few], "…")
	}
	return strings.Join(names, ", ")
}

// MarshalJSON writes a list of strings.
func (n Names) MarshalJSON() ([]byte, error) { return json.Marshal(n.List()) }

// UnmarshalJSON reads a list of strings, or null for the digits.
func (n *Names) UnmarshalJSON(text []byte) error {
	var names []string
	err := json.Unmarshal(text, &names)
	if *n = Digits; err == nil && names != nil {
		*n, err = New(names...)
	}
	return err
}

// Give makes these the classes of an architecture.
func (n Names) Give(a *nn.Architecture) {
	if a.Classes = nil; n != Digits {
		a.Classes = n.List()
	}
}

// Among returns the label that each class has in another list. It is an error if that lacks one of them.
func (n Names) Among(others Names) ([]int, error) {
	known := map[string]int{}
	for label, name := range others.List() {
		known[name] = label
	}
	var labels []int
	for _, name := range n.List() {
		label, ok := known[name]
		if !ok {
			return nil, fault.New("other-classes",
				"the images have the class %.40q, which the network does not know; its classes are %s", name, others)
		}
		labels = append(labels, label)
	}
	return labels, nil
}

// Check says why a network cannot name these classes.
func (n Names) Check(plan nn.Plan, loss nn.Loss) error {
	if n == Digits {
		return digit.Check(plan, loss)
	}
	if err := digit.CheckInput(plan, loss); err != nil {
		return err
	}
	if n.Len() > Most {
		return countError(n.Len())
	}
	if n.Len() < 2 {
		return fault.New("one-class", "there is only one class, %.40q, and a network needs two or more to tell apart", n.lines)
	}
	return n.CheckOutputs(plan.Outputs())
}

// CheckOutputs returns an error unless there is one output for each class.
func (n Names) CheckOutputs(outputs int) error {
	if outputs != n.Len() {
		return fault.New("outputs-not-classes", "the last layer has %d neurons, but there are %d classes (%s)",
			outputs, n.Len(), n)
	}
	return nil
}

// Encode sets target to the outputs that stand for a label.
func (n Names) Encode(target []float32, label int) {
	if n == Digits {
		digit.Encode(target, label)
		return
	}
	clear(target)
	target[label] = 1
}

// Decode returns the label that some outputs stand for.
func (n Names) Decode(outputs []float32) int {
	if n == Digits {
		return digit.Decode(outputs)
	}
	return max(slices.Index(outputs, slices.Max(outputs)), 0)
}

// Probabilities turns outputs into a number for each class. They sum to 1.
func (n Names) Probabilities(outputs []float32) []float32 {
	if n == Digits {
		p := digit.Probabilities(outputs)
		return p[:]
	}
	const least = 1e-30 // sigmoids can all be rounded to zero
	var sum float32
	for _, v := range outputs {
		sum += v + least
	}
	p := make([]float32, len(outputs))
	for i, v := range outputs {
		p[i] = (v + least) / sum
	}
	return p
}
