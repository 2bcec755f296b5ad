// Package symbols decides what the Symbols view and figure do. A [Set] is the user's classes and their
// examples, and a [Trainer] makes a network of it. Neither knows of the browser. Package web/ui/symbols shows them.
package symbols

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"sort"
	"time"

	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/tasks"
)

// Record is a class or an example. An example names its class, and a record's key follows from its
// contents. So two tabs or files that have the same class or drawing agree on it with no more ado.
type Record = protocol.SymbolRecord

// Set is classes and their examples. A method changes it at once, and the store catches up (sync.go).
type Set struct {
	hub  protocol.Caller
	loop tasks.Loop

	records map[string]Record // by key
	latest  int64             // when the newest was created

	// These follow from the records.
	classes []Class
	digest  string
	frames  map[string]*ink.Frame // of the examples that have been framed, by key

	last    *Change
	opening *Opening
	store   *store // nil in a figure, which keeps nothing
}

// Class is a name and its examples, oldest first.
type Class struct {
	Name     string
	Examples []Record
}

// NewSet returns an empty set, which keeps nothing until [Set.Connect] is called.
func NewSet(hub protocol.Caller, loop tasks.Loop) *Set {
	return &Set{hub: hub, loop: loop, records: map[string]Record{}, frames: map[string]*ink.Frame{}}
}

// Classes returns the classes, oldest first.
func (s *Set) Classes() []Class { return s.classes }

// Len returns how many examples there are in all.
func (s *Set) Len() (examples int) {
	for _, c := range s.classes {
		examples += len(c.Examples)
	}
	return examples
}

// Digest is the same for two sets only if they have the same classes and examples.
func (s *Set) Digest() string { return s.digest }

// Records returns all that the set has, oldest first.
func (s *Set) Records() []Record {
	records := slices.Collect(maps.Values(s.records))
	sort.SliceStable(records, func(i, j int) bool {
		a, b := records[i], records[j]
		return cmp.Or(cmp.Compare(a.Created, b.Created), cmp.Compare(a.Key, b.Key)) < 0
	})
	return records
}

// Restore takes up the records of a figure's earlier view.
func (s *Set) Restore(records []Record) {
	clear(s.records)
	s.apply(records, nil)
}

func (s *Set) has(key string) bool {
	_, ok := s.records[key]
	return ok
}

func (s *Set) hasClass(name string) bool {
	return slices.ContainsFunc(s.classes, func(c Class) bool { return c.Name == name })
}

func isExample(r Record) bool { return r.Strokes != nil || r.Pixels != nil }

// keyed returns a record with the key that its contents give it.
func keyed(r Record) Record {
	h := fnv.New128a()
	_, _ = fmt.Fprintf(h, "%s\n%s\n%s", r.Label, r.Strokes, r.Pixels)
	r.Key = fmt.Sprintf("%x", h.Sum(nil))
	return r
}

// now returns the time for a new record, which is later than that of every other.
func (s *Set) now() int64 {
	s.latest = max(s.latest+1, time.Now().UnixMilli())
	return s.latest
}

// apply adds some records and removes others, and has that saved.
func (s *Set) apply(added, removed []Record) {
	for _, r := range removed {
		delete(s.records, r.Key)
	}
	for _, r := range added {
		s.records[r.Key] = r
	}
	s.save(slices.Concat(added, removed))
	s.arrange()
}

// arrange sorts the records into classes. An example whose class another tab has deleted meanwhile keeps it alive.
func (s *Set) arrange() {
	s.classes = nil
	index := map[string]int{}
	for _, r := range s.Records() {
		i, known := index[r.Label]
		if !known {
			i = len(s.classes)
			index[r.Label] = i
			s.classes = append(s.classes, Class{Name: r.Label})
		}
		if isExample(r) {
			s.classes[i].Examples = append(s.classes[i].Examples, r)
		}
		s.latest = max(s.latest, r.Created)
	}
	h := fnv.New64a()
	_, _ = fmt.Fprint(h, slices.Sorted(maps.Keys(s.records)))
	s.digest = fmt.Sprintf("%x", h.Sum64())
	maps.DeleteFunc(s.frames, func(key string, _ *ink.Frame) bool { return !s.has(key) })
	s.loop.Refresh()
}
