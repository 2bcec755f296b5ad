package main

import (
	"fmt"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
)

// tooNew is what one of the oldest browsers lacks, and esbuild cannot rewrite. It is by kind of file.
var tooNew = map[string][]string{
	".css": {
		`\(from `, `[{;]zoom:`, `light-dark\(`, `contrast-color\(`, `text-wrap`, `field-sizing`, `content-visibility`,
		`@scope`, `@property`, `@starting-style`, `anchor-name`, `interpolate-size`, `backdrop-filter`, `scrollbar-(color|width)`,
		`[^-\w](round|mod|abs|pow)\(`,
	},
	".js": {
		`\.(from|to)(Base64|Hex)\(`, `Promise\.try`, `Array\.fromAsync`, `AbortSignal\.any`, `URL\.(parse|canParse)\(`,
		`RegExp\.escape`, `Float16Array`, `requestIdleCallback`, `scheduler\.`, `\.bytes\(\)`, `Iterator\.from`,
		`\.(union|intersection|difference|isSubsetOf)\(`, `\.getOrInsert`,
		`\.(keys|values|entries)\(\)\.(map|filter|find|some|every|forEach|reduce|toArray)\(`,
	},
}

func TestBundlesSuitTheOldestBrowsers(t *testing.T) {
	t.Chdir("../..")
	manual, err := os.ReadFile("docs/hosting.md")
	if err != nil {
		t.Fatal(err)
	}
	for i, name := range []string{"Chrome", "Firefox", "Safari"} {
		if named := fmt.Sprint(name, " ", oldestBrowsers[i].Version); !strings.Contains(string(manual), named) {
			t.Errorf("docs/hosting.md does not name %s", named)
		}
	}

	files := site{}
	if err := files.addBundles(); err != nil {
		t.Fatal(err)
	}
	for name, content := range files {
		for _, feature := range tooNew[path.Ext(name)] {
			if found := regexp.MustCompile(feature).Find(content); found != nil {
				t.Errorf("%s has %s", name, found)
			}
		}
	}
	if !strings.Contains(string(files["assets/app.css"]), "-webkit-user-select:none") {
		t.Error("user-select has no prefix for Safari")
	}
}
