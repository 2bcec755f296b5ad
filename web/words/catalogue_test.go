package words

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/baseline"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/preset"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var (
	verb      = regexp.MustCompile(`%%|%(\[\d\])?[+#\d.]*[a-z]`)
	kebabCase = regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)
)

func chinese() (c Catalogue) {
	must(0, json.Unmarshal(must(os.ReadFile("zh.json")), &c))
	return c
}

// arguments returns a value of the right type for each verb of a format.
func arguments(format string) (args []any) {
	for _, v := range verb.FindAllString(format, -1) {
		switch v[len(v)-1] {
		case '%':
		case 'd', 'b', 'x', 'c':
			args = append(args, 1)
		case 'e', 'f', 'g':
			args = append(args, 1.0)
		default:
			args = append(args, "text")
		}
	}
	return args
}

// compare checks that a catalogue has just the keys that are used, and that each
// translation takes the same arguments as its English.
func compare[K ~string](t *testing.T, english, translations map[K]string) {
	t.Helper()
	for _, key := range slices.Sorted(maps.Keys(english)) {
		args, translation := arguments(english[key]), translations[key]
		switch {
		case translation == "":
			t.Errorf("zh.json lacks %q, in English %q", key, english[key])
		case len(arguments(translation)) != len(args),
			len(args) > 0 && strings.Contains(fmt.Sprintf(translation, args...), "%!"):
			t.Errorf("the arguments of %q do not fit %q", english[key], translation)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(translations)) {
		if _, used := english[key]; !used {
			t.Errorf("zh.json has %q, which nothing uses", key)
		}
	}
}

// otherPhrases are shown by the page, but written outside its Go packages.
func otherPhrases() []string {
	var none dataset.Set
	phrases := []string{
		"Inkling is not running:", // in the pages' HTML
		baseline.TunedSVM.Name, baseline.Darkness(none, none).Name, baseline.Guess(none).Name,
	}
	for _, p := range preset.All {
		phrases = append(phrases, p.About)
	}
	return phrases
}

func TestEveryPhraseIsTranslated(t *testing.T) {
	english := map[Phrase]string{}
	for phrase := range source().phrases {
		english[phrase] = string(phrase)
	}
	for _, phrase := range otherPhrases() {
		english[Phrase(phrase)] = phrase
	}
	delete(english, "")
	compare(t, english, chinese().Phrases)
}

func TestEveryErrorHasACode(t *testing.T) {
	for _, site := range source().errors {
		if !kebabCase.MatchString(site.code) || site.format == "" {
			t.Errorf("%s: the page could show this error, so it needs a constant kebab-case code and format", site.place)
		} else if want := len(arguments(site.format)); site.args != want {
			t.Errorf("%s: it has %d arguments, but its format takes %d", site.place, site.args, want)
		}
	}
}

func TestEveryCodeIsTranslated(t *testing.T) {
	english := map[string]string{}
	for _, site := range source().errors {
		if other, seen := english[site.code]; seen && other != site.format {
			t.Errorf("%s: the code %q stands for both %q and %q", site.place, site.code, other, site.format)
		}
		if site.code != "" {
			english[site.code] = site.format
		}
	}
	compare(t, english, chinese().Messages)
}
