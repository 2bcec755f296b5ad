package models

import (
	"slices"
	"time"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/tasks"
)

// A network's first lesson makes a taught copy of it, and further lessons change that copy.

// Undo is what it takes to go back on a lesson.
type Undo struct {
	Before  protocol.ModelInfo // the weights without it
	Parent  string             // for a first lesson, the key of the network that was copied
	Drawing string             // the key of its drawing, if it was drawn
}

// Teaching reports whether a lesson is being learned.
func (l *Library) Teaching() bool { return l.teaching }

// CanTeach reports whether the current network can take a lesson now.
func (l *Library) CanTeach() bool { return !l.teaching && l.current.Loaded() && !l.current.Busy() }

// Teach has the current network learn that a frame is of a class. strokes are what the frame
// was made from, if it was drawn. It returns the taught weights. It does nothing unless CanTeach, and it blocks.
func (l *Library) Teach(frame *ink.Frame, strokes []ink.Stroke, label int) (protocol.ModelInfo, error) {
	if !l.CanTeach() {
		return protocol.ModelInfo{}, nil
	}
	pupil, before := l.current, l.current.Info
	lessons := append(slices.Clip(pupil.Lessons), protocol.Lesson{Frame: frame[:], Digit: label})
	defer l.Hold(before.ID)()
	after, err := l.learn(before, lessons)
	if err != nil {
		return protocol.ModelInfo{}, err
	}
	defer l.Adopt(after.ID)()
	if !l.Has(pupil) || pupil.Info.ID != before.ID {
		return protocol.ModelInfo{}, fault.New("changed-while-teaching",
			"the network was changed or deleted while it was learning")
	}

	taught, undo := pupil, Undo{Before: before}
	if len(pupil.Lessons) == 0 {
		undo.Parent = pupil.Key
		taught = l.Add(protocol.Record{Name: pupil.Name, Lessons: lessons, OwnImages: pupil.OwnImages || pupil.Linked})
	}
	if len(strokes) > 0 {
		drawing := protocol.Drawing{Created: time.Now().UnixMilli(), Digit: label, Strokes: strokes}
		if before.Classes != class.Digits {
			drawing.Label = before.Classes.Name(label)
		}
		undo.Drawing = l.addDrawing(drawing)
	}
	if l.current == pupil {
		l.current = taught
	}
	taught.Lessons, taught.Undo = lessons, append(taught.Undo, undo)
	l.Keep(taught, Weights{Model: after}, nil)
	return after, nil
}

func (l *Library) learn(model protocol.ModelInfo, lessons []protocol.Lesson) (protocol.ModelInfo, error) {
	var set dataset.Set
	for _, lesson := range lessons {
		set.Add(lesson.Frame, lesson.Digit)
	}
	l.teaching = true
	l.loop.Refresh()
	args := protocol.TeachArgs{JobArgs: protocol.JobArgs{Job: tasks.NewName(), Model: model.ID}, Labels: set.Labels}
	taught, _, err := protocol.Teach.CallWithBytes(l.hub, args, set.Pixels)
	l.teaching = false
	return taught, err
}

// LastLesson returns the current network's latest lesson, and its weights before that, if it was taught in this tab.
func (l *Library) LastLesson() (lesson protocol.Lesson, before protocol.ModelInfo, ok bool) {
	n := l.current
	if len(n.Undo) == 0 {
		return protocol.Lesson{}, protocol.ModelInfo{}, false
	}
	return n.Lessons[len(n.Lessons)-1], n.Undo[len(n.Undo)-1].Before, true
}

// CanUndoLesson reports whether the last lesson can be undone. A first lesson
// cannot once the network that it would lead back to has been deleted.
func (l *Library) CanUndoLesson() bool {
	n := l.current
	return !l.teaching && len(n.Undo) > 0 && (len(n.Lessons) > 1 || l.Find(n.Undo[0].Parent) != nil)
}

// UndoLesson takes back the current network's last lesson, and its drawing.
func (l *Library) UndoLesson() {
	if !l.CanUndoLesson() {
		return
	}
	n := l.current
	undo := n.Undo[len(n.Undo)-1]
	l.removeDrawing(undo.Drawing)
	if undo.Parent != "" {
		l.current = l.Find(undo.Parent)
		l.remove(n)
		l.changed()
		return
	}
	n.Lessons, n.Undo = n.Lessons[:len(n.Lessons)-1], n.Undo[:len(n.Undo)-1]
	l.Keep(n, Weights{Model: undo.Before}, nil)
}

// Drawings returns those of all lessons, oldest first.
func (l *Library) Drawings() []protocol.Drawing { return l.drawings }

// addDrawing lists a drawing under a new key, which it returns.
func (l *Library) addDrawing(d protocol.Drawing) string {
	d.Key = "drawing-" + tasks.NewName()
	l.drawings = append(l.drawings, d)
	l.sortByAge()
	if l.store != nil {
		l.store.newDrawings[d.Key] = true
	}
	return d.Key
}

func (l *Library) removeDrawing(key string) {
	if key != "" {
		l.drawings = slices.DeleteFunc(slices.Clone(l.drawings), func(d protocol.Drawing) bool { return d.Key == key })
		l.forget(key)
	}
}
