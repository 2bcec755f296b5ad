// Package archive reads a model that is a zip file, such as Keras and PyTorch write.
package archive

import (
	"archive/zip"
	"bytes"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/weights"
)

// maxEntries is far above what a model needs: PyTorch writes one entry for each tensor.
const maxEntries = 10_000

var (
	errDamaged = fault.New("zip-damaged", "the zip archive is cut short or damaged")
	errEntries = fault.New("zip-entries", "the zip archive has more than 10,000 files, which no model does")
	errBomb    = fault.New("zip-model-bomb", "the zip archive unpacks to more than 64 MB, the limit for a model")
)

// Archive is a zip file in memory.
type Archive struct {
	entries map[string]*zip.File
}

// Open reads an archive's list of entries, and unpacks none. It refuses an archive
// whose entries claim more than [weights.MaxFileSize] bytes in all.
func Open(file []byte) (*Archive, error) {
	if len(file) > weights.MaxFileSize {
		return nil, weights.ErrTooLarge
	}
	// Package zip allocates for every entry, so their signatures are counted first.
	if bytes.Count(file, []byte("PK\x01\x02")) > maxEntries {
		return nil, errEntries
	}
	// Paths such as ../a are no error here, since nothing is written.
	reader, _ := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if reader == nil {
		return nil, errDamaged
	}
	a := &Archive{entries: map[string]*zip.File{}}
	room := uint64(weights.MaxFileSize)
	for _, entry := range reader.File {
		const encrypted = 1
		name := strings.ReplaceAll(entry.Name, `\`, "/")
		switch {
		case strings.HasSuffix(name, "/"):
			continue
		case entry.Flags&encrypted != 0 || entry.Method != zip.Store && entry.Method != zip.Deflate:
			return nil, fault.New("zip-unreadable", "the zip archive has a password or an unusual compression: unpack it first")
		case entry.UncompressedSize64 > room:
			return nil, errBomb
		}
		room -= entry.UncompressedSize64
		a.entries[name] = entry
	}
	return a, nil
}

// Names returns the paths of the archive's files, sorted, with / between their parts.
func (a *Archive) Names() []string {
	return slices.Sorted(maps.Keys(a.entries))
}

// Read unpacks one file, and checks its checksum. Each call unpacks it again.
func (a *Archive) Read(name string) ([]byte, error) {
	entry, ok := a.entries[name]
	if !ok {
		return nil, fault.New("zip-lacks", "the zip archive has no file %.80q", name)
	}
	packed, err := entry.Open()
	if err != nil {
		return nil, errDamaged
	}
	defer packed.Close()
	// Package zip holds an entry to the size that it claims.
	content := bytes.NewBuffer(make([]byte, 0, entry.UncompressedSize64+bytes.MinRead))
	if _, err := io.Copy(content, packed); err != nil {
		return nil, errDamaged
	}
	return content.Bytes(), nil
}
