//go:build site

package main

import (
	"embed"
	"io/fs"
)

// `make build` puts a copy of dist/ here.
//
//go:embed site
var embedded embed.FS

func init() { site, _ = fs.Sub(embedded, "site") } // the path is valid
