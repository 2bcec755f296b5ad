package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// checkWritable finds out before a long run that its result can be saved.
func checkWritable(path string) error {
	if path == "" {
		return nil
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("cannot write %s: it is not an ordinary file", path)
	}
	draft, err := createDraft(path)
	if err != nil {
		return err
	}
	return errors.Join(draft.Close(), os.Remove(draft.Name()))
}

// writeFile replaces a file in one step, so that a failure leaves the old one whole.
func writeFile(path string, content []byte) error {
	draft, err := createDraft(path)
	if err != nil {
		return err
	}
	_, err = draft.Write(content)
	if err = errors.Join(err, draft.Chmod(0o644), draft.Sync(), draft.Close()); err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(draft.Name()))
	}
	return nil
}

func createDraft(path string) (*os.File, error) {
	draft, err := os.CreateTemp(filepath.Dir(path), ".inkling-*")
	if err != nil {
		return nil, fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	return draft, nil
}
