//go:build e2e

package e2e

import (
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/tools/internal/browser"
	"github.com/inkling-nn/inkling/tools/internal/mnist"
	"github.com/inkling-nn/inkling/tools/internal/realdata"
)

const bareLayers = "pool 2, conv 10x3 same, relu, pool 2, dense 10"

func (p *page) upload(name string, paths ...string) {
	p.Helper()
	p.await(hook(name))
	p.do(chromedp.SetUploadFiles(chromedp.CSS(`[data-inkling="`+name+`"]`), paths))
}

// download presses a button, and returns the name and contents of the file that it offers.
func (p *page) download(button string) (name string, content []byte) {
	p.Helper()
	return p.downloadBy(func() { p.click(button) })
}

// downloadBy returns the file that the page offers after some action.
func (p *page) downloadBy(act func()) (name string, content []byte) {
	p.Helper()
	eval[bool](p, `window.offered = undefined, HTMLAnchorElement.prototype.click = function () { window.offered = this; }, true`)
	act()
	p.await("offered")
	encoded := eval[string](p, `fetch(offered.href).then((r) => r.bytes()).then((bytes) => bytes.toBase64())`)
	return eval[string](p, "offered.download"), must(base64.StdEncoding.DecodeString(encoded))
}

// table returns some of MNIST's test images as CSV.
func table(count int) string {
	var text strings.Builder
	images := must(mnist.Load())[dataset.Test]
	for i := range count {
		fmt.Fprintf(&text, "%d,%s\n", images.Labels[i], strings.ReplaceAll(strings.Trim(fmt.Sprintf("%d", images.Image(i)), "[]"), " ", ","))
	}
	return text.String()
}

func serveText(text string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, text) }
}

func TestRealFilesInTheCommand(t *testing.T) {
	t.Parallel()
	real, s := realdata.Folder(t), newShell(t)
	// The accuracies that tools/interop gets from ONNX Runtime, NumPy and PyTorch.
	for file, want := range map[string]float64{"zoo-opset7.onnx": 0.989, "zoo-opset12-three-outputs.onnx": 0.989, "nielsen-784-100-10.json": 0.977, "pytorch-no-architecture.safetensors": 0.9695} {
		args := []string{"convert", filepath.Join(real, "models", file), "m.onnx"}
		if strings.HasPrefix(file, "pytorch") {
			args = append(args, "--layers", bareLayers, "--mean", "0.1307", "--deviation", "0.3081")
		}
		if converted, again := *s.result(args...).Accuracy, *s.result("eval", "--model", "m.onnx").Accuracy; converted != want || again != want {
			t.Errorf("%s scores %g, and %g as ONNX; want %g", file, converted, again, want)
		}
	}
	tables := must(filepath.Glob(filepath.Join(real, "csv", "*.csv")))
	for _, path := range tables {
		if got := s.run("eval", "--data", path); got != "100.00% (100 of 100)\n" || len(tables) != 5 {
			t.Errorf("%s: %s", path, got)
		}
	}
}

func TestCommandConvertsAndTakesData(t *testing.T) {
	t.Parallel()
	s, h := newShell(t), newHost(t)
	s.save("mine.csv", table(600))
	h.fault("mine.csv", serveText(table(600)))
	s.run("convert", "classic", "a.JSON")
	s.run("convert", "a.JSON", "b.onnx")
	s.run("convert", "b.onnx", "c.safetensors")
	if got, want := s.run("eval", "--model", "c.safetensors", "--data", h.url+"mine.csv"), s.run("eval", "--model", "classic", "--data", "mine.csv"); got != want || !strings.Contains(got, "of 600") {
		t.Errorf("got %s, want %s", got, want)
	}
	if further := s.result("train", "--model", "b.onnx", "--data", "mine.csv", "--epochs", "1", "--out", "d.onnx"); *further.Accuracy < 0.85 {
		t.Errorf("one epoch further gave %g", *further.Accuracy)
	}
	before := must(os.ReadFile(filepath.Join(s.folder, "a.JSON")))
	for want, args := range map[string][]string{
		"layer 1 (conv":     {"convert", "reader", "a.JSON"},
		"layer 2 (relu)":    {"train", "--out", "a.JSON"},
		"must end in":       {"convert", "reader", "a.pt"},
		"server answered":   {"eval", "--data", h.url + "absent.csv"},
		"not a table":       {"train", "--data", "../" + filepath.Base(s.folder) + "/notes.txt", "--out", "e.onnx"},
		"more than the 500": {"train", "--data", "mine.csv", "--samples", "501"},
	} {
		s.save("notes.txt", "hello")
		if _, complaint, err := s.try(args...); err == nil || !strings.Contains(complaint, want) || strings.Count(complaint, "\n") != 1 {
			t.Errorf("%v says %q, want %q", args, complaint, want)
		}
	}
	if after := must(os.ReadFile(filepath.Join(s.folder, "a.JSON"))); string(after) != string(before) || len(must(os.ReadDir(s.folder))) != 6 {
		t.Error("a failure has changed a file, or left one behind")
	}
}

func TestAPIExchangesModelsAndData(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.fault("mine.csv", func(w http.ResponseWriter, _ *http.Request) {
		packed := gzip.NewWriter(w)
		must(io.WriteString(packed, table(2500)))
		must(0, packed.Close())
	})
	h.fault("huge", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", "5000000000")
		_, _ = w.Write(make([]byte, 1<<16))
	})
	got := script[[]string](h.openAPI(t), `
		const classic = await inkling.load("classic"), data = await inkling.loadData("mine.csv"), said = [data.train + " " + data.test];
		const want = await classic.evaluate(data), refusal = (promise) => promise.then(() => "accepted", (e) => e.message);
		for (const format of ["safetensors", "onnx", "nielsen"]) {
			const score = await (await inkling.load(await classic.save(format))).evaluate(data);
			said.push(score.total + " " + (score.accuracy === want.accuracy));
		}
		const { accuracy, history } = await inkling.train({ model: classic, data: await (await fetch("mine.csv")).blob(), epochs: 1 }).done;
		const stopped = inkling.train({ data: "mine.csv" });
		stopped.stop();
		said.push([accuracy > 0.9, history.length, (await stopped.done).stopped].join(" "));
		said.push("" + ((await (await inkling.load("classic", { invert: true })).evaluate(data)).accuracy < 0.5));
		return [...said, ...await Promise.all([(await inkling.load()).save("nielsen"), classic.save("pt"), inkling.load("huge"), inkling.load(new Uint8Array(65 << 20)),
			inkling.load("empty.html"), inkling.train({ data: new File(["1,2"], "a.csv") }).done].map(refusal))];`)
	for i, want := range []string{"2084 416", "2500 true", "2500 true", "2500 true", "true 1 true", "true", "layer 1 (conv", "not a format", "larger than 64 MB", "larger than 64 MB", "web page", "a.csv: this is not a table"} {
		if !strings.Contains(got[i], want) {
			t.Errorf("got %q, want %q", got[i], want)
		}
	}
}

func TestAnImportedModelWorksEverywhere(t *testing.T) {
	t.Parallel()
	models, h := filepath.Join(realdata.Folder(t), "models"), newHost(t)
	h.fault("zoo.onnx", func(w http.ResponseWriter, r *http.Request) {
		http.ServeFile(w, r, filepath.Join(models, "zoo-opset7.onnx"))
	})
	p := h.open(t, "#saved")
	p.upload("open-model", filepath.Join(models, "pytorch-no-architecture.safetensors"))
	p.await(hook("hint-layers") + ".checkVisibility() && !" + hook("apply") + ".disabled")
	p.set("hint-layers", bareLayers)
	p.click("apply")
	p.awaitText("opened-layers", "^"+bareLayers)
	p.click("usual")
	p.awaitText("imported", "It reads 96.95%")
	p.click("unfold-pytorch")
	p.awaitText("pytorch", `Linear\(490, 10\)[^$]*- 0.1307`)

	p.set("model-url", "zoo.onnx")
	p.click("model-fetch")
	p.awaitText("imported", "It reads 98.90%")
	p.set("model-url", "index.html")
	p.click("model-fetch")
	p.awaitText("problem", "web page")
	p.await(hook("name") + `.value === "zoo"`)
	p.write(browser.Mouse, "3")
	p.inside("network")
	p.await(hook("diagram") + `.ariaLabel.includes("pool 3")`)
	eval[string](p, `location.hash = "#train?epochs=1&samples=2000&rate=0.0001"`)
	p.set("origin", "3")
	p.train()
	if accuracy := p.accuracy(); accuracy < 98.5 {
		t.Errorf("trained further, it has %g%%", accuracy)
	}
}

func TestOwnImagesInThePage(t *testing.T) {
	t.Parallel()
	s := newShell(t)
	s.save("mine.csv", table(1200))
	s.save("bad.csv", strings.Replace(table(3), ",0,", ",?,", 1))
	p := newHost(t).open(t, "#train?preset=quick&epochs=5")
	p.upload("open-data", filepath.Join(s.folder, "mine.csv"))
	p.awaitText("data-status", "^mine.csv: 1,000 to train on, and 200 set aside")
	p.upload("open-data", filepath.Join(s.folder, "bad.csv"))
	p.awaitText("problem", "row 1, column 2")
	p.train()
	if got, want := p.accuracy(), 100**s.result("train", "--data", "mine.csv", "--epochs", "5").Accuracy; got < want-1 || got > want+1 {
		t.Errorf("the page has %g%%, and the command %g%%", got, want)
	}
	trained := p.text("accuracy")
	eval[string](p, `location.hash = "#saved"`)
	p.awaitText("own-images", "^On your 200 test images")
	p.awaitText("own-score", "^"+trained[:len(trained)-1])
	p.upload("open-folder", must(mnist.Dir()))
	p.awaitText("data-status", "60,000 to train on, and 10,000 to test")
	p.await(hook("own-score") + ".textContent === " + hook("score") + ".textContent")
}

// pictureFolder saves some of MNIST's test images as PNG files, in a subfolder for each of two classes.
func pictureFolder(s *shell, count int) string {
	images := must(mnist.Load())[dataset.Test]
	for i := range count {
		class := filepath.Join("parity", []string{"even", "odd"}[images.Labels[i]%2])
		must(0, os.MkdirAll(filepath.Join(s.folder, class), 0o700))
		var file strings.Builder
		must(0, png.Encode(&file, &image.Gray{Pix: images.Image(i), Stride: 28, Rect: image.Rect(0, 0, 28, 28)}))
		s.save(filepath.Join(class, fmt.Sprint(i, ".png")), file.String())
	}
	s.save("parity/odd/notes.txt", "hello")
	s.save("parity/.DS_Store", "hello")
	return filepath.Join(s.folder, "parity")
}

func TestAFolderOfPicturesInThePageAndTheAPI(t *testing.T) {
	t.Parallel()
	h, folder := newHost(t), pictureFolder(newShell(t), 120)
	p := h.open(t, "#train?preset=quick&epochs=5")
	p.upload("open-folder", folder)
	p.awaitText("data-status", "^parity: 100 to train on, and 20 set aside")
	p.awaitText("data-notes", "left out: 1, such as parity/odd/notes.txt")

	const header = "{'descr': '|u1', 'fortran_order': False, 'shape': (6, 784), }\n"
	array := serveText("\x93NUMPY\x01\x00" + string(rune(len(header))) + "\x00" + header + strings.Repeat("\x00", 6*784))
	h.fault("ice cream.npy", array)
	h.fault("train.npy", array)
	api := h.openAPI(t)
	eval[bool](api, `document.body.innerHTML = '<input type="file" webkitdirectory data-inkling="pick">', true`)
	api.upload("pick", folder)
	api.await(hook("pick") + ".files.length > 0")
	got := script[string](api, `
		let share = 0;
		const data = await inkling.loadData(document.querySelector("input").files, { onProgress: (s) => (share = s) });
		const arrays = await inkling.loadData(["ice cream.npy", "train.npy"]);
		return [data.classes, data.train, data.notes.length, share > 0.9, arrays.classes, arrays.train].join(" ");`)
	if want := "even,odd 100 1 true ice cream,train 10"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestFiguresTakeDataAndForeignModels(t *testing.T) {
	t.Parallel()
	h, s := newHost(t), newShell(t)
	s.run("convert", "classic", "m.onnx")
	p := blog(t, "", h.scriptTag()+`<inkling-figure id="a" show="train" data="mine.csv" controls=""></inkling-figure>
		<inkling-figure id="b" show="data" data="mine.csv"></inkling-figure>
		<inkling-figure id="c" show="mistakes" data="mine.csv" model="m.onnx"></inkling-figure>`,
		map[string]string{"/mine.csv": table(600), "/m.onnx": string(must(os.ReadFile(filepath.Join(s.folder, "m.onnx"))))}).open(t, "", onNewDocument(recordEvents))
	train := p.figure("a")
	train.awaitText("outlook", "over 500 images")
	train.train()
	p.figure("b").awaitText("listed", "^500 of the first 500")
	mistakes := p.figure("c")
	mistakes.click("browse")
	mistakes.awaitText("listed", "^600 test images")
	script[bool](p, `b.setAttribute("data", "absent.csv"); return true`)
	p.await(`fired(b, "error")[0].message.includes("web page")`)
	if n := h.asked("train-00"); n > 0 {
		t.Error("MNIST was downloaded too")
	}
}

func TestFashionMNIST(t *testing.T) {
	t.Parallel()
	const folder = "/usr/share/datasets/fashion-mnist"
	if _, err := os.Stat(folder); err != nil {
		t.Skip("this needs Debian's dataset-fashion-mnist")
	}
	h := newHost(t)
	h.fault("/fashion/", http.StripPrefix("/a/b/fashion/", http.FileServer(http.Dir(folder))).ServeHTTP)
	p := h.open(t, "#train?data=fashion/")
	p.awaitText("data-status", "60,000 to train on")
	p.train()
	got, want := p.accuracy(), 100**newShell(t).result("train", "--data", folder).Accuracy
	if t.Logf("%g%% in the page, and %g%% from the command", got, want); got < 83 || want < 83 {
		t.Error("that is too low")
	}
}
