package ui

import "github.com/inkling-nn/inkling/nn/dataset"

// album pages through a choice of images.
type album struct {
	images   dataset.Set
	listed   []int // indices in images
	page     int
	pictures map[int]*bitmap
}

// Pager turns the pages of an album.
type Pager struct{ Album *album }

const pageSize = 24

func (a *album) fill(images dataset.Set) { a.images, a.pictures = images, map[int]*bitmap{} }

func (a *album) onPage() []int {
	return a.listed[min(a.page*pageSize, len(a.listed)):min((a.page+1)*pageSize, len(a.listed))]
}

func (a *album) picture(i int) *bitmap {
	if a.pictures[i] == nil {
		a.pictures[i] = digitBitmap(a.images.Image(i))
	}
	return a.pictures[i]
}
