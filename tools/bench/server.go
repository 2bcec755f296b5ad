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

var fashion = sync.OnceValues(func() (dataset.Loaded, error) {
	data, err := files.ReadFolder(os.DirFS(fashionFolder))
	return data.Loaded, err
})

// site is one way to serve Inkling.
type site struct {
	images  func() (dataset.Loaded, error)
	script  string            // runs first in its blank page
	headers map[string]string // of its blank page
}

// sites are served each under its name, with this folder inside as bench/.
var sites = map[string]site{
	"mnist":    {images: mnist.Load},
	"fashion":  {images: fashion},    // with other images in its shards
	"watched":  {images: mnist.Load}, // whose workers report their memory
	"one-core": {images: mnist.Load, script: `Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 })`},
	"isolated": {images: mnist.Load, headers: map[string]string{ // which the peers need for threads
		"Cross-Origin-Opener-Policy":   "same-origin",
		"Cross-Origin-Embedder-Policy": "require-corp",
	}},
}

func (s site) serveBlank(w http.ResponseWriter, _ *http.Request) {
	for name, value := range s.headers {
		w.Header().Set(name, value)
	}
	_, _ = w.Write([]byte("<!doctype html><script>" + s.script + "</script>"))
}

// reportMemory makes a worker broadcast the size of its memory when it sends a message, if that has changed.
const reportMemory = `{
	const { instantiate } = WebAssembly, { postMessage } = MessagePort.prototype, channel = new BroadcastChannel("memory");
	let memory, reported;
	WebAssembly.instantiate = (...args) => instantiate(...args).then((instance) => ((memory = instance.exports.mem), instance));
	MessagePort.prototype.postMessage = function (...args) {
		const bytes = memory?.buffer.byteLength ?? 0;
		if (bytes !== reported) channel.postMessage({ name: self.name, bytes });
		reported = bytes;
		postMessage.apply(this, args);
	};
}`

// newServer serves the [sites]. Inkling is also under /ebiten/, and without Ebiten under /plain/.
func newServer(scratch string) *httptest.Server {
	mux := http.NewServeMux()
	for name, s := range sites {
		root := "/" + name + "/"
		mux.Handle(root, http.StripPrefix(root, http.FileServer(http.Dir("dist"))))
		mux.Handle(root+"bench/", http.StripPrefix(root+"bench/", http.FileServer(http.Dir("tools/bench"))))
		mux.HandleFunc(root+"bench/blank.html", s.serveBlank)
		mux.HandleFunc(root+"bench/test-images", func(w http.ResponseWriter, _ *http.Request) {
			_, _ = w.Write(labelsAndPixels(must(s.images())[dataset.Test]))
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
		for part, set := range must(fashion()) {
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
