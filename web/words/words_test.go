package words

import (
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/preset"
)

func speakChinese(t *testing.T) {
	t.Helper()
	must(0, Use(must(os.ReadFile("zh.json"))))
	t.Cleanup(func() { must(0, Use(nil)) })
}

func optionError(name, value string) error {
	_, err := preset.Parse(map[string]string{name: value})
	return err
}

func named(name string, err error) error { return fault.New("named", "%s: %w", name, err) }

var errEmpty = fault.New("empty-file", "the file is empty")

func wantSentences(t *testing.T, want map[string]error) {
	t.Helper()
	for sentence, err := range want {
		if got := Error(err); got != sentence {
			t.Errorf("got %q, want %q", got, sentence)
		}
	}
}

func TestAnErrorIsASentence(t *testing.T) {
	wantSentences(t, map[string]error{
		"":                             nil,
		"The file is empty.":           errEmpty,
		"Failed to fetch.":             errors.New("Failed to fetch."), //nolint:revive,staticcheck // a browser's
		"mine.csv: the file is empty.": named("mine.csv", errEmpty),
		"a: b: the file is empty.":     named("a", named("b", errEmpty)),
		`Rate: "x" is not a number.`:   optionError("rate", "x"),

		"lr: there is no such option; the options are rate; did you mean rate?": preset.UnknownAmong("lr", []string{"rate"}),

		"The file is empty; did you mean b?": fault.Suggest(errEmpty, "b"),
	})
}

func TestErrorsAreTranslatedLayerByLayer(t *testing.T) {
	speakChinese(t)
	wantSentences(t, map[string]error{
		`rate："x" 不是数。`: optionError("rate", "x"),
		"layers：第 2 层（dense 0）：神经元的数量应为 1 到 8192。":                                   optionError("layers", "dense 9, dense 0"),
		`schedule："cosin" 不是以下之一：constant, linear, cosine, one-cycle；你是想写 cosine 吗？`: optionError("schedule", "cosin"),
		"文件不完整：应有 2 字节，只有 1 字节。":                                                     fault.New("idx-cut-short", "it has %d of %d", 1, 2),

		// A name is never translated, whatever it looks like.
		"the file is empty：文件是空的。": named("the file is empty", errEmpty),
		"100%s：文件是空的。":             named("100%s", errEmpty),

		// These could come from another release.
		"An unknown code。":   fault.New("unknown", "an unknown code"),
		"Too few arguments。": fault.New("named", "too few arguments"),
	})
}

func TestAMessageIsTranslatedAfterCrossingAsJSON(t *testing.T) {
	speakChinese(t)
	err := optionError("layers", "dense 0")
	var m fault.Message
	must(0, json.Unmarshal(must(json.Marshal(fault.Describe(err))), &m))
	if got := Sentence(m); got != Error(err) || Language() != "zh" {
		t.Errorf("got %q in %s, want %q", got, Language(), Error(err))
	}
}

func TestALongErrorIsCutBetweenCharacters(t *testing.T) {
	speakChinese(t)
	if got := Error(named("a"+strings.Repeat("图", 5000), errEmpty)); len(got) > 2000 || !utf8.ValidString(got) {
		t.Errorf("got %d bytes, ending in %q", len(got), got[len(got)-9:])
	}
}

func TestNumbers(t *testing.T) {
	for _, c := range [][2]string{
		{Number("%.2f", -0.001), "0.00"},
		{Number("%.2f", -1.5), "−1.50"},
		{Count(1234567), "1,234,567"},
		{Figures(3.14159), "3.142"},
		{ExactPercent(0.9542), "95.42%"},
		{WholePercent(0.9999), "99%"},
		{Epochs(1), "1 epoch"},
		{Images(1000), "1,000 images"},
		{ADigit(8), "an 8"},
		{Duration(4.21) + ", " + Duration(42) + ", " + Duration(420), "4.2 s, 42 s, 7 min"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
