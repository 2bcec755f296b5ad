package ui

import (
	"slices"

	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/store"
)

// This file keeps the app's models and drawings in the browser. A figure keeps nothing.

// keeping is a model's place in the store.
type keeping struct {
	revision int        // of its record; 0 if it has none
	run      *store.Run // as of the weights last kept
	charted  bool
	unsaved  string // the id of weights that are yet to be written
	saves    latest
	deleted  bool
	replaces *model // whose record is to go, once this one is safely written
}

// store makes a request of the store. If that fails, the page goes on, and says that nothing will be kept.
func (s *shared) store(op string, args any) {
	if s.keeps {
		s.edits++
		s.background(func() {
			if _, err := s.hub.Call(op, args, nil, nil); err != nil && op != "choose" {
				s.unkept = err
			}
		})
	}
}

// keep writes a model's record, with the weights that have this id.
func (s *shared) keep(m *model, weights string) {
	if m.unsaved = weights; !s.keeps {
		return
	}
	m.saves.request(s, func() {
		for !m.deleted {
			record := store.Model{Key: m.key, Revision: m.revision, Name: m.title(), Layers: m.info.Layers, Run: m.run, Charted: m.charted}
			for _, l := range m.lessons() {
				record.Lessons = append(record.Lessons, l.Lesson)
			}
			var revision int
			if revision, _, s.unkept = callHub[int](s.hub, "storeModel", map[string]any{"record": record, "model": m.unsaved}, nil, nil); s.unkept != nil {
				return
			}
			s.edits++
			if m.revision = revision; revision > 0 {
				if m.replaces != nil && !m.deleted {
					s.forget(m.replaces)
					m.replaces = nil
				}
				return
			}
			m.key = newName() // another tab has written the old one
			s.noteChoice()
		}
	})
}

// forget deletes a model's record.
func (s *shared) forget(m *model) {
	m.deleted, m.revision = true, 0
	s.store("forget", m.key)
}

func (s *shared) rename(m *model, name string) {
	m.name = name
	s.store("amendModel", map[string]any{"key": m.key, "name": name})
}

func (s *shared) setCharted(m *model, charted bool) {
	m.charted = charted
	s.store("amendModel", map[string]any{"key": m.key, "charted": charted})
}

// noteChoice has this tab come back to the current model after a reload.
func (s *shared) noteChoice() {
	if s.noted != s.current.key {
		s.noted = s.current.key
		s.store("choose", s.noted)
	}
}

// recall lists what is in the store, where other tabs write too. It returns the model that this tab had chosen, or nil.
func (s *shared) recall() *model {
	var contents store.Contents
	for edits := -1; edits != s.edits; { // until this tab has changed nothing meanwhile
		edits = s.edits
		var err error
		if contents, _, err = callHub[store.Contents](s.hub, "recall", nil, nil, nil); err != nil {
			s.unkept = err
			return nil
		}
	}
	s.drawings = contents.Drawings
	for _, record := range contents.Models {
		m := s.find(record.Key)
		if m == nil {
			m = &model{key: record.Key}
			s.list(m)
		}
		if m.training || m.saves.running {
			continue
		}
		if m.revision != record.Revision {
			m.revision, m.source, m.info, m.before, m.lesson, m.earlier = record.Revision, "stored:"+m.key, protocol.ModelInfo{Layers: record.Layers}, nil, nil, nil
			for _, l := range record.Lessons {
				m.earlier = append(m.earlier, &lesson{Lesson: l})
			}
			m.run = nil
		}
		if m.name, m.charted = record.Name, record.Charted; m.run == nil {
			m.run = record.Run
		}
	}
	return s.find(contents.Current)
}

func (s *shared) keepDrawing(d store.Drawing) {
	s.drawings = append(s.drawings, d)
	s.store("storeDrawing", d)
}

func (s *shared) forgetDrawing(key string) {
	s.drawings = slices.DeleteFunc(s.drawings, func(d store.Drawing) bool { return d.Key == key })
	s.store("forget", key)
}

// abandon leaves a model's unfinished run as it is, as though it had been stopped.
func (s *shared) abandon(m *model) {
	if m.run != nil {
		m.run.Unfinished = false
		s.store("amendModel", map[string]any{"key": m.key, "revision": m.revision, "run": m.run})
	}
}

// interrupted returns a model whose run was cut off by a reload, or nil.
func (s *shared) interrupted() *model {
	for _, m := range slices.Backward(s.models) {
		if m.run != nil && m.run.Unfinished && m.charted && !m.training {
			return m
		}
	}
	return nil
}
