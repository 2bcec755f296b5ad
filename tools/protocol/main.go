// Protocol writes the types of package web/protocol as TypeScript, so that the
// scripts are checked against them. Run it from the top of the repository.
//
//	protocol FILE
package main

import (
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"log"
	"os"

	"github.com/inkling-nn/inkling/tools/internal/toolchain"
)

const protocolPath = "github.com/inkling-nn/inkling/web/protocol"

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: protocol FILE")
	}
	text, err := generate()
	if err == nil {
		err = os.WriteFile(os.Args[1], []byte(text), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func generate() (string, error) {
	protocol, err := load(protocolPath)
	if err != nil {
		return "", err
	}
	return declare(protocol)
}

// load reads a package's types from what the compiler has exported.
func load(path string) (*types.Package, error) {
	return importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		file, err := toolchain.Go(nil, "list", "-export", "-f", "{{.Export}}", path)
		if err != nil {
			return nil, err
		}
		return os.Open(file)
	}).Import(path)
}
