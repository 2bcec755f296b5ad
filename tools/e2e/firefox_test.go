//go:build e2e

package e2e

import (
	"net/url"
	"os/exec"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/tools/internal/browser"
)

// inFirefox runs one of the tasks of firefox.js, and returns what it printed.
func inFirefox(t *testing.T, task ...string) string {
	t.Helper()
	npmPackage(t, "puppeteer-core")
	firefox, err := exec.LookPath("firefox-esr")
	if err != nil {
		if firefox, err = exec.LookPath("firefox"); err != nil {
			t.Skip("this needs Firefox")
		}
	}
	command := exec.CommandContext(t.Context(), "node", append([]string{"firefox.js", firefox}, task...)...)
	command.Stderr = t.Output()
	out, err := command.Output()
	if t.Logf("%s", out); err != nil {
		t.Fatal(err)
	}
	return string(out)
}

func TestTheMainJobInFirefox(t *testing.T) {
	t.Parallel()
	h := newHost(t).whole()
	lesson := blog(t, "", h.scriptTag()+`<inkling-figure show="train" epochs="2" name="mine" controls=""></inkling-figure>
		<inkling-figure model="#mine"></inkling-figure>`, nil)
	if out := inFirefox(t, "main", h.url, lesson.url, jsonOf(browser.Handwriting("27"))); !strings.HasSuffix(out, "all done\n") {
		t.Error("it did not finish")
	}
}

func TestThePicturesAndExperimentsInFirefox(t *testing.T) {
	t.Parallel()
	var contents [][2]string
	for _, panel := range panels {
		contents = append(contents, [2]string{panel.name, panel.content})
	}
	if out := inFirefox(t, "pictures", newHost(t).url, jsonOf(contents)); !strings.HasSuffix(out, "all done\n") || strings.Contains(out, "error:") {
		t.Error("it did not finish, or met an error")
	}
}

// curves presses Train, and gives the run's CSV. It then trains other networks through the API,
// and adds their histories at full precision.
const curves = `(async () => {
	const hook = (name) => document.querySelector('[data-inkling="' + name + '"]');
	const until = async (ready) => {
		for (const end = Date.now() + 120_000; !ready(); await new Promise((resolve) => setTimeout(resolve, 50))) {
			if (Date.now() > end) throw new Error("the status is still " + hook("status")?.textContent);
		}
	};
	await until(() => /Press Train/.test(hook("status")?.textContent) && !hook("train").disabled);
	hook("train").click();
	await until(() => /^Trained/.test(hook("status").textContent));
	const csv = await new Promise((resolve) => {
		const create = URL.createObjectURL;
		URL.createObjectURL = (blob) => {
			URL.createObjectURL = create;
			resolve(blob.text());
			return "#";
		};
		HTMLAnchorElement.prototype.click = () => {};
		hook("csv").click();
	});

	const inkling = await (await import(new URL("inkling.js", location.href))).open();
	const lines = [csv];
	for (const options of [{ preset: "classic" }, { preset: "conv", optimizer: "adamw", l2: 0.1, evaluate: "end" }]) {
		const run = await inkling.train({ ...options, samples: 1000, epochs: 2 }).done;
		lines.push(JSON.stringify([run.history, run.accuracy]));
	}
	return lines.join("\n");
})()`

func TestALinkGivesTheSameCurvesInFirefox(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	link := "#train?samples=2000&epochs=3&seed=7&augment=true&schedule=cosine&layers=" +
		url.QueryEscape("dense 24, batchnorm, tanh, dropout 0.2, dense 10")
	got := inFirefox(t, "evaluate", h.url+link, curves)
	if want := eval[string](h.open(t, link), curves); got != want || strings.Count(got, "\n") < 6 {
		t.Errorf("Firefox gives\n%s\nand Chromium\n%s", got, want)
	}
}
