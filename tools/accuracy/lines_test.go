package accuracy

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/tools/internal/realdata"
)

// TestPenLines scores the lines by their labels, and again by what was written. The labels come
// from the formulas that the writers copied, so a comma is labelled as a point, and some slashes as ÷.
func TestPenLines(t *testing.T) {
	network, alike := reader(t), strings.NewReplacer(",", ".", "/", "÷")
	var strictly, asWritten verdicts
	for _, s := range samples(t, "lines/lines.jsonl") {
		reading := read(network, s.Strokes)
		text := strings.ReplaceAll(reading.Text, " ", "")
		strictly.add(text == s.Label, reading.Sure())
		asWritten.add(alike.Replace(text) == alike.Replace(s.Label), reading.Sure())
	}
	t.Run("strictly", func(t *testing.T) { strictly.check(t, 0.925, 0.036, 0.9) })
	t.Run("as written", func(t *testing.T) { asWritten.check(t, 0.94, 0.022, 0.9) })
}

func TestCheques(t *testing.T) {
	network := reader(t)
	var v verdicts
	for _, path := range must(filepath.Glob(filepath.Join(realdata.Folder(t), "cheques", "*"))) {
		label, _, _ := strings.Cut(filepath.Base(path), "_")
		reading, digits := readPicture(network, path), ""
		for _, d := range reading.Digits {
			digits += d.Label
		}
		v.add(digits == label, reading.Sure())
	}
	v.check(t, 0.78, 0.04, 0.6)
}
