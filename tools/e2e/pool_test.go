//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"os"
	"testing"
)

// device makes the page report so many cores and gigabytes.
func device(cores int, gigabytes float64) string {
	return fmt.Sprintf(`for (const [name, value] of [["hardwareConcurrency", %d], ["deviceMemory", %g]]) {
		Object.defineProperty(Navigator.prototype, name, { get: () => value });
	}`, cores, gigabytes)
}

// trainAndUse returns all that a run and its model give, as text.
const trainAndUse = `
	const { model, history, accuracy } = await inkling.train({ epochs: 2, samples: 3000 }).done;
	const pixels = Uint8Array.from({ length: 5000 * 784 }, (_, i) => (i % 11 ? 0 : i % 251));
	const digest = async (data) => new Uint8Array(await crypto.subtle.digest("SHA-256", data)).toHex();
	return JSON.stringify([history, accuracy, await model.evaluate(), await digest(await model.predict(pixels))]);`

func TestResultsDoNotDependOnTheDevice(t *testing.T) {
	t.Parallel()
	want := script[string](newHost(t).openAPI(t, onNewDocument(device(1, 8))), trainAndUse)
	for _, d := range []string{device(4, 8), device(4, 0.25)} {
		if got := script[string](newHost(t).openAPI(t, onNewDocument(d)), trainAndUse); got != want {
			t.Errorf("after %s\ngot  %s\nwant %s", d, got, want)
		}
	}
}

// mortalWorker serves a worker that ends itself on a request of some kind, if the
// host has a file called "die". One that has been asked to train is spared.
func mortalWorker(op string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/javascript")
		_, _ = w.Write(append(fmt.Appendf(nil, `{ let training = false;
			const spy = (event) => {
				training ||= event.data?.message?.op === "train";
				if (training || event.data?.message?.op !== %q) return;
				const request = new XMLHttpRequest();
				request.open("GET", "die", false);
				request.send();
				if (request.status === 200) event.stopImmediatePropagation(), close();
			};
			globalThis.MessageChannel = class extends MessageChannel {
				constructor() { super(); this.port1.addEventListener("message", spy); }
			}; }`, op), must(os.ReadFile(fileOf(r)))...))
	}
}

func TestAWorkerThatDiesInSharedWorkLosesNothing(t *testing.T) {
	t.Parallel()
	want := script[string](newHost(t).openAPI(t), trainAndUse)
	for _, op := range []string{"assess", "predict"} {
		h := newHost(t)
		h.fault("/worker.js", mortalWorker(op))
		h.fault("/die", func(http.ResponseWriter, *http.Request) { h.fault("/die", nil) })
		if got := script[string](h.openAPI(t, onNewDocument(device(2, 8))), trainAndUse); got != want {
			t.Errorf("after a death in %s\ngot  %s\nwant %s", op, got, want)
		}
		if h.asked("/die") == 0 {
			t.Errorf("no worker died in %s", op)
		}
	}
}

func TestARunWaitsForACoreAndSaysSo(t *testing.T) {
	t.Parallel()
	p := newHost(t).open(t, "#train?epochs=10000&samples=1000", onNewDocument(device(1, 8)))
	p.click("train")
	p.awaitText("status", "^Training")
	p.click("train")
	p.awaitText("status", "^Waiting for another run")
	p.click("stop")
	p.awaitText("status", "^Stopped")
}

func TestAccuracyOnTheFirstTestImagesIsMarked(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	release := h.hold("test-01")
	p := h.open(t, "#train?epochs=1&samples=2000")
	p.click("train")
	p.awaitText("early-accuracy", `\d%$`)
	p.await(`/^First [\d,]+ tests$/.test(` + hook("early-accuracy") + ".previousElementSibling.textContent)")
	p.await("!" + hook("accuracy") + ".textContent")
	release()
	p.awaitText("accuracy", `\d%$`)
	p.await("!" + hook("early-accuracy") + ".checkVisibility()")
}

func TestDisposeAndClose(t *testing.T) {
	t.Parallel()
	got := script[string](newHost(t).openAPI(t), `
		const code = (promise) => promise.then(() => "ok", (error) => error.code);
		const [model, other] = [await inkling.load("reader"), await inkling.load("reader")];
		const begun = model.evaluate();
		model.dispose();
		model.dispose();
		const codes = [await code(begun), await code(model.save()), await code(other.save())];

		const run = inkling.train({ epochs: 10000, samples: 1000 });
		await new Promise((resolve) => run.addEventListener("epoch", resolve));
		await inkling.close();
		codes.push((await run.done).stopped, await code(other.save()), await code(inkling.load("reader")));

		const again = await (await import("./inkling.js")).open();
		return [...codes, await code((await again.load("reader")).predict(new Uint8Array(784)))].join();`)
	if want := "ok,disposed,ok,true,disposed,closed,ok"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
