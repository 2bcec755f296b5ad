// Release packs what `make build` has made. Run it from the top of the repository.
//
//	release -version 1.2.3 FOLDER
//
// It writes the site as a zip, the same as an npm package, and the command line as a tarball.
package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"testing/fstest"
	"time"
)

func main() {
	version := flag.String("version", "", "such as 1.2.3")
	if flag.Parse(); *version == "" || flag.NArg() != 1 {
		log.Fatal("usage: release -version 1.2.3 FOLDER")
	}
	if err := release(*version, flag.Arg(0)); err != nil {
		log.Fatal(err)
	}
}

const npmReadme = `# Inkling

A neural network that reads handwriting and trains in the browser, as live figures and as an API.

Serve this package's folder whole, say as /inkling/, and do not bundle it: the script finds its files beside it.

` + "```html" + `
<script type="module" src="/inkling/inkling.js"></script>
<inkling-figure show="draw"></inkling-figure>
` + "```" + `

index.html is the app, and inkling.d.ts describes the API. NOTICES.txt has the licences of what is included.
`

func release(version, folder string) error {
	site, command, npm := contents{}, contents{}, contents{}
	manifest, _ := json.MarshalIndent(map[string]any{ // text cannot fail
		"name": "inkling", "version": version, "description": "See a neural network learn to read handwriting.", "license": "SEE LICENSE IN NOTICES.txt",
		"type": "module", "main": "inkling.js", "types": "inkling.d.ts",
	}, "", "  ")
	err := errors.Join(
		os.MkdirAll(folder, 0o755),
		site.addFolder("", "dist"), site.addFile("LICENSE", "LICENSE"),
		command.addFile("inkling", "bin/inkling"), command.addFile("LICENSE", "LICENSE"), command.addFile("NOTICES.txt", "dist/NOTICES.txt"),
		command.addFile("README.md", "README.md"), command.addFolder("docs/", "docs"),
	)
	if err != nil {
		return err
	}
	maps.Copy(npm, site)
	npm.add("package.json", manifest, 0o644)
	npm.add("README.md", []byte(npmReadme), 0o644)

	name := filepath.Join(folder, "inkling-"+version)
	return errors.Join(
		write(name+"-site.zip", site.under("inkling/"), writeZip),
		write(name+".tgz", npm.under("package/"), writeTar),
		write(fmt.Sprintf("%s-%s-%s.tar.gz", name, runtime.GOOS, runtime.GOARCH), command.under("inkling-"+version+"/"), writeTar),
	)
}

// contents is an archive's files, by their paths in it.
type contents fstest.MapFS

func (c contents) add(path string, data []byte, mode fs.FileMode) {
	c[path] = &fstest.MapFile{Data: data, Mode: mode, ModTime: time.Now()}
}

func (c contents) addFile(path, from string) error {
	info, err := os.Stat(from)
	if err != nil {
		return err
	}
	data, err := os.ReadFile(from)
	c.add(path, data, info.Mode())
	return err
}

func (c contents) addFolder(prefix, from string) error {
	return fs.WalkDir(os.DirFS(from), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		return c.addFile(prefix+path, filepath.Join(from, path))
	})
}

// under returns the files inside a folder.
func (c contents) under(prefix string) fs.FS {
	files := fstest.MapFS{}
	for path, file := range c {
		files[prefix+path] = file
		for folder := filepath.Dir(prefix + path); folder != "."; folder = filepath.Dir(folder) {
			files[folder] = &fstest.MapFile{Mode: fs.ModeDir | 0o755, ModTime: file.ModTime}
		}
	}
	return files
}

func write(path string, files fs.FS, pack func(io.Writer, fs.FS) error) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	fmt.Println(path)
	return errors.Join(pack(file, files), file.Close())
}

func writeZip(w io.Writer, files fs.FS) error {
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(files), archive.Close())
}

func writeTar(w io.Writer, files fs.FS) error {
	packed := gzip.NewWriter(w)
	archive := tar.NewWriter(packed)
	return errors.Join(archive.AddFS(files), archive.Close(), packed.Close())
}
