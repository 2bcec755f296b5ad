// Site builds the static site. Run it from the top of the repository.
//
//	site FOLDER...
//
// It replaces each folder with the same files:
//
//	index.html, embed.html, tutorial/, inkling.js, inkling.d.ts, sw.js, serve.json, NOTICES.txt
//	assets/HASH/   scripts, styles, programs and models, named by their contents,
//	               so that two releases never mix in a cache
//	data/          MNIST, in shards
//	models/        the shipped models, for other programs
package main

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// site maps paths to contents.
type site map[string][]byte

func main() {
	s := site{}
	steps := []func() error{
		s.addStatic, s.addFirstScreens, s.addHostRemedies, s.addBundles, s.addVuguHelper, s.addPrograms,
		s.addModels, s.addWords, s.addData, s.addNotices, s.addOfflineList,
	}
	for _, step := range steps {
		if err := step(); err != nil {
			log.Fatal(err)
		}
	}
	s.hashAssets()
	for _, folder := range os.Args[1:] {
		if err := s.write(folder); err != nil {
			log.Fatal(err)
		}
	}
}

func (s site) addStatic() error {
	static := os.DirFS("web/static")
	return fs.WalkDir(static, ".", func(path string, entry fs.DirEntry, err error) error {
		bundled := strings.HasPrefix(path, "assets/") && slices.Contains([]string{".js", ".ts", ".css"}, filepath.Ext(path))
		if err == nil && !entry.IsDir() && !bundled {
			s[path], err = fs.ReadFile(static, path)
		}
		return err
	})
}

// hashAssets moves assets/ to assets/HASH/. Files inside it refer to each other
// by relative paths, so only those outside need rewriting.
func (s site) hashAssets() {
	hash, paths := sha256.New(), slices.Sorted(maps.Keys(s))
	for _, path := range paths {
		hash.Write(append([]byte(path), s[path]...))
	}
	folder := fmt.Sprintf("assets/%.5x/", hash.Sum(nil))
	for _, path := range paths {
		if name, ok := strings.CutPrefix(path, "assets/"); ok {
			s[folder+name] = s[path]
			delete(s, path)
		} else if ext := filepath.Ext(path); ext == ".html" || ext == ".js" {
			s[path] = []byte(strings.ReplaceAll(string(s[path]), "./assets/", "./"+folder))
		}
	}
}

func (s site) write(folder string) error {
	if entries, _ := os.ReadDir(folder); len(entries) > 0 && !slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == "assets" }) {
		return fmt.Errorf("%s holds something other than the site; it will not be replaced", folder)
	}
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	for _, path := range slices.Sorted(maps.Keys(s)) {
		full := filepath.Join(folder, path)
		if err := os.MkdirAll(filepath.Dir(full), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(full, s[path], 0o644); err != nil {
			return err
		}
	}
	return nil
}
