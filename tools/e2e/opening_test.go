//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/inkling-nn/inkling/tools/internal/browser"
	"github.com/inkling-nn/inkling/tools/internal/realdata"
)

// Some of the models that people have saved.
const (
	tfjsFolder = "rubensrech+tfjs-mnist"
	onnxFolder = "zuramai+mnist-onnx" // with external data
	kerasFile  = "0x-Apollyon+gdsc-hackathon-vitv/mnist_model.h5"
	torchFile  = "122wq+PythonML/mnist_model.pth"
)

func savedModel(t *testing.T, parts ...string) string {
	return filepath.Join(realdata.Folder(t), "saved-models", filepath.Join(parts...))
}

// withSavedModels returns a host that has them under saved/.
func withSavedModels(t *testing.T) *host {
	h := newHost(t)
	h.fault("/saved/", http.StripPrefix("/a/b/saved/", http.FileServer(http.Dir(savedModel(t)))).ServeHTTP)
	return h
}

// drop drags files or folders from the desktop to an element.
func (p *page) drop(element string, paths ...string) {
	p.Helper()
	x, y := p.box(element).At([2]float64{0.5, 0.5})
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1}
	for _, phase := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		_, err := chromedp.Call(p.tab(), input.DispatchDragEvent, input.DispatchDragEventParams{Type: phase, X: x, Y: y, Data: data})
		p.check(err)
	}
}

const heading = `document.querySelector("h1")`

// awaitChosen waits for the pad's network to have a name.
func (p *page) awaitChosen(name string) {
	p.Helper()
	p.await(fmt.Sprintf("%s.selectedOptions[0].text === %q", hook("model"), name))
}

func TestDroppingModelsOnDraw(t *testing.T) {
	t.Parallel()
	h := newHost(t).whole()
	p := h.open(t, "")
	p.awaitEbiten()
	p.write(browser.Mouse, "3")
	p.drop(heading, savedModel(t, kerasFile))
	p.awaitText("dropped-status", `^It reads 9\d`)
	p.awaitChosen("mnist_model")
	p.awaitAnswer("3")
	p.await(`location.hash === ""`)

	p.awaitEbiten()
	p.drop(hook("pad"), savedModel(t, tfjsFolder)) // on Ebiten's frame
	p.awaitChosen("model")
	p.click("dismiss-dropped")
	p.await("!" + hook("dropped"))

	p.drop(hook("pad"), savedModel(t, torchFile))
	p.awaitChosen("mnist_model (2)")
	p.click("dropped-details")
	p.awaitText("opened-layers", "^conv 32x3 same, relu, pool 2, conv 64x3 same")
	p.awaitText("worked-out", "layers")
	p.await("!" + hook("dropped"))
	p.do(chromedp.Reload())
	p.awaitChosen("mnist_model (2)")

	p.view("train")
	p.drop(heading, savedModel(t, "truth.tsv"))
	p.awaitText("dropped", "truth.tsv.*not a")
	p.awaitChosen("mnist_model (2)")
}

func TestADropBeforeTheProgramHasLoadedIsKept(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	release := h.hold("app.wasm")
	p := h.open(t, "")
	p.drop(heading, savedModel(t, onnxFolder, "mnist.onnx.data"), savedModel(t, onnxFolder, "mnist.onnx"))
	release()
	p.awaitChosen("mnist")
}

func TestTheCardSaysWhatWasWorkedOutAndTakesHints(t *testing.T) {
	t.Parallel()
	h := withSavedModels(t)
	h.fault("train-00", http.NotFound)
	p := h.open(t, "#saved")
	p.upload("open-model-folder", savedModel(t, onnxFolder))
	p.awaitText("problem", "MNIST.s images are needed.*404")
	h.fault("train-00", nil)
	p.clickOn(hook("problem") + `.querySelector("button")`)
	p.awaitText("opened-inputs", "^pixels from −1 to 1 ")
	p.awaitText("worked-out", "how pixels were scaled")
	p.awaitText("opened-file", "mnist-onnx/mnist.onnx$")

	p.set("hint-classes", "a,b,c,d,e,f,g,h,i,j")
	p.click("usual")
	p.awaitText("opened-inputs", `^pixels from −0.4242 to 2.821 \(mean 0.1307, deviation 0.3081\)`)
	p.awaitText("network-classes", "^10 classes")
	p.await("!" + hook("worked-out"))
	p.click("reset-hints")
	p.awaitText("opened-inputs", "^pixels from −1 to 1 ")

	p.set("hint-classes", "left, over")
	p.upload("open-model", savedModel(t, tfjsFolder, "model.json"))
	p.awaitText("problem", `needs the file "weights.bin"`)
	p.upload("open-model", savedModel(t, tfjsFolder, "weights.bin"), savedModel(t, tfjsFolder, "model.json"))
	p.awaitText("imported", `^It reads 9[89]`)
	p.await(hook("hint-classes") + `.value === "" && ` + hook("hint-deviation") + `.value === "1"`)

	p.upload("open-model-folder", savedModel(t, "ccoltong1215+simple-lenet5-torch-mnist"))
	p.awaitText("problem", "several models.*custom.onnx")
}

func TestAModelsName(t *testing.T) {
	t.Parallel()
	h, file := newHost(t), savedModel(t, kerasFile)
	h.fault("my model.h5", func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, file) })
	h.fault("gone.h5", http.NotFound)
	p := h.open(t, "#saved")
	p.set("model-url", "all%20gone.h5")
	p.click("model-fetch")
	p.awaitText("problem", "download all gone.h5")
	p.set("model-url", "my%20model.h5?raw=a/b#top")
	p.click("model-fetch")
	p.await(hook("name") + `.value === "my model"`)
	p.set("name", "???")
	if name, _ := p.download("save-safetensors"); name != "network.safetensors" {
		t.Errorf("it downloads as %s", name)
	}
	p.set("name", "")
	p.awaitChosen("???")
	p.await(hook("name") + `.value === ""`)
}

func TestAPIOpensAModelInSeveralFiles(t *testing.T) {
	t.Parallel()
	h := withSavedModels(t)
	manifest := string(must(os.ReadFile(savedModel(t, tfjsFolder, "model.json"))))
	for name, path := range map[string]string{"up": "../secret.bin", "down": "in/secret.bin", "away": h.url + "secret.bin"} {
		h.fault(name+"/model.json", serveText(strings.Replace(strings.Replace(manifest, "./weights.bin", "weights.bin", 1), "weights.bin", path, 1)))
	}
	h.fault("alone/model.json", serveText(manifest))
	h.fault("alone/", http.NotFound)
	p := h.openAPI(t)
	script[bool](p, `await inkling.load(await (await inkling.load("classic")).save(), { invert: true }); return true`)
	if h.asked("train-00") > 0 {
		t.Error("MNIST was downloaded for one of Inkling's own files")
	}
	got := script[[]string](p, `
		const json = args[0] + "/model.json", bin = args[0] + "/weights.bin", shares = [];
		const blob = async (url) => (await fetch(url)).blob(), file = async (url) => new File([await blob(url)], url.split("/").at(-1));
		const model = await inkling.load(json, { onProgress: (share) => shares.push(share) }), saved = String(await model.save());
		const same = (source) => inkling.load(source).then(async (m) => "" + (String(await m.save()) === saved), (e) => e.message);
		const onnx = await inkling.load(args[1] + "/mnist.onnx");
		return [
			"" + (shares.length > 2 && shares.at(-1) === 1 && shares.every((share, i) => share > (shares[i - 1] ?? 0))),
			JSON.stringify([onnx.workedOut, onnx.scaling]),
			await same([await file(bin), await file(json)]), await same([await blob(json), await blob(bin)]), await same([json, bin]),
			await same(await file(json)), await same("alone/model.json"),
			await same("up/model.json"), await same("down/model.json"), await same("away/model.json"), await same([]),
		];`, "saved/"+tfjsFolder, "saved/"+onnxFolder)
	for i, want := range []string{
		"true", `[{"layers":false,"scaling":true},{"mean":0.5,"deviation":0.5,"invert":false}]`, "true", "true", "true",
		`needs the file "weights.bin"`, "could not download weights.bin",
		"only files beside it", "only files beside it", "only files beside it", "empty",
	} {
		if !strings.Contains(got[i], want) {
			t.Errorf("%d: got %q, want %q", i, got[i], want)
		}
	}
	if h.asked("secret") > 0 {
		t.Error("a file outside the model's folder was asked for")
	}
}

func TestAFigureAndTheAddressTakeAModelInSeveralFiles(t *testing.T) {
	t.Parallel()
	h, files := withSavedModels(t), map[string]string{}
	for _, name := range []string{"model.json", "weights.bin"} {
		files["/m/"+name] = string(must(os.ReadFile(savedModel(t, tfjsFolder, name))))
	}
	tag := `<inkling-figure id="a" model="m/model.json"></inkling-figure>`
	figure := blog(t, "", h.scriptTag()+tag, files).open(t, "", onNewDocument(recordEvents)).figure("a")
	figure.write(browser.Mouse, "3")

	other := newHost(t)
	other.fault("/far/", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		http.ServeFile(w, r, savedModel(t, tfjsFolder, filepath.Base(r.URL.Path)))
	})
	h.fault("/", http.StripPrefix("/a/b/", http.FileServer(http.Dir(dist))).ServeHTTP) // whose policy allows only https
	p := h.open(t, "#train?epochs=1&samples=100&rate=0.00001&model="+other.url+"far/model.json")
	p.train()
	if accuracy := p.accuracy(); accuracy < 98 {
		t.Errorf("trained further, it has %g%%", accuracy)
	}
}

// truth.tsv has each model's accuracy in its own framework, on the first 2,000 test images.
func TestAPIOpensEverySavedModel(t *testing.T) {
	t.Parallel()
	p := withSavedModels(t).openAPI(t)
	script[bool](p, `window.data = await inkling.loadData(new File([args[0]], "first.csv")); return true`, table(2000))
	rows := strings.Split(strings.TrimSpace(string(must(os.ReadFile(savedModel(t, "truth.tsv"))))), "\n")[1:]
	for _, row := range rows {
		fields := strings.Split(row, "\t")
		got := script[struct {
			Percent   float64
			WorkedOut bool
			Error     string
		}](p, `try {
			const model = await inkling.load("saved/" + args[0]), { accuracy } = await model.evaluate(data);
			return { percent: 100 * accuracy, workedOut: model.workedOut.layers || model.workedOut.scaling };
		} catch (error) {
			return { error: error.message };
		}`, fields[0])
		under := must(strconv.ParseFloat(fields[3], 64)) - got.Percent
		if agrees := under >= -0.101 && under <= 0.101 || got.WorkedOut && under <= 1.001; !agrees {
			t.Errorf("%s scores %.2f%%, and in its own framework %s%% %s", fields[0], got.Percent, fields[3], got.Error)
		}
	}
}

func TestLayoutOfADroppedModel(t *testing.T) {
	t.Parallel()
	for _, look := range []struct {
		width  int64
		scheme string
	}{{1280, "light"}, {360, "dark"}, {1280, "dark"}, {360, "light"}} {
		p := newHost(t).open(t, "", chromedp.EmulateViewport(look.width, 800))
		p.prefer("prefers-color-scheme", look.scheme)
		see := func(what string) { p.look(fmt.Sprintf("%s-%d-%s.png", what, look.width, look.scheme)) }
		p.drop(heading, savedModel(t, onnxFolder, "mnist.onnx"))
		p.awaitText("problem", "mnist.onnx.data")
		see("drop-refused")
		p.drop(heading, filepath.Join(realdata.Folder(t), "models", "pytorch-no-architecture.safetensors"))
		p.awaitText("dropped-status", "^It reads")
		see("dropped")
		p.click("dropped-details")
		p.awaitText("worked-out", ".")
		if see("opened"); *screenshots == "" && look.width == 360 {
			break
		}
	}
}
