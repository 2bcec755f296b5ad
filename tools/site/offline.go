package main

import (
	"encoding/json"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/preset"
)

// offlineList is what the app keeps a copy of, in this order (web/static/assets/page/offline.js).
// Assets are named from their folder, and the packed ones without .bin.
type offlineList struct {
	Small  []string `json:"small"`
	First  []string `json:"first"` // that the first answer needs
	Pages  []string `json:"pages"` // outside assets/
	Rest   []string `json:"rest"`
	Shards []string `json:"shards"`
}

func (s site) addOfflineList() (err error) {
	list := offlineList{First: []string{"app.wasm", "reader.safetensors"}}
	for _, file := range slices.Sorted(maps.Keys(s)) {
		name, isAsset := strings.CutPrefix(file, "assets/")
		name, isPacked := strings.CutSuffix(name, ".bin")
		switch {
		case path.Ext(file) == ".html" && !isAsset, file == "inkling.js":
			list.Pages = append(list.Pages, file)
		case !isAsset, slices.Contains(list.First, name):
		case name == "pad.wasm": // Ebiten is kept only once it has been used
		case isPacked:
			list.Rest = append(list.Rest, name)
		default:
			list.Small = append(list.Small, name)
		}
	}
	if list.Shards, err = defaultShards(); err != nil {
		return err
	}
	s["assets/files.json"], err = json.Marshal(list)
	return err
}

// defaultShards names the shards that the default recipe trains, validates and tests on.
// Teaching needs the first of the training images, and the test images, which are among them.
func defaultShards() (names []string, err error) {
	recipe, err := preset.Parse(nil)
	if err != nil {
		return nil, err
	}
	spans, err := dataset.Spans(&dataset.Sharded{}, recipe.Samples, !recipe.AtEndOnly)
	for _, span := range spans {
		names = append(names, span.Shards()...)
	}
	return names, err
}
