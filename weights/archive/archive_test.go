package archive

import (
	"archive/zip"
	"bytes"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/weights"
)

var content = []byte(strings.Repeat("weights ", 20))

func sample() []byte {
	var file bytes.Buffer
	w := zip.NewWriter(&file)
	_, _ = w.Create("model/")
	for name, method := range map[string]uint16{`model\deflated`: zip.Deflate, "model/stored": zip.Store} {
		entry, _ := w.CreateHeader(&zip.FileHeader{Name: name, Method: method})
		_, _ = entry.Write(content)
	}
	_ = w.Close()
	return file.Bytes()
}

// claiming returns an archive that has headers, and no content.
func claiming(headers ...zip.FileHeader) []byte {
	var file bytes.Buffer
	w := zip.NewWriter(&file)
	for i, h := range headers {
		h.Name = strconv.Itoa(i)
		_, _ = w.CreateRaw(&h)
	}
	_ = w.Close()
	return file.Bytes()
}

func TestReadsStoredAndDeflatedFiles(t *testing.T) {
	a, err := Open(sample())
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(a.Names(), []string{"model/deflated", "model/stored"}) {
		t.Errorf("names: %q", a.Names())
	}
	for _, name := range a.Names() {
		if got, err := a.Read(name); err != nil || !bytes.Equal(got, content) {
			t.Errorf("%s: %q, %v", name, got, err)
		}
	}
	if _, err := a.Read("other"); err == nil || !strings.Contains(err.Error(), `"other"`) {
		t.Errorf("a missing file: %v", err)
	}
}

func TestRefusesBeforeUnpacking(t *testing.T) {
	half := zip.FileHeader{UncompressedSize64: weights.MaxFileSize/2 + 1}
	for code, file := range map[string][]byte{
		"zip-model-bomb": claiming(half, half),
		"zip-entries":    claiming(make([]zip.FileHeader, maxEntries+1)...),
		"zip-unreadable": claiming(zip.FileHeader{Flags: 1}),
		"zip-damaged":    sample()[:100],
	} {
		if _, err := Open(file); err == nil || fault.Describe(err).Code != code {
			t.Errorf("got %v, want %s", err, code)
		}
	}
}

func TestDamageNeverChangesWhatIsRead(t *testing.T) {
	whole := sample()
	for i := range whole {
		file := slices.Clone(whole)
		file[i] ^= 0x55
		a, err := Open(file)
		if err != nil {
			continue
		}
		for _, name := range []string{"model/deflated", "model/stored"} {
			if got, err := a.Read(name); err == nil && !bytes.Equal(got, content) {
				t.Errorf("byte %d changed: %s has %q, %v", i, name, got, err)
			}
		}
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(sample())
	f.Fuzz(func(t *testing.T, file []byte) {
		a, err := Open(file)
		if err != nil {
			return
		}
		total := 0
		for _, name := range a.Names() {
			got, _ := a.Read(name)
			total += len(got)
		}
		if total > weights.MaxFileSize {
			t.Errorf("unpacked %d bytes", total)
		}
	})
}
