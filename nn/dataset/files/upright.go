package files

import (
	"path"
	"regexp"
	"slices"

	"github.com/inkling-nn/inkling/nn/dataset/orientation"
	"github.com/inkling-nn/inkling/nn/fault"
)

// emnistName matches the names under which EMNIST is published. Its pictures are stored column by column.
var emnistName = regexp.MustCompile(
	`(?i)^emnist-(balanced|byclass|bymerge|digits|letters|mnist)-(train|test)(-images|\.csv)`)

// makeUpright transposes the files whose pictures were stored column by column. Digits show that by their
// shapes. A file that does not show it clearly goes by its name, or follows another file if it leans that way.
func (r *reader) makeUpright() {
	var evidence []orientation.Evidence
	for _, b := range r.batches {
		evidence = append(evidence, orientation.Of(b.Set))
	}
	another := slices.Contains(evidence, orientation.Transposed)
	for i, b := range r.batches {
		byName := emnistName.MatchString(path.Base(b.Name)) && evidence[i] != orientation.Upright
		if byName || evidence[i] == orientation.Transposed || another && evidence[i] == orientation.LeansTransposed {
			orientation.Transpose(b.Set)
			r.notes = append(r.notes, named(b.Name,
				fault.New("transposed", "its images were stored column by column, as in EMNIST, and were turned upright")))
		}
	}
}
