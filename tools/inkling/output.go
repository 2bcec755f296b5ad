package main

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
)

// outliveReaders lets a command go on to write its file after whatever reads its messages has ended, as head does.
func (c *console) outliveReaders() {
	signal.Ignore(syscall.SIGPIPE)
	c.out = forgivingWriter{c.out}
}

// forgivingWriter takes a closed pipe for no failure.
type forgivingWriter struct{ io.Writer }

func (w forgivingWriter) Write(p []byte) (int, error) {
	n, err := w.Writer.Write(p)
	if errors.Is(err, syscall.EPIPE) {
		return len(p), nil
	}
	return n, err
}

// finishing holds an interrupt back until work is done, so that no draft is left behind.
func (c *console) finishing(work func() error) error {
	interrupted, cancel := c.interrupts()
	defer cancel()
	if err := work(); err != nil || interrupted.Err() == nil {
		return err
	}
	return errors.New("interrupted")
}

// checkWritable finds out that a result can be saved, and that it would replace none of the command's inputs.
func (c *console) checkWritable(path string) error {
	if path == "" {
		return nil
	}
	if old, err := os.Stat(path); err == nil {
		if err := c.checkReplaceable(path, old); err != nil {
			return cannotWrite(path, err)
		}
	}
	return c.finishing(func() error {
		draft, _, err := createDraft(path)
		if err == nil {
			err = cmp.Or(draft.Close(), os.Remove(draft.Name()))
		}
		return cannotWrite(path, err)
	})
}

func (c *console) checkReplaceable(path string, old fs.FileInfo) error {
	if !old.Mode().IsRegular() {
		return errors.New("it is not an ordinary file")
	}
	for _, input := range c.inputs {
		if info, err := os.Stat(input); err == nil && os.SameFile(old, info) {
			return fmt.Errorf("that would replace the input %s; choose another name", input)
		}
	}
	// Renaming over a file needs no permission to write to it, so ask for that here.
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return file.Close()
}

// writeFile replaces a file in one step, so that a failure leaves the old one whole.
// A symbolic link stays, and the file that it leads to is replaced. That keeps its permissions.
func writeFile(path string, content []byte) error {
	draft, target, err := createDraft(path)
	if err != nil {
		return cannotWrite(path, err)
	}
	if old, err := os.Stat(target); err == nil {
		_ = draft.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	if err = fill(draft, content); err == nil {
		err = os.Rename(draft.Name(), target)
	}
	if err != nil {
		_ = os.Remove(draft.Name()) // the first failure is the one to report
	}
	return cannotWrite(path, err)
}

// writeOrRescue is writeFile for the result of long work. If that fails, it tries the temporary folder.
func writeOrRescue(path string, content []byte) error {
	failure := writeFile(path, content)
	if failure == nil {
		return nil
	}
	rescue, err := os.CreateTemp("", "inkling-*"+filepath.Ext(path))
	if err != nil {
		return failure
	}
	if err := fill(rescue, content); err != nil {
		_ = os.Remove(rescue.Name()) // the first failure is the one to report
		return failure
	}
	return fmt.Errorf("%w; the model is in %s instead", failure, rescue.Name())
}

// fill writes a file through to the disk, and closes it.
func fill(file *os.File, content []byte) error {
	_, err := file.Write(content)
	return cmp.Or(err, file.Sync(), file.Close())
}

// createDraft creates a hidden file beside the target that path leads to. The umask sets its permissions.
func createDraft(path string) (draft *os.File, target string, err error) {
	if target, err = followLinks(path); err != nil {
		return nil, "", err
	}
	folder, _ := filepath.Split(target)
	draft, err = os.OpenFile(folder+".inkling-"+rand.Text(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	return draft, target, err
}

// followLinks returns the path that symbolic links lead to. Unlike [filepath.EvalSymlinks], it needs no file there.
func followLinks(path string) (string, error) {
	const most = 40
	for range most {
		info, err := os.Lstat(path)
		if errors.Is(err, fs.ErrNotExist) || err == nil && info.Mode()&fs.ModeSymlink == 0 {
			return path, nil
		}
		link, readErr := os.Readlink(path)
		if err := cmp.Or(err, readErr); err != nil {
			return "", err
		}
		// filepath.Join would drop "folder/..", which is wrong where the folder is a link too.
		if folder, _ := filepath.Split(path); !filepath.IsAbs(link) {
			link = folder + link
		}
		path = link
	}
	return "", errors.New("its symbolic links form a loop")
}

// cannotWrite words an error for the path that the user gave, and not for the draft's.
func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", path, cmp.Or(errors.Unwrap(err), err))
}
