package main

import (
	"bytes"
	"errors"
	"strings"

	"github.com/vugu/vugu"
	"github.com/vugu/vugu/staticrender"

	"github.com/inkling-nn/inkling/web/ui"
	"github.com/inkling-nn/inkling/web/ui/figureview"
	"github.com/inkling-nn/inkling/web/ui/page"
)

// addFirstScreens renders the app and a draw figure into their pages, so that they
// show, and take ink, before any program has loaded.
func (s site) addFirstScreens() error {
	app, figure := ui.NewApp(nil, page.New(), nil), figureview.New(nil, page.New(), nil)
	if err := errors.Join(s.render("index.html", app), s.render("embed.html", figure)); err != nil {
		return err
	}
	// The frame of a tag is embed.html with another script.
	frame, err := replaceOnce(strings.ReplaceAll(string(s["embed.html"]), "./assets/", ""), "embed.js", "figure-frame.js")
	s["assets/figure.html"] = []byte(frame)
	return err
}

func (s site) render(path string, root vugu.Builder) error {
	builder, err := vugu.NewBuildEnv()
	if err != nil {
		return err
	}
	var html bytes.Buffer
	if err := staticrender.New(&html).Render(builder.RunBuild(root)); err != nil {
		return err
	}
	filled, err := replaceOnce(string(s[path]), "<!-- first screen -->", html.String())
	s[path] = []byte(filled)
	return err
}
