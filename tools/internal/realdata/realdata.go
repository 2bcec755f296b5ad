// Package realdata finds the collections of real handwriting that some tests
// measure on. They are not in the repository; docs/models.md lists their sources.
package realdata

import (
	"cmp"
	"os"
	"path/filepath"
	"testing"
)

// Folder returns the folder that INKLING_DATA names, or else shared/data beside
// the repository. It skips the test if that is missing. The test must be in a
// package directly under tools/.
func Folder(t *testing.T) string {
	t.Helper()
	folder, err := filepath.Abs(cmp.Or(os.Getenv("INKLING_DATA"), "../../../shared/data"))
	if err == nil {
		_, err = os.Stat(folder)
	}
	if err != nil {
		t.Skipf("there is no real handwriting to measure on: %v", err)
	}
	return folder
}
