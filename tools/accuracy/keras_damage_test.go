package accuracy

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/tools/internal/realdata"
	"github.com/inkling-nn/inkling/weights/keras"
)

// A real file that is cut short is refused. One with changed bytes opens or is refused, and never panics.
func TestDamagedKerasFiles(t *testing.T) {
	const structure = 16 << 10 // most of it is at the start of a file
	random := rand.New(rand.NewPCG(1, 1))
	for _, kind := range []struct {
		pattern string
		decode  func([]byte) (*nn.Network, error)
	}{{"*.h5", keras.DecodeHDF5}, {"*.keras", keras.DecodeArchive}} {
		names := must(filepath.Glob(filepath.Join(realdata.Folder(t), "saved-models", "*", kind.pattern)))
		if len(names) == 0 {
			t.Errorf("there are no %s files", kind.pattern)
		}
		for _, name := range names {
			whole := must(os.ReadFile(name))
			for range 10 {
				cut := random.IntN(len(whole))
				if _, err := kind.decode(whole[:cut]); err == nil {
					t.Errorf("%s opens when cut to %d bytes", name, cut)
				}
				file := slices.Clone(whole)
				for range 10 {
					file[random.IntN(structure)] ^= 1 << random.IntN(8)
				}
				if _, err := kind.decode(file); err != nil && fault.Describe(err).Code == "" {
					t.Errorf("%s: an error has no code: %v", name, err)
				}
			}
		}
	}
}
