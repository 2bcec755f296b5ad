package symbols

import (
	"bytes"

	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/web/protocol"
)

// The limits of opening files.
const (
	MostMegabytes = 20 // in a stroke file
	mostProblems  = 5  // that are told; the rest are only counted
	mostBadLines  = 1000
)

// Opening is how the adding of some files stands.
type Opening struct {
	Label       string // of the class that pictures go to; empty for stroke files
	Busy        bool
	Done, Files int

	Added, Repeats int     // examples
	Problems       []error // the first few
	Untold         int     // how many more problems there were

	records []Record // that it has added
}

// Opening returns the latest adding of files, or nil.
func (s *Set) Opening() *Opening { return s.opening }

// Merge adds the examples of the stroke files that were chosen in the input that has a hook.
func (s *Set) Merge(hook string) { s.open(hook, "", s.mergeFile) }

// AddPictures adds the pictures that were chosen in the input that has a hook to a class.
func (s *Set) AddPictures(hook, label string) { s.open(hook, label, s.addPicture) }

// open adds files one by one. A bad one costs only itself, and one Undo takes them all back.
func (s *Set) open(hook, label string, add func(*Opening, protocol.HeldFile) error) {
	o := &Opening{Label: label, Busy: true}
	s.opening = o
	s.loop.Go(func() {
		files, err := protocol.ListChosen.Call(s.hub, hook)
		o.note(err)
		o.Files = len(files)
		for _, file := range files {
			if err := add(o, file); err != nil {
				o.note(inFile(file, err))
			}
			o.Done++
			s.loop.Refresh()
		}
		o.Busy = false
		if o.Added > 0 {
			s.last = &Change{Action: Opened, Label: label, added: o.records}
		}
	})
}

func inFile(file protocol.HeldFile, err error) error {
	return fault.New("in-symbol-file", "%.60s: %w", file.Name, err)
}

func (o *Opening) note(err error) {
	switch {
	case err == nil:
	case len(o.Problems) < mostProblems:
		o.Problems = append(o.Problems, err)
	default:
		o.Untold++
	}
}

func (s *Set) take(o *Opening, b *batch) {
	o.records = append(o.records, b.records...)
	o.Added += b.examples
	o.Repeats += b.repeats
	s.apply(b.records, nil)
}

func (s *Set) addPicture(o *Opening, file protocol.HeldFile) error {
	if s.Len() >= MostExamples {
		return errFull()
	}
	example, err := s.picture(o.Label, protocol.TakePicture, file.ID)
	if err != nil {
		return err
	}
	b := s.newBatch()
	defer s.take(o, b)
	return b.addExample(example)
}

func (s *Set) mergeFile(o *Opening, file protocol.HeldFile) error {
	if file.Size > MostMegabytes<<20 {
		return fault.New("stroke-file-large", "it is larger than %d MB, which is the most", MostMegabytes)
	}
	_, text, err := protocol.TakeFile.CallWithBytes(s.hub, file.ID, nil)
	if err != nil {
		return err
	}
	if bytes.IndexByte(text, 0) >= 0 || !bytes.Contains(text, []byte(`"strokes"`)) {
		return fault.New("not-stroke-file", "this is not a stroke file, or it has no drawings")
	}
	b := s.newBatch()
	defer s.take(o, b)
	number, bad := 0, 0
	for line := range bytes.Lines(bytes.TrimPrefix(text, []byte("\ufeff"))) {
		number++
		if len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		example, err := parseLine(line)
		if err == nil {
			err = b.addExample(example)
		}
		if err == nil {
			continue
		}
		bad++
		if b.examples >= b.room || bad == mostBadLines {
			return fault.New("rest-left-out", "line %d and all after it were left out: %w", number, err)
		}
		o.note(inFile(file, fault.New("in-line", "line %d: %w", number, err)))
	}
	return nil
}
