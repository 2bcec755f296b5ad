package ui

import (
	"slices"

	"github.com/inkling-nn/inkling/web/protocol"
)

// savedModel is a model as it is remembered. The hub has its weights.
type savedModel struct {
	Key, Name, Source string
	Info              protocol.ModelInfo
	Revision          int
	Earlier           []*lesson
	Lesson            *lesson
	Before            *savedModel // the model without that lesson
}

func saveModel(m *model) *savedModel {
	if m == nil {
		return nil
	}
	return &savedModel{m.key, m.name, m.source, m.info, m.revision, m.earlier, m.lesson, saveModel(m.before)}
}

func (s *shared) restoreModel(saved *savedModel) *model {
	if saved == nil {
		return nil
	}
	if m := s.find(saved.Key); m != nil {
		m.info = saved.Info
		return m
	}
	return &model{
		key: saved.Key, name: saved.Name, source: saved.Source, info: saved.Info, keeping: keeping{revision: saved.Revision},
		earlier: saved.Earlier, lesson: saved.Lesson, before: s.restoreModel(saved.Before),
	}
}

func (s *shared) modelMemory() memory {
	list := kept[[]*savedModel]{
		save: func() (saved []*savedModel) {
			for _, m := range s.models {
				saved = append(saved, saveModel(m))
			}
			return saved
		},
		restore: func(saved []*savedModel) {
			for _, m := range saved {
				s.list(s.restoreModel(m))
			}
		},
	}
	return memory{list, kept[string]{func() string { return s.current.key }, func(key string) { s.current = s.find(key) }}}
}

// find returns the listed model that has this key, or nil.
func (s *shared) find(key string) *model {
	if i := slices.IndexFunc(s.models, func(m *model) bool { return m.key == key }); i >= 0 {
		return s.models[i]
	}
	return nil
}
