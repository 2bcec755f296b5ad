package symbols

import (
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/fault"
)

// The limits of a set.
const (
	MostClasses  = 100
	MostExamples = 5000
)

// Action is a kind of change.
type Action int

// The actions.
const (
	Named Action = iota
	Added
	Opened // examples have come from files
	Renamed
	Joined // a class has been given the name of another
	DeletedClass
	DeletedExample
)

// Change is the last thing that the user did to the set.
type Change struct {
	Action  Action
	Label   string // of the class that it was done to
	NewName string

	added, removed []Record
}

// Last returns the change that Undo would take back, or nil.
func (s *Set) Last() *Change { return s.last }

// Undo takes back the last change.
func (s *Set) Undo() {
	if change := s.last; change != nil {
		s.last = nil
		s.apply(change.removed, change.added)
	}
	if s.opening != nil && !s.opening.Busy {
		s.opening = nil
	}
}

// Dismiss makes the last change final.
func (s *Set) Dismiss() { s.last = nil }

func (s *Set) commit(change Change) {
	s.last = &change
	s.apply(change.added, change.removed)
}

// AddClass adds a class with no examples.
func (s *Set) AddClass(name string) error {
	name = strings.TrimSpace(name)
	if name == "" {
		return fault.New("type-a-name", "type a name first")
	}
	if s.hasClass(name) {
		return fault.New("symbol-exists", "there is already a symbol called %.40q", name)
	}
	b := s.newBatch()
	if err := b.addClass(name); err != nil {
		return err
	}
	s.commit(Change{Action: Named, Label: name, added: b.records})
	return nil
}

// Author takes a figure's classes attribute, which is names separated by commas. It adds those that the attribute
// did not have before, and removes those that it has lost, unless the reader has drawn them.
func (s *Set) Author(now, before string) error {
	names, err := parseNames(now)
	if err != nil {
		return err
	}
	earlier, _ := parseNames(before) // a bad list added nothing
	b := s.newBatch()
	for _, name := range names {
		if slices.Contains(earlier, name) {
			continue
		}
		if err := b.addClass(name); err != nil {
			return err
		}
	}
	var removed []Record
	for _, c := range s.classes {
		if len(c.Examples) == 0 && slices.Contains(earlier, c.Name) && !slices.Contains(names, c.Name) {
			removed = append(removed, s.recordsOf(c.Name)...)
		}
	}
	s.apply(b.records, removed)
	return nil
}

func parseNames(text string) ([]string, error) {
	if strings.TrimSpace(text) == "" {
		return nil, nil
	}
	names, err := class.Parse(text)
	if err != nil {
		return nil, err
	}
	if names.Len() > MostClasses {
		return nil, errNoRoomFor(names.Name(MostClasses))
	}
	return names.List(), nil
}

// Rename gives a class another name. If that is the name of another class, the two become one.
func (s *Set) Rename(name, newName string) error {
	newName = strings.TrimSpace(newName)
	if err := class.CheckName(newName); err != nil || newName == name || !s.hasClass(name) {
		return err
	}
	change := Change{Action: Renamed, Label: name, NewName: newName, removed: s.recordsOf(name)}
	if s.hasClass(newName) {
		change.Action = Joined
	}
	for _, r := range change.removed {
		r.Label = newName
		if r = keyed(r); !s.has(r.Key) {
			change.added = append(change.added, r)
		}
	}
	s.commit(change)
	return nil
}

// DeleteClass deletes a class and its examples.
func (s *Set) DeleteClass(name string) {
	if s.hasClass(name) {
		s.commit(Change{Action: DeletedClass, Label: name, removed: s.recordsOf(name)})
	}
}

// DeleteExample deletes one example.
func (s *Set) DeleteExample(example Record) {
	if s.has(example.Key) {
		s.commit(Change{Action: DeletedExample, Label: example.Label, removed: []Record{example}})
	}
}

func (s *Set) recordsOf(name string) []Record {
	return slices.DeleteFunc(s.Records(), func(r Record) bool { return r.Label != name })
}

// Add adds an example that [Drawn] or [Framed] has made.
func (s *Set) Add(example Record) error {
	b := s.newBatch()
	if err := b.addExample(example); err != nil {
		return err
	}
	if b.repeats > 0 {
		return fault.New("example-exists", "%.40q has that very example already; draw it afresh", example.Label)
	}
	s.commit(Change{Action: Added, Label: example.Label, added: b.records})
	return nil
}

// batch is records that are about to be added together. It keeps the set within its limits.
type batch struct {
	set     *Set
	records []Record
	keys    map[string]bool // of those records
	classes map[string]bool // of the set and the batch
	room    int             // for more examples

	examples, repeats int // that it has taken, and that it has left out as being there already
}

func (s *Set) newBatch() *batch {
	b := &batch{set: s, keys: map[string]bool{}, classes: map[string]bool{}, room: MostExamples - s.Len()}
	for _, c := range s.classes {
		b.classes[c.Name] = true
	}
	return b
}

func (b *batch) add(r Record) {
	r.Created = b.set.now()
	b.records, b.keys[r.Key] = append(b.records, r), true
}

func (b *batch) addClass(name string) error {
	if b.classes[name] {
		return nil
	}
	if err := class.CheckName(name); err != nil {
		return err
	}
	if len(b.classes) >= MostClasses {
		return errNoRoomFor(name)
	}
	b.classes[name] = true
	b.add(keyed(Record{Label: name}))
	return nil
}

func (b *batch) addExample(example Record) error {
	example = keyed(example)
	if b.keys[example.Key] || b.set.has(example.Key) {
		b.repeats++
		return nil
	}
	if b.examples >= b.room {
		return errFull()
	}
	if err := b.addClass(example.Label); err != nil {
		return err
	}
	b.examples++
	b.add(example)
	return nil
}

func errNoRoomFor(name string) error {
	return fault.New("too-many-symbols", "there is no room for %.40q: a set may have %d symbols", name, MostClasses)
}

func errFull() error {
	return fault.New("too-many-examples", "the set is full: it may have %d examples", MostExamples)
}
