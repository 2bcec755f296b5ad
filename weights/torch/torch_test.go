package torch

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn"
)

var oneFloat = encoded(float32(0.5))

// numbersOf decodes a file, and reads its first weight if that is small.
func numbersOf(file []byte) ([]float32, error) {
	model, err := Decode(file)
	if err != nil {
		return nil, err
	}
	weight := model.Weights[0].Tensors["weight"]
	if weight.Read == nil || len(weight.Shape) > 4 || slices.ContainsFunc(weight.Shape, func(n int) bool { return n > 16 }) {
		return nil, nil
	}
	return weight.Read()
}

func TestViewsOfEveryTypeInEveryContainer(t *testing.T) {
	for class, storage := range map[string]string{ // each is 0 to 4
		"FloatStorage":    encoded([]float32{0, 1, 2, 3, 4}),
		"DoubleStorage":   encoded([]float64{0, 1, 2, 3, 4}),
		"HalfStorage":     encoded([]uint16{0, 0x3c00, 0x4000, 0x4200, 0x4400}),
		"BFloat16Storage": encoded([]uint16{0, 0x3f80, 0x4000, 0x4040, 0x4080}),
	} {
		transposed := func(id string) string { return dict("module.fc.weight", tensor(id, 1, wholes(2, 2), wholes(1, 2))) }
		optimizer := dict("state", dict("0", dict("exp_avg", tensor(storageID(class), 0, wholes(2, 2), wholes(2, 1)))))
		checkpoint := dict("epoch", whole(3), "optimizer", optimizer, "any key", transposed(storageID(class)))
		inner := string(legacy(storageID(class), storage, len(storage)/5))
		inPickle := global("torch.storage", "_load_from_bytes") + tuple("B"+encoded(uint32(len(inner)))+inner) + "R"
		for name, file := range map[string][]byte{
			"zip":               zipped(transposed(storageID(class)), storage),
			"checkpoint":        zipped(checkpoint, storage),
			"legacy checkpoint": legacy(checkpoint, storage, len(storage)/5),
			"pickle.dump":       []byte(pickled(transposed(inPickle))),
		} {
			if got, err := numbersOf(file); !Is(file) || !slices.Equal(got, []float32{1, 3, 2, 4}) {
				t.Errorf("%s in a %s gave %v and %v", class, name, got, err)
			}
		}
	}
}

func conv(window, stride, padding, dilation int) string {
	return weighted("Conv2d", []int{2, 1, window, window}, "out_channels", whole(2), "kernel_size", wholes(window, window),
		"stride", wholes(stride, stride), "padding", wholes(padding, padding), "dilation", whole(dilation), "groups", whole(1))
}

func sequential(modules ...string) string {
	return container("torch.nn.modules", "Sequential", modules...)
}

var parts = []string{
	sequential(conv(4, 2, 1, 1), leaf("LeakyReLU", "negative_slope", float(0.2))),
	leaf("MaxPool2d", "kernel_size", whole(3), "stride", whole(2), "padding", whole(0)),
	leaf("AdaptiveAvgPool2d", "output_size", wholes(2, 2)),
	leaf("Flatten"), leaf("Tanh"),
	weighted("Linear", []int{10, 8}, "out_features", whole(10)),
	leaf("Sigmoid"),
}

func TestASequentialGivesItsLayers(t *testing.T) {
	const want = "conv 2x4 same stride 2, leaky-relu 0.2, pool 3 stride 2, avgpool 3, tanh, dense 10"
	model := must(Decode(zipped(sequential(parts...), oneFloat)))
	if model.Layers.String() != want || !model.Complete || model.Loss != nn.BinaryCrossEntropy {
		t.Errorf("got %+v", model)
	}
}

func TestAClassOfOnesOwnGivesOnlyClues(t *testing.T) {
	model := must(Decode(zipped(container("__main__", "Net", parts...), oneFloat)))
	if model.Complete || model.Convs["a.a"].String() != "conv 2x4 same stride 2" || model.Weights[0].Name != "a.a" {
		t.Errorf("got %+v", model)
	}
}

func TestEpsilonGoesIntoTheVariance(t *testing.T) {
	norm := leaf("BatchNorm2d", "eps", float(0.25), "_buffers", dict("running_mean", filled(1), "running_var", filled(1)))
	tensors := must(Decode(zipped(sequential(norm), oneFloat))).Weights[0].Tensors
	if mean, variance := must(tensors["running_mean"].Read())[0], must(tensors["running_var"].Read())[0]; mean != 0.5 ||
		math.Abs(float64(variance)+1e-5-0.75) > 1e-6 {
		t.Errorf("the mean is %g and the variance %g", mean, variance)
	}
}

func refused() map[string][]byte {
	weight := func(class string, offset int) string {
		return dict("fc.weight", tensor(storageID(class), offset, wholes(1, 1), wholes(1, 1)))
	}
	withinItself := global("torch.nn.modules", "Sequential") + ")\x81q\x00" +
		dict("_parameters", dict(), "_buffers", dict(), "_modules", dict("a", "h\x00", "b", "h\x00")) + "b"
	return map[string][]byte{
		`run "posix.system"`:   zipped(dict("a.weight", filled(1, 1), "b", global("posix", "system")+")R"), oneFloat),
		`run "builtins.eval"`:  []byte(pickled(global("builtins", "eval") + ")R")),
		`run "torch.hub.load"`: legacy(global("torch.hub", "load")+")R", oneFloat, 4),
		"TorchScript":          zipped("N", "", "constants.pkl", pickled(")")),
		"scikit-learn":         []byte(pickled(global("sklearn.svm", "SVC") + ")\x81")),
		"big-endian":           zipped("N", "", "byteorder", "big"),
		"holds no PyTorch":     zipped("}q\x00"+text("a")+"h\x00s", ""), // a dict within itself
		"nested too deeply":    zipped(withinItself, ""),
		`"b" is a ELU`:         zipped(sequential(conv(3, 1, 0, 1), leaf("ELU")), oneFloat),
		`"a" is a Conv2d`:      zipped(container("__main__", "Net", conv(3, 1, 0, 2)), oneFloat),
		`"b" is a Conv2d`:      zipped(sequential(leaf("ReLU"), conv(4, 1, 1, 1)), oneFloat),
		"PyTorch file is cut":  zipped(weight("FloatStorage", 1), oneFloat),
		`its type is "I32"`:    zipped(weight("IntStorage", 0), oneFloat),
		"NaN":                  zipped(weight("FloatStorage", 0), encoded(float32(math.NaN()))),
	}
}

func TestRefusals(t *testing.T) {
	for want, file := range refused() {
		if _, err := numbersOf(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestEveryCutIsAnError(t *testing.T) {
	for _, file := range [][]byte{legacy(sequential(parts...), oneFloat, 4), zipped(sequential(parts...), oneFloat)} {
		for length := range len(file) {
			if _, err := numbersOf(file[:length]); err == nil {
				t.Fatalf("the first %d of %d bytes were accepted", length, len(file))
			}
		}
	}
}

// FuzzDecode starts from legacy files, whose pickles no checksum guards.
func FuzzDecode(f *testing.F) {
	f.Add(legacy(sequential(parts...), oneFloat, 4))
	f.Add(legacy(dict("model", dict("fc.weight", filled(2, 2))), oneFloat, 4))
	for _, file := range refused() {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		if numbers, _ := numbersOf(file); slices.ContainsFunc(numbers, func(x float32) bool { return x*0 != 0 }) {
			t.Error("a number is not finite")
		}
	})
}
