package npy

import (
	"slices"
	"strconv"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/dataset/label"
	"github.com/inkling-nn/inkling/nn/fault"
)

// Labels reads an array with a number or a name in each row, or one whose rows are one-hot.
func (a *Array) Labels() (*label.List, error) {
	if a.Rows > dataset.MaxImages {
		return nil, dataset.TooMany(dataset.MaxImages)
	}
	var list label.List
	var err error
	switch {
	case len(a.shape) == 0:
		err = a.plainLabels(&list)
	case len(a.shape) == 1 && a.shape[0] <= class.Most && !a.element.isText():
		err = a.oneHotLabels(&list)
	default:
		err = a.WrongShape()
	}
	if err != nil {
		return nil, err
	}
	return &list, a.end()
}

func (a *Array) plainLabels(list *label.List) error {
	return a.blocks(a.Rows, func(block []byte) error {
		for raw := range slices.Chunk(block, a.element.size) {
			if err := list.Add(a.element.text(raw)); err != nil {
				return err
			}
		}
		return nil
	})
}

func (a *Array) oneHotLabels(list *label.List) error {
	notOneHot := fault.New("npy-not-one-hot", "the labels have several columns, but not a single 1 in each row")
	width, at := a.shape[0], 0
	hot := slices.Repeat([]int{-1}, a.Rows)
	err := a.blocks(a.Rows*width, func(block []byte) error {
		for raw := range slices.Chunk(block, a.element.size) {
			row, column := at/width, at%width
			if a.fortran {
				row, column = at%a.Rows, at/a.Rows
			}
			at++
			if v := a.element.number(raw); v == 1 && hot[row] < 0 {
				hot[row] = column
			} else if v != 0 {
				return notOneHot
			}
		}
		return nil
	})
	if err == nil && slices.Contains(hot, -1) {
		return notOneHot
	}
	for row := 0; row < a.Rows && err == nil; row++ {
		err = list.Add(strconv.Itoa(hot[row]))
	}
	return err
}
