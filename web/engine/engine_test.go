package engine

import (
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/weights"
)

func TestReadRepliesWithFrames(t *testing.T) {
	strokes := []byte(`{"strokes":[[[0,0],[0,9]],[[9,0],[9,9]]]}`)
	reading, err := Read(newHub(t), protocol.Read, protocol.ReadArgs{Model: "classic"}, strokes)
	if err != nil || reading.Text != "11" || slices.Max(reading.Digits[1].Frame[:]) == 0 {
		t.Errorf("got %+v, %v", reading, err)
	}
}

func TestPredictGivesTheNetworksOutputs(t *testing.T) {
	h := newHub(t)
	pixels := must(Shard(h, protocol.Data{}, "data/test-00")).Pixels
	if !slices.Equal(must(Predict(h, "classic", pixels)), must(Open(h, "classic")).Folded().PredictPixels(pixels)) {
		t.Error("the outputs differ")
	}
}

func TestFailuresKeepTheirDetails(t *testing.T) {
	for _, c := range []struct {
		op           string
		args         any
		text, option string
		retry        bool
	}{
		{"train", protocol.TrainArgs{}, "shard train-00: not found", "", true},
		{"train", map[string]any{"options": map[string]any{"batch": true}}, `batch: "true" is not a whole`, "batch", false},
		{"train", protocol.TrainArgs{Done: 1}, "the run cannot resume after epoch 1", "", false},
		{"train", protocol.TrainArgs{First: "fly"}, "there is no command", "", false},
		{"train", 7, "bad arguments to train", "", false},
		{"read", protocol.ReadArgs{Model: "classic", Frame: true}, "read failed: ", "", false}, // a panic
		{"fly", nil, "there is no operation", "", false},
	} {
		_, err := newHub(t).Call(c.op, c.args, nil, func(string, protocol.Message) {})
		got := protocol.Describe(err)
		if got == nil || !strings.HasPrefix(got.Text, c.text) || got.Option != c.option || got.Retry != c.retry {
			t.Errorf("got %+v, want %+v", got, c)
		}
	}
}

func TestAModelsDigestIsOfItsContents(t *testing.T) {
	h := newHub(t)
	digestOf := func(id string) string {
		return must(protocol.DescribeModel.Call(h, protocol.ModelArgs{Model: id})).Digest
	}
	trained := h.train(small("layers", "conv 2x5, batchnorm, relu, dense 10")).Model
	if got := digestOf(trained.ID); got != trained.Digest || len(got) != 12 {
		t.Errorf("it was %q when trained, and is %q when opened", trained.Digest, got)
	}

	classic := must(Open(h, "classic"))
	h.files["saved"] = weights.Encode(classic)
	h.files["tanh"] = []byte(strings.Replace(string(h.files["saved"]), "dense 30, sigmoid", "dense 30,    tanh", 1))
	if digestOf("saved") != digestOf("classic") || digestOf("tanh") == digestOf("classic") {
		t.Error("the digest must follow the layers, and not the file's precision")
	}
	last := classic.Params()[3]
	values := last.Values()
	values[9] *= 1.000001
	last.SetValues(values)
	if must(Keep(h, classic)).Digest == digestOf("classic") {
		t.Error("the digest does not follow the last weight")
	}
}

func TestDataDigestIsOfImagesLabelsAndParts(t *testing.T) {
	seen := map[string]bool{}
	for change := range 4 {
		set, split := randomImages(5), 3
		switch change {
		case 1:
			set.Labels[4]++
		case 2:
			set.Pixels[len(set.Pixels)-1]++
		case 3:
			split++
		}
		seen[DataDigest(set.Slice(0, split), set.Slice(split, 5))] = true
	}
	if again := randomImages(5); len(seen) != 4 || !seen[DataDigest(again.Slice(0, 3), again.Slice(3, 5))] {
		t.Errorf("the digests are %v", seen)
	}
}

func TestDigestsStayAsStoresHaveThem(t *testing.T) {
	model := must(protocol.DescribeModel.Call(newHub(t), protocol.ModelArgs{Model: "classic"})).Digest
	if data := DataDigest(randomImages(3), randomImages(2)); model != "c94da0efb86d" || data != "5a939a15d621" {
		t.Errorf("got %s and %s", model, data)
	}
}
