# Vector instructions need this toolchain, which the go command fetches by itself.
export GOTOOLCHAIN := go1.27.3
export GOEXPERIMENT := simd

VERSION ?= 0.1.0
PORT ?= 8080
DATA ?= ../shared/data
WASM := GOOS=js GOARCH=wasm
GOLANGCI_VERSION := v2.15.0
GOLANGCI := bin/golangci-lint-$(GOLANGCI_VERSION)

# The packages that run in the browser.
BROWSER_CODE := ./nn/... ./weights/... ./web/... ./wasm/...

# The packages that have templates.
TEMPLATE_FOLDERS := $(patsubst %/,%,$(sort $(dir $(shell find web/ui -name '*.vugu'))))

.PHONY: run build generate test test-js interop browser lint lint-js bench package weights clean

run: build
	bin/inkling serve --port $(PORT)

# Functions begin on cache lines, or else the speed of a convolution varies by a tenth from one build to the next.
build: generate
	go run ./tools/site dist tools/inkling/site
	go build -trimpath -ldflags=-funcalign=64 -tags site -o bin/inkling ./tools/inkling

generate: $(TEMPLATE_FOLDERS:%=%/0_components_gen.go)
	go run ./tools/protocol web/static/assets/protocol.d.ts

# The folder is a prerequisite too, as its time changes when a template is removed.
.SECONDEXPANSION:
%/0_components_gen.go: $$(wildcard $$*/*.vugu) % $(wildcard tools/templates/*.go)
	go run ./tools/templates $*

# Without npm, the scripts' unit tests skip, as do the browser tests that need its packages.
test: browser build $(if $(shell command -v npm),tools/e2e/node_modules test-js)
	go test ./...
	GOEXPERIMENT= go test ./nn/... ./weights/...
	go build -o bin/wasmtest ./tools/wasmtest
	$(WASM) go test -exec "'$(CURDIR)/bin/wasmtest'" -run '^Test' ./nn ./nn/internal/kernel/... ./tools/internal/wasm
	go test -count=1 -parallel 2 -timeout 30m -tags e2e ./tools/site ./tools/e2e

test-js:
	node --test web/static/assets/test/*.test.js

# Needs PYTHON to have torch, safetensors, onnx, onnxruntime, onnxscript, keras, h5py, scikit-learn and skl2onnx.
interop:
	go test -count=1 -timeout 20m -tags interop -v ./tools/interop

browser:
	@sh tools/need-browser.sh

lint: $(GOLANGCI)
	@unformatted=$$($$(go env GOROOT)/bin/gofmt -l nn tools wasm web weights | grep -v node_modules); \
		test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	for folder in $(TEMPLATE_FOLDERS); do go run ./tools/templates -check $$folder || exit 1; done
	go vet -tags e2e,interop ./...
	$(WASM) go vet $(BROWSER_CODE)
	GOARCH=arm64 go vet ./nn/...
	$(GOLANGCI) run --build-tags e2e,interop ./...
	$(WASM) $(GOLANGCI) run $(BROWSER_CODE)
	go run github.com/rhysd/actionlint/cmd/actionlint@v1.7.12

lint-js: tools/jslint/node_modules tools/e2e/node_modules
	$</.bin/eslint --config tools/jslint/eslint.config.js web/static tools/bench tools/e2e
	$</.bin/tsc --project tools/jslint
	$</.bin/tsc --project tools/jslint/tsconfig.worker.json
	$</.bin/tsc --project tools/jslint/tsconfig.node.json

$(GOLANGCI):
	GOBIN="$(CURDIR)/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)
	mv bin/golangci-lint $@

bench: browser build tools/bench/node_modules
	go run ./tools/bench '$(ONLY)'

tools/%/node_modules: tools/%/package-lock.json
	cd $(@D) && npm ci --ignore-scripts --no-audit --no-fund && touch node_modules

package: build
	go run ./tools/release -version $(VERSION) bin/release

weights:
	go run ./tools/weights -data "$(DATA)"

clean:
	rm -rf bin dist tools/inkling/site
