//go:build e2e

package e2e

import (
	"math"
	"net/http"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/ink"
)

func TestAPITracesAndDifferentiates(t *testing.T) {
	t.Parallel()
	p := newHost(t).openAPI(t)
	seven := ink.FrameStrokes([]ink.Stroke{{{0, 0}, {60, 0}, {25, 100}}}, ink.PenWidth)
	got := script[struct {
		Layers          string
		Gap             float64
		Slope, Estimate float64
	}](p, `const model = await inkling.load("classic"), pixels = Uint8Array.fromBase64(args[0]);
		const trace = await model.trace(pixels), outputs = await model.predict(pixels), slopes = await model.gradient(pixels, 8);
		const grey = pixels.keys().filter((i) => pixels[i] > 0 && pixels[i] < 255).toArray();
		const steepest = grey.reduce((a, b) => (Math.abs(slopes[a]) > Math.abs(slopes[b]) ? a : b));
		const score = async (by) => (await model.trace(pixels.with(steepest, pixels[steepest] + by))).at(-2).values[8];
		return {
			layers: trace.map(({ layer, shape, values }) => [layer, shape.join("x"), values.length].join(":")).join(", "),
			gap: Math.max(...outputs.map((output, i) => Math.abs(output - trace.at(-1).values[i]))),
			slope: slopes[steepest],
			estimate: ((await score(1)) - (await score(-1))) / (2 / 255),
		};`, seven[:])
	const layers = "input:1x28x28:784, dense 30:30:30, sigmoid:30:30, dense 10:10:10, sigmoid:10:10"
	if got.Layers != layers || got.Gap > 1e-5 || !(math.Abs(got.Slope/got.Estimate-1) < 0.01) {
		t.Errorf("got %+v", got)
	}

	for call, want := range map[string]string{
		`model.trace([1, 2])`:                         "Uint8Array",
		`model.trace(new Uint8Array(0))`:              "one image has 784",
		`model.gradient(new Uint8Array(1568), 0)`:     "one image has 784",
		`model.gradient(blank)`:                       "a whole number from 0 to 9",
		`model.gradient(blank, 10)`:                   "numbered from 0 to 9",
		`(model.dispose(), model.trace(blank))`:       "disposed of",
		`(model.dispose(), model.gradient(blank, 0))`: "disposed of",
	} {
		got := script[string](p, `const model = await inkling.load("classic"), blank = new Uint8Array(784);
			return `+call+`.then(() => "no error", (e) => e.message);`)
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", call, got, want)
		}
	}
}

func TestAPITracesBesideAFigureThatOnlyReads(t *testing.T) {
	t.Parallel()
	p := newHost(t).openAPIAfterADrawFigure(t)
	got := script[[]int](p, `const model = await inkling.load("classic"), blank = new Uint8Array(784);
		return [(await model.trace(blank)).length, (await model.gradient(blank, 0)).length];`)
	if got[0] != 5 || got[1] != 784 {
		t.Errorf("got %v", got)
	}
}

// openAPIAfterADrawFigure is openAPI on a page whose reader has the smallest program.
func (h *host) openAPIAfterADrawFigure(t *testing.T) *page {
	h.fault("drawn.html", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = w.Write([]byte(`<!doctype html><title>Drawn</title>` + h.scriptTag() + `<inkling-figure></inkling-figure>`))
	})
	p := h.open(t, "drawn.html", onNewDocument(`addEventListener("inkling-ready", () => (window.ready = true))`))
	p.await("window.ready")
	eval[bool](p, `import("./inkling.js").then(async ({ open }) => !!(window.inkling = await open()))`)
	return p
}
