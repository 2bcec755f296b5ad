package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/tools/internal/mnist"
	"github.com/inkling-nn/inkling/tools/internal/toolchain"
	"github.com/inkling-nn/inkling/tools/internal/wasm"
	"github.com/inkling-nn/inkling/weights"
)

// cache holds what has been built and compressed before.
const cache = "bin/cache"

// Every byte of the app delays the first answer. This leaves out the larger JSON
// library, allocator and collector, which together are 330 kB of the download.
var wasmEnvironment = []string{"GOOS=js", "GOARCH=wasm", "GOEXPERIMENT=simd,nojsonv2,nosizespecializedmalloc,nogreenteagc"}

var wasmFlags = []string{
	"-trimpath", "-ldflags=-s -w",
	"-buildvcs=false", // so that a commit which changes no program is no new release
	"-tags=tinygo",    // leaves out Vugu's change tracking, which the page does not use
}

// Inlining costs some 80 kB, so it stays only where time is spent. The second list makes exceptions to the first.
var (
	inlined = []string{
		"runtime", "internal/...", "math/...", "simd/...", "compress/...", "bufio", "encoding/binary", "./nn/...", "./weights",
		"./web/diagram", "./web/scene",
	}
	notInlined = []string{
		"internal/bisect", "internal/fmtsort", "internal/godebug", "internal/poll", "internal/reflectlite", "internal/strconv",
		"internal/sync", "./nn/experiment", "./nn/fault", "./nn/ink/scan", "./nn/ink/segment", "./nn/ink/synthetic",
		"./nn/preset", "./nn/teach",
	}
)

func inliningFlags() []string {
	flags := []string{"-gcflags=all=-l"}
	for _, pattern := range inlined {
		flags = append(flags, "-gcflags="+pattern+"=")
	}
	for _, pattern := range notInlined {
		flags = append(flags, "-gcflags="+pattern+"=-l")
	}
	return flags
}

func (s site) addPrograms() error {
	programs := site{}
	for _, name := range []string{"app", "lab", "figures", "toys", "engine", "files", "pad"} {
		out := filepath.Join(cache, name+".wasm")
		arguments := slices.Concat([]string{"build", "-o", out}, wasmFlags, inliningFlags(), []string{"./wasm/" + name})
		if _, err := toolchain.Go(wasmEnvironment, arguments...); err != nil {
			return err
		}
		module, err := os.ReadFile(out)
		if err != nil {
			return err
		}
		if module, err = wasm.Optimize(module); err != nil {
			return err
		}
		if programs["assets/"+name+".wasm"], err = wasm.Shrink(module); err != nil {
			return err
		}
	}
	return s.addPacked(programs)
}

func (s site) addWords() error {
	catalogue, err := os.ReadFile("web/words/zh.json")
	return errors.Join(err, s.addPacked(site{"assets/zh.json": catalogue}))
}

func (s site) addModels() error {
	models := site{}
	for _, name := range weights.Names {
		file, err := weights.File(name)
		if err != nil {
			return err
		}
		s["models/"+name+".safetensors"], models["assets/"+name+".safetensors"] = file, file
	}
	return s.addPacked(models)
}

func (s site) addData() error {
	data, err := mnist.Load()
	if err != nil {
		return err
	}
	shards := site{}
	for part, set := range data {
		for i := 0; i < set.Len(); i += dataset.ShardSize {
			shards["data/mnist-"+dataset.ShardName(part, i)] = set.Shard(i)
		}
	}
	return s.addPacked(shards)
}

// addPacked adds each file gzipped, with .bin after its name. A name ending in
// .gz would make some hosts declare the compression, and browsers undo it early.
func (s site) addPacked(files site) (err error) {
	var mutex sync.Mutex
	var all sync.WaitGroup
	for path, content := range files {
		all.Go(func() {
			packed, problem := pack(filepath.Base(path), content)
			mutex.Lock()
			defer mutex.Unlock()
			s[path+".bin"], err = packed, errors.Join(err, problem)
		})
	}
	all.Wait()
	return err
}

// blockSize is how many bytes share one Huffman code. A program's parts differ so much that
// new codes this often make it 0.7% smaller.
const blockSize = 1<<16 - 1

// pack compresses content. That is slow, so it keeps the latest result for each
// name, marked with the hash of what went in.
func pack(name string, content []byte) ([]byte, error) {
	path, hash := filepath.Join(cache, name+".gz"), fmt.Sprintf("%.8x/%d", sha256.Sum256(content), blockSize)
	if packed, err := os.ReadFile(path); err == nil {
		if r, err := gzip.NewReader(bytes.NewReader(packed)); err == nil && r.Comment == hash {
			return packed, nil
		}
	}
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid
	w.Comment = hash
	var err error
	for block := range slices.Chunk(content, blockSize) {
		_, problem := w.Write(block)
		err = errors.Join(err, problem, w.Flush())
	}
	if errors.Join(err, w.Close()) != nil {
		return nil, fmt.Errorf("cannot compress %s", name)
	}
	if err := os.WriteFile(path+".part", packed.Bytes(), 0o644); err != nil {
		return nil, err
	}
	return packed.Bytes(), os.Rename(path+".part", path)
}
