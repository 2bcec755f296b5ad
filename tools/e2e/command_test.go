//go:build e2e

package e2e

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/tools/internal/mnist"
	"github.com/inkling-nn/inkling/tools/internal/realdata"
)

// shell runs bin/inkling in an empty folder.
type shell struct {
	*testing.T
	folder string
	env    []string
}

func newShell(t *testing.T) *shell { return &shell{T: t, folder: t.TempDir()} }

func (s *shell) command(args ...string) *exec.Cmd {
	cmd := exec.CommandContext(s.Context(), must(filepath.Abs("../../bin/inkling")), args...)
	cmd.Dir, cmd.Env = s.folder, append(os.Environ(), s.env...)
	return cmd
}

func (s *shell) try(args ...string) (out, complaint string, err error) {
	var stdout, stderr bytes.Buffer
	cmd := s.command(args...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	err = cmd.Run()
	return stdout.String(), stderr.String(), err
}

func (s *shell) run(args ...string) string {
	s.Helper()
	out, complaint, err := s.try(args...)
	if err != nil {
		s.Fatalf("inkling %v: %v: %s", args, err, complaint)
	}
	return out
}

func (s *shell) result(args ...string) (result experiment.Result) {
	s.Helper()
	if err := json.Unmarshal([]byte(s.run(append(args, "--json")...)), &result); err != nil {
		s.Fatal(err)
	}
	return result
}

func (s *shell) save(name, content string) {
	if err := os.WriteFile(filepath.Join(s.folder, name), []byte(content), 0o644); err != nil {
		s.Fatal(err)
	}
}

func TestCommandTrainsAndScores(t *testing.T) {
	t.Parallel()
	s := newShell(t)
	trained := s.result("train", "--epochs", "2", "--samples", "3000", "--invert", "--out", "m.safetensors")
	if len(trained.History) != 2 || *trained.Accuracy < 0.6 {
		t.Fatalf("got %+v", trained)
	}
	for _, data := range []string{"", must(mnist.Dir())} {
		if scored := s.result("eval", "--model", "m.safetensors", "--data", data); *scored.Accuracy != *trained.Accuracy {
			t.Errorf("eval gives %g, but train gave %g", *scored.Accuracy, *trained.Accuracy)
		}
	}
}

func TestCommandOpensModelsWithNoHints(t *testing.T) {
	t.Parallel()
	s, folder := newShell(t), realdata.Folder(t)
	server := httptest.NewServer(http.FileServer(http.Dir(folder)))
	defer server.Close()
	for model, workedOut := range map[string]string{
		folder + "/saved-models/rubensrech+tfjs-mnist":                "",
		folder + "/saved-models/zuramai+mnist-onnx":                   "",
		server.URL + "/saved-models/rubensrech+tfjs-mnist/model.json": "",
		server.URL + "/saved-models/zuramai+mnist-onnx/mnist.onnx":    "",
		folder + "/saved-models/AyushRawal+tse-assignment2":           `--layers "conv`,
		folder + "/awkward/div255.onnx":                               "--deviation",
	} {
		out, notes, err := s.try("eval", "--json", "--model", model)
		var result experiment.Result
		if err := cmp.Or(err, json.Unmarshal([]byte(out), &result)); err != nil {
			t.Fatalf("%s: %v: %s", model, err, notes)
		}
		if *result.Accuracy < 0.9 || !strings.Contains(notes, workedOut) {
			t.Errorf("%s scores %g, with the notes %q", model, *result.Accuracy, notes)
		}
	}
}

func TestCommandRunsWithoutVectorInstructions(t *testing.T) {
	t.Parallel()
	s := newShell(t)
	args := []string{"train", "--preset", "conv", "--samples", "600", "--epochs", "1", "--evaluate", "end"}
	fast := s.result(args...)
	s.env = []string{"GODEBUG=cpu.all=off"}
	if plain := s.result(args...); *plain.Accuracy < *fast.Accuracy-0.01 || *plain.Accuracy < 0.5 {
		t.Errorf("got %g, and %g with vectors", *plain.Accuracy, *fast.Accuracy)
	}
}

func TestCommandReadsOnPastABadLine(t *testing.T) {
	t.Parallel()
	s := newShell(t)
	s.save("a.jsonl", "\ufeff"+`{"label":3,"strokes":[[[0,0],[60,0],[25,100]]]}`+"\r\n\r\n{oops\r\n"+`{"strokes":[]}`)
	out, complaint, err := s.try("read", "a.jsonl")
	if out != "a.jsonl:1\t7\na.jsonl:4\t\n" || !strings.Contains(complaint, "a.jsonl: line 3: this is not JSON") || err == nil {
		t.Errorf("got %q, %q, %v", out, complaint, err)
	}
	if out, _, _ := s.try("read", "a.jsonl", "--json"); !strings.HasPrefix(out, `{"name":"a.jsonl:1","text":"7","digits":[{"digit":7,`) {
		t.Errorf("got %s", out)
	}
}

func TestCommandFailuresAreOneLine(t *testing.T) {
	t.Parallel()
	s := newShell(t)
	s.save("kept.safetensors", "old")
	for args, want := range map[string]string{
		"fly":                               `no command "fly"`,
		"train --preset best":               "not one of quick,",
		"train --rate 1,000":                "could mean 1 or 1000",
		"train --colour red":                "not defined: -colour",
		"train --out nowhere/m.safetensors": "cannot write nowhere/m.safetensors",
		"eval --model kept.safetensors":     "kept.safetensors: this is not a safetensors, ONNX",
		"eval --data .":                     "no IDX, CSV, NumPy or stroke files",
		"read missing.jsonl":                "missing.jsonl: no such file",
		"train --samples 500 --optimizer sgd --rate 1e20 --out kept.safetensors": "step size",
	} {
		if _, complaint, err := s.try(strings.Fields(args)...); err == nil || !strings.Contains(complaint, want) || strings.Count(complaint, "\n") != 1 {
			t.Errorf("%s: got %q (%v), want %q", args, complaint, err, want)
		}
	}
	if files := must(os.ReadDir(s.folder)); len(files) != 1 || string(must(os.ReadFile(filepath.Join(s.folder, "kept.safetensors")))) != "old" {
		t.Errorf("the folder has changed: %v", files)
	}
}

func TestCommandSavesWhatItHasWhenInterrupted(t *testing.T) {
	t.Parallel()
	s := newShell(t)
	cmd := s.command("train", "--epochs", "10000", "--out", "m.safetensors")
	progress := bufio.NewReader(must(cmd.StderrPipe()))
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	must(progress.ReadString('\n'))
	if err := cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if rest := must(io.ReadAll(progress)); cmd.Wait() == nil || !bytes.Contains(rest, []byte("interrupted")) {
		t.Errorf("got %s", rest)
	}
	if accuracy := *s.result("eval", "--model", "m.safetensors").Accuracy; accuracy < 0.85 {
		t.Errorf("the saved model scores %g", accuracy)
	}
}

func TestCommandServesTheSite(t *testing.T) {
	t.Parallel()
	cmd := newShell(t).command("serve", "--port", "0")
	out := bufio.NewReader(must(cmd.StdoutPipe()))
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	words := strings.Fields(must(out.ReadString('\n')))
	url := words[len(words)-1]
	response := must(http.Get(url))
	defer response.Body.Close()
	if body := must(io.ReadAll(response.Body)); !strings.HasPrefix(url, "http://127.0.0.1:") || !bytes.Equal(body, must(os.ReadFile(dist+"/index.html"))) {
		t.Errorf("%s serves %.80s", url, body)
	}
}
