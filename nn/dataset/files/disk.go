package files

import (
	"io"
	"io/fs"
	"os"
	"path"
	"slices"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/dataset/folder"
)

// ReadFolder reads the data in a folder.
func ReadFolder(root fs.FS) (Data, error) {
	all, err := Folder("", root)
	if err != nil {
		return Data{}, err
	}
	return Read([]File{all}, dataset.MaxImages)
}

// Folder lists all the files in a folder and below it. It follows symbolic links.
func Folder(name string, root fs.FS) (File, error) {
	info, err := fs.Stat(root, ".")
	if err != nil {
		return File{}, err
	}
	inside, err := list(nil, root, ".", []fs.FileInfo{info})
	return File{Name: name, Inside: inside}, err
}

// list appends the files below dir. A link back to one of the folders around it is passed over.
func list(files []File, root fs.FS, dir string, around []fs.FileInfo) ([]File, error) {
	entries, err := fs.ReadDir(root, dir)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if folder.Hidden(entry.Name()) {
			continue
		}
		name := path.Join(dir, entry.Name())
		file := File{Name: name, Open: func() (io.ReadCloser, error) { return root.Open(name) }}
		switch info, err := fs.Stat(root, name); {
		case err != nil: // a broken link is an error only if it is opened
			files = append(files, file)
		case !info.IsDir():
			file.Size = int(info.Size())
			files = append(files, file)
		case !slices.ContainsFunc(around, func(other fs.FileInfo) bool { return os.SameFile(info, other) }):
			if files, err = list(files, root, name, append(around, info)); err != nil {
				return nil, err
			}
		}
	}
	return files, nil
}
