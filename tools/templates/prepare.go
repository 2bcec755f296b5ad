package main

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/vugu/html"
)

// longestLine is the most characters that a line of a template may have.
const longestLine = 160

func checkLines(path, template string) error {
	var problems []error
	for i, line := range strings.Split(template, "\n") {
		if n := utf8.RuneCountInString(line); n > longestLine {
			problems = append(problems, fmt.Errorf("%s:%d: the line has %d characters, and may have %d", path, i+1, n, longestLine))
		}
	}
	return errors.Join(problems...)
}

// anchor is a child that shows nothing. Vugu removes an element's old children only after it has written
// a new one, so a list that becomes empty would keep its items if it had no anchor.
const anchor = "<!---->"

var (
	// outerBreaks is white space with a line break in it, at either end of a text.
	outerBreaks = regexp.MustCompile(`^\s*\n\s*|\s*\n\s*$`)

	voidElements     = strings.Fields("area base br col embed hr img input link meta source track wbr")
	verbatimElements = strings.Fields("pre script style textarea")
)

// element is one whose end tag has not come yet.
type element struct {
	verbatim      bool // its white space matters
	optionalChild bool // it has a child that a render may leave out
	certainChild  bool // it has a child that every render writes
}

// prepare returns a template as Vugu should see it:
//
//   - White space with a line break in it is dropped next to a tag, as in JSX, and so are comments. The layout of
//     the source then costs nothing to download or render. Where a space matters, keep it within a line.
//   - An element whose children may all be left out gets an [anchor].
func prepare(template string) string {
	var out strings.Builder
	open := []element{{}}
	tokens := html.NewTokenizer(strings.NewReader(template))
	for tokens.Next() != html.ErrorToken {
		text := string(tokens.Raw())
		token := tokens.Token()
		parent := &open[len(open)-1]
		switch token.Type {
		case html.CommentToken:
			text = ""
		case html.TextToken:
			if !parent.verbatim {
				text = outerBreaks.ReplaceAllString(text, "")
			}
			parent.certainChild = parent.certainChild || text != ""
		case html.StartTagToken, html.SelfClosingTagToken:
			if isOptional(token) {
				parent.optionalChild = true
			} else {
				parent.certainChild = true
			}
			if token.Type == html.StartTagToken && !slices.Contains(voidElements, token.Data) {
				open = append(open, element{verbatim: parent.verbatim || slices.Contains(verbatimElements, token.Data)})
			}
		case html.EndTagToken:
			if parent.optionalChild && !parent.certainChild {
				out.WriteString(anchor)
			}
			open = open[:max(len(open)-1, 1)]
		}
		out.WriteString(text)
	}
	return out.String()
}

// isOptional reports whether a render may leave an element out. A vg-comp is left out when it is nil.
func isOptional(tag html.Token) bool {
	return tag.Data == "vg-comp" || slices.ContainsFunc(tag.Attr, func(a html.Attribute) bool {
		return a.Key == "vg-if" || strings.HasPrefix(a.Key, "vg-for")
	})
}
