package keras

import (
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/x448/float16"
)

func TestHDF5(t *testing.T) {
	network, err := DecodeHDF5(sampleHDF5())
	checkSample(t, ".h5", network, err)
}

func TestArchivesOfEachVersion(t *testing.T) {
	const old = "_layer_checkpoint_dependencies"
	for what, renames := range map[string][]string{
		"Keras 3":               nil,
		"Keras 2.15 on Windows": {"layers/", `layers\`, "sequential/", `sequential\`},
		"Keras 2.13":            {"layers", old, "dense_1", "dense_2"},
		"Keras 2.13 on Windows": {"layers/", old + `\`, "sequential/", `sequential\`, "dense_1", "dense_2"},
		"numbers above 9":       {"dense/", "dense_9/", "dense_1", "dense_10"},
	} {
		network, err := DecodeArchive(zipped("", []byte(sampleConfig), sampleWeights(renames...)))
		checkSample(t, what, network, err)
	}
	network, err := DecodeArchive(zipped("model/", []byte(sampleConfig), sampleWeights()))
	checkSample(t, "in a folder", network, err)
}

func TestTFJSWithEachQuantization(t *testing.T) {
	for quantization, encode := range map[string]func(float32) any{
		`null`:                 unquantized,
		`{"dtype": "float16"}`: func(x float32) any { return float16.Fromfloat32(x).Bits() },
		`{"dtype": "uint8", "min": -2, "scale": 0.5}`:        func(x float32) any { return uint8((x + 2) * 2) },
		`{"dtype": "uint16", "min": -1, "scale": 0.0078125}`: func(x float32) any { return uint16((x + 1) * 128) },
	} {
		model, data := sampleTFJS(quantization, encode)
		network, err := DecodeTFJS(model, shards(data))
		checkSample(t, quantization, network, err)
	}
}

func TestTellsFilesApart(t *testing.T) {
	model, _ := sampleTFJS("null", unquantized)
	files := [][]byte{
		sampleHDF5(), zipped("", nil, sampleWeights()), append([]byte("\ufeff\r\n"), model...),
		[]byte(`{"sizes": [784, 10], "weights": []}`), []byte("PK\x03\x04archive/data.pkl"), nil,
	}
	for i, is := range []func([]byte) bool{IsHDF5, IsArchive, IsTFJS} {
		for j, file := range files {
			if is(file) != (i == j) {
				t.Errorf("test %d is wrong about file %d", i, j)
			}
		}
	}
}

func TestSaysWhatAFileLacks(t *testing.T) {
	model, data := sampleTFJS("null", unquantized)
	odd, _ := sampleTFJS(`{"dtype": "int4"}`, unquantized)
	failure := func(_ *nn.Network, err error) error { return err }
	for want, err := range map[string]error{
		"save_weights":         failure(DecodeHDF5(sampleWeights())),
		"to_json":              failure(DecodeTFJS([]byte(sampleConfig), nil)),
		`weights are in "a"`:   failure(DecodeTFJS(model, nil)),
		"another model":        failure(DecodeTFJS(model, shards(append(data, 0)))),
		`"int4"`:               failure(DecodeTFJS(odd, shards(data))),
		"graph model":          failure(DecodeTFJS([]byte(`{"modelTopology": {"node": []}}`), nil)),
		"larger than 1 MB":     failure(DecodeArchive(zipped("", make([]byte, maxConfig+1), nil))),
		`"x" (Dense): its ten`: failure(DecodeArchive(zipped("", []byte(sampleConfig), sampleWeights("dense_1", "other")))),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// parser is a way to open one of the sample's files, with any others as they should be.
type parser struct {
	file   []byte
	decode func([]byte) (*nn.Network, error)
}

func parsers() map[string]parser {
	config := []byte(sampleConfig)
	model, data := sampleTFJS("null", unquantized)
	return map[string]parser{
		".h5":        {sampleHDF5(), DecodeHDF5},
		".keras":     {zipped("", config, sampleWeights()), DecodeArchive},
		weightsFile:  {sampleWeights(), func(b []byte) (*nn.Network, error) { return DecodeArchive(zipped("", config, b)) }},
		"model.json": {model, func(b []byte) (*nn.Network, error) { return DecodeTFJS(b, shards(data)) }},
		"shards":     {data, func(b []byte) (*nn.Network, error) { return DecodeTFJS(model, shards(b)) }},
	}
}

// checkOutcome accepts a network within the limits, or an error that can be translated.
func checkOutcome(t *testing.T, network *nn.Network, err error) {
	t.Helper()
	if err == nil {
		_, err = nn.TabLimits.Plan(network.Architecture())
		if err != nil || !network.Finite() {
			t.Errorf("it opened as %v: %v", network.Architecture(), err)
		}
	} else if fault.Describe(err).Code == "" {
		t.Errorf("an error has no code: %v", err)
	}
}

func TestDamage(t *testing.T) {
	for name, p := range parsers() {
		for i := range p.file {
			if _, err := p.decode(p.file[:i]); err == nil {
				t.Fatalf("%s opens when cut to %d bytes", name, i)
			}
			file := slices.Clone(p.file)
			file[i] ^= 1 << (i % 8)
			network, err := p.decode(file)
			checkOutcome(t, network, err)
			if name == ".keras" && err == nil { // which has checksums
				checkSample(t, "a changed .keras", network, err)
			}
		}
	}
}

func fuzz(f *testing.F, name string) {
	p := parsers()[name]
	f.Add(p.file)
	f.Fuzz(func(t *testing.T, file []byte) {
		network, err := p.decode(file)
		checkOutcome(t, network, err)
	})
}

func FuzzHDF5(f *testing.F)    { fuzz(f, ".h5") }
func FuzzArchive(f *testing.F) { fuzz(f, weightsFile) } // the zip's checksums would stop nearly every change to the whole
func FuzzTFJS(f *testing.F)    { fuzz(f, "model.json") }
