//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"math"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/tools/internal/hosting"
	"github.com/inkling-nn/inkling/tools/internal/mnist"
	"github.com/inkling-nn/inkling/weights"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// openAPI opens an empty page, in which `inkling` is the opened API.
func (h *host) openAPI(t *testing.T, before ...chromedp.Action[chromedp.Void]) *page {
	h.fault("empty.html", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Security-Policy", hosting.Policy)
		_, _ = w.Write([]byte("<!doctype html><title>Empty</title>"))
	})
	p := h.open(t, "empty.html", before...)
	eval[bool](p, `import("./inkling.js").then(async ({ open }) => !!(window.inkling = await open()))`)
	return p
}

func jsonOf(value any) string { return string(must(json.Marshal(value))) }

// script runs the body of an async function.
func script[T any](p *page, body string, args ...any) T {
	p.Helper()
	return eval[T](p, fmt.Sprintf("(async (...args) => { %s })(...%s)", body, jsonOf(append([]any{}, args...))))
}

func TestAPIPredictsAsGoDoes(t *testing.T) {
	t.Parallel()
	images := must(mnist.Load())[dataset.Test].Slice(0, 1203)
	p := newHost(t).openAPI(t)
	for _, name := range weights.Names {
		got := script[[]float32](p, `const model = await inkling.load(args[0]), pixels = Uint8Array.fromBase64(args[1]);
			const outputs = await model.predict(pixels);
			if (!pixels.length) throw new Error("the caller's pixels were taken away");
			return [...outputs];`, name, images.Pixels)
		want := must(weights.Load(name)).PredictPixels(images.Pixels)
		if len(got) != len(want) {
			t.Fatalf("%s: %d outputs, want %d", name, len(got), len(want))
		}
		for i := range want {
			if math.Abs(float64(got[i]-want[i])) > 1e-4 {
				t.Fatalf("%s: output %d is %g, want %g", name, i, got[i], want[i])
			}
		}
	}
}

func TestAPILoadsEverySourceAndReads(t *testing.T) {
	t.Parallel()
	got := script[[]string](newHost(t).openAPI(t), `
		const bytes = await (await inkling.load("classic")).save(), strokes = [[[0, 0], [60, 0], [25, 100]]], texts = [];
		for (const source of ["reader", "models/reader.safetensors", bytes, bytes.buffer, new Blob([bytes])]) {
			texts.push((await (await inkling.load(source)).read({ strokes })).text);
		}
		const model = await inkling.load(), { digits: [digit] } = await model.read({ strokes });
		const total = digit.probabilities.reduce((a, b) => a + b);
		return [...texts, JSON.stringify([digit.box, digit.sure, total.toFixed(4), await model.read({ strokes: [] })])];`)
	if want := `7 7 7 7 7 [[0,0,60,100],true,"1.0000",{"text":"","digits":[],"signs":[],"unread":[],"sure":true}]`; strings.Join(got, " ") != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAPIErrorsNameTheCause(t *testing.T) {
	t.Parallel()
	p := newHost(t).openAPI(t)
	for call, want := range map[string]string{
		`inkling.load("nothing")`:                                            "could not download nothing",
		`inkling.load("index.html")`:                                         "web page",
		`inkling.load(new Uint8Array(5))`:                                    "not a safetensors, ONNX",
		`inkling.load(7)`:                                                    "must be a name, a URL",
		`model.predict(new Uint8Array(785))`:                                 "each must have 784",
		`model.predict([1, 2])`:                                              "Uint8Array",
		`model.read({})`:                                                     `expected {"strokes"`,
		`model.read({ strokes: [[[1, 2], [NaN, 3]]] })`:                      "point 2: x and y must be finite",
		`model.read({ strokes: [Array(100001).fill([1, 2])] })`:              "more than 100000 points",
		`inkling.train({ rate: NaN }).done`:                                  "rate: NaN is not between",
		`inkling.train({ epoch: 3 }).done`:                                   "epoch: there is no such option",
		`inkling.train({ samples: 60001 }).done`:                             "samples: 60001 is more than",
		`inkling.train({ optimizer: "sgd", rate: 1e20, samples: 500 }).done`: "no longer a finite number: the step size",
	} {
		got := script[string](p, `const model = await inkling.load(); try { await `+call+`; } catch (e) { return e.message; } return "no error";`)
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", call, got, want)
		}
	}
}

func TestAPITrainsTheSameRunFromASeed(t *testing.T) {
	t.Parallel()
	type outcome struct {
		experiment.Result
		Events int     `json:"events"`
		Again  float64 `json:"again"`
		File   string  `json:"file"`
	}
	got := script[[]outcome](newHost(t).openAPI(t), `
		return Promise.all([[1, "epoch"], [1, "end"], [2, "end"]].map(async ([seed, evaluate]) => {
			const run = inkling.train({ preset: "classic", epochs: 2, samples: 4000, seed, evaluate });
			let events = 0;
			run.addEventListener("epoch", (e) => (events += e.detail.epoch));
			const { model, ...result } = await run.done;
			return { ...result, events, again: (await model.evaluate()).accuracy, file: (await model.save()).toBase64() };
		}));`)
	if got[0].File != got[1].File || got[0].File == got[2].File {
		t.Error("the weights should depend on the seed, and only on the seed")
	}
	for i, o := range got {
		evaluated := o.History[1].Accuracy != nil && o.History[1].Validation != nil
		if gradients := o.History[1].Gradients; evaluated != (len(gradients) == 2) {
			t.Errorf("run %d has the gradients %v", i, gradients)
		}
		if o.Events != 1+2 || *o.Accuracy != o.Again || o.Again < 0.5 || evaluated != (i == 0) || o.Stopped {
			o.File = ""
			t.Errorf("run %d: %s", i, must(json.Marshal(o)))
		}
	}
}

func TestAPIPausesResumesAndStops(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.hold("train-20")
	got := script[string](h.openAPI(t), `
		const next = (run, name) => new Promise((resolve) => run.addEventListener(name, (e) => resolve(e.detail), { once: true }));
		const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
		const run = inkling.train({ epochs: 10000, samples: 2000 });
		await next(run, "epoch");
		run.pause();
		while (await Promise.race([next(run, "progress"), wait(700)])); // ends only if it falls silent
		run.resume();
		await next(run, "epoch");
		run.stop();
		const { stopped, accuracy, model } = await run.done;

		const early = inkling.train(), downloading = inkling.train({ samples: 60000 });
		early.stop();
		while ((await next(downloading, "download")).done < 19);
		downloading.stop();
		return [stopped, accuracy > 0.8, model.outputs, (await early.done).stopped, (await downloading.done).stopped].join();`)
	if want := "true,true,10,true,true"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// spyOnMemory makes each worker report the size of its WebAssembly memory when asked.
func spyOnMemory(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/javascript")
	_, _ = w.Write(append([]byte(`{ const instantiate = WebAssembly.instantiate, channel = new BroadcastChannel("memory");
		WebAssembly.instantiate = async (...args) => {
			const instance = await instantiate(...args);
			channel.onmessage = () => channel.postMessage(instance.exports.mem.buffer.byteLength);
			return instance;
		}; }`), must(os.ReadFile(fileOf(r)))...))
}

func TestConvReachesItsAccuracyInLittleMemory(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.fault("/worker.js", spyOnMemory)
	got := script[[]float64](h.openAPI(t, onNewDocument(device(1, 8))), `
		const channel = new BroadcastChannel("memory");
		const megabytes = () => new Promise((resolve) => { channel.onmessage = (e) => resolve(e.data / 1e6); channel.postMessage(0); });
		const results = [(await inkling.train({ preset: "conv" }).done).accuracy, await megabytes()];
		for (let i = 0; i < 10; i++) {
			const run = inkling.train({ preset: "conv" });
			run.addEventListener("progress", (e) => e.detail.images > 2000 && run.stop());
			await run.done;
			results.push(await megabytes());
		}
		return results;`)
	accuracy, memory := got[0], got[1:]
	t.Logf("%.2f%%, in %.0f MB", 100*accuracy, memory)
	if accuracy < 0.987 {
		t.Errorf("the test accuracy is %g", accuracy)
	}
	if memory[10] > 150 || memory[10] > memory[4]+2 || h.asked("/worker.js") != 1 {
		t.Errorf("over ten restarts in %d workers, memory went %.0f MB", h.asked("/worker.js"), memory)
	}
}

func TestAPIFollowsTheClasses(t *testing.T) {
	t.Parallel()
	got := script[string](newHost(t).openAPI(t), `
		const lines = Array.from({ length: 120 }, (_, i) =>
			JSON.stringify({ label: i % 2, strokes: [[[0, 0], i % 2 ? [i % 9, 90] : [90, i % 9]]] }));
		const data = await inkling.loadData(new File([lines.join("\n")], "lines.jsonl"));
		const classes = ["dash, long", "<b>"];
		const { model } = await inkling.train({ data, classes, epochs: 20 }).done;
		const file = await model.save("onnx");
		const [{ digit, label }] = (await model.read({ strokes: [[[0, 0], [0, 9]]] })).digits;
		return [data.classes, (await inkling.load(file)).classes, (await inkling.load(file, { classes: "x,y" })).classes,
			digit, label, (await model.evaluate(data, { classes })).accuracy,
			await model.evaluate().catch((error) => error.code)].join("|");`)
	if want := "0,1|dash, long,<b>|x,y|1|<b>|1|other-classes"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
