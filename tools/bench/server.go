package main

import (
	"cmp"
	"compress/gzip"
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/dataset/files"
	"github.com/inkling-nn/inkling/tools/internal/mnist"
)

// fashionFolder is where Debian's dataset-fashion-mnist puts its files.
var fashionFolder = cmp.Or(os.Getenv("FASHION"), "/usr/share/datasets/fashion-mnist")

var sources = map[string]func() (dataset.Loaded, error){
	"mnist":   mnist.Load,
	"watched": mnist.Load, // whose workers report their memory
	"fashion": sync.OnceValues(func() (dataset.Loaded, error) {
		data, err := files.ReadFolder(os.DirFS(fashionFolder))
		return data.Loaded, err
	}),
}

// reportMemory makes a worker broadcast the size of its memory whenever it sends a message.
const reportMemory = `{
	const { instantiate } = WebAssembly, { postMessage } = MessagePort.prototype, channel = new BroadcastChannel("memory");
	let memory;
	WebAssembly.instantiate = (...args) => instantiate(...args).then((instance) => ((memory = instance.exports.mem), instance));
	MessagePort.prototype.postMessage = function (...args) { channel.postMessage(memory?.buffer.byteLength ?? 0); postMessage.apply(this, args); };
}`

// newServer serves the site under /mnist/, and again under /fashion/ with other
// images in its shards. Each has this folder inside it as bench/.
// The site is also under /ebiten/, and without Ebiten under /plain/.
func newServer(scratch string) *httptest.Server {
	mux := http.NewServeMux()
	for name, load := range sources {
		root := "/" + name + "/"
		mux.Handle(root, http.StripPrefix(root, http.FileServer(http.Dir("dist"))))
		mux.Handle(root+"bench/", http.StripPrefix(root+"bench/", http.FileServer(http.Dir("tools/bench"))))
		mux.HandleFunc(root+"bench/blank.html", func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("<!doctype html>")) })
		mux.HandleFunc(root+"bench/test-images", func(w http.ResponseWriter, _ *http.Request) {
			test := must(load())[dataset.Test]
			_, _ = w.Write(labelsAndPixels(test))
		})
	}
	mux.Handle("/files/", http.StripPrefix("/files/", http.FileServer(http.Dir(scratch))))
	mux.Handle("/idx/", http.StripPrefix("/idx/", http.FileServer(http.Dir(must(mnist.Dir())))))
	mux.HandleFunc("/watched/assets/"+filepath.Base(must(filepath.Glob("dist/assets/*"))[0])+"/worker.js", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/javascript")
		_, _ = w.Write(append([]byte(reportMemory), must(os.ReadFile("dist"+strings.TrimPrefix(r.URL.Path, "/watched")))...))
	})
	mux.Handle("/ebiten/", http.StripPrefix("/ebiten/", http.FileServer(http.Dir("dist"))))
	mux.Handle("/plain/", http.StripPrefix("/plain/", http.FileServer(http.Dir("dist"))))
	mux.HandleFunc("/plain/assets/{hash}/pad.wasm.bin", http.NotFound)
	mux.HandleFunc("/fashion/data/{file}", func(w http.ResponseWriter, r *http.Request) {
		for part, set := range must(sources["fashion"]()) {
			for i := 0; i < set.Len(); i += dataset.ShardSize {
				if r.PathValue("file") == "mnist-"+dataset.ShardName(part, i)+".bin" {
					packed := must(gzip.NewWriterLevel(w, gzip.NoCompression))
					_, err := packed.Write(set.Shard(i))
					check(errors.Join(err, packed.Close()))
				}
			}
		}
	})
	return httptest.NewServer(mux)
}

// labelsAndPixels returns a byte for each label of a set, and then its pixels.
func labelsAndPixels(set dataset.Set) (bytes []byte) {
	for _, label := range set.Labels {
		bytes = append(bytes, byte(label))
	}
	return append(bytes, set.Pixels...)
}
