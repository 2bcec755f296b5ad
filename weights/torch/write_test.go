package torch

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"strings"
)

// These write pickles as Python does. Each returns the instructions that push one value.

func encoded(value any) string { return string(must(binary.Append(nil, binary.LittleEndian, value))) }

func text(s string) string              { return "X" + encoded(uint32(len(s))) + s }
func whole(n int) string                { return "J" + encoded(int32(n)) }
func float(x float64) string            { return string(must(binary.Append([]byte("G"), binary.BigEndian, x))) }
func tuple(items ...string) string      { return "(" + strings.Join(items, "") + "t" }
func global(module, name string) string { return "c" + module + "\n" + name + "\n" }
func pickled(value string) string       { return "\x80\x02" + value + "." }

func wholes(numbers ...int) string {
	items := ""
	for _, n := range numbers {
		items += whole(n)
	}
	return tuple(items)
}

// dict takes keys and values in turn.
func dict(pairs ...string) string {
	items := ""
	for i := 0; i < len(pairs); i += 2 {
		items += text(pairs[i]) + pairs[i+1]
	}
	return global("collections", "OrderedDict") + ")R(" + items + "u"
}

// storageID is that of the one storage that a test's file has.
func storageID(class string) string {
	return tuple(text("storage"), global("torch", class), text("0"), text("cuda:0"), whole(0)) + "Q"
}

func tensor(storage string, offset int, shape, strides string) string {
	return global("torch._utils", "_rebuild_tensor_v2") + tuple(storage, whole(offset), shape, strides, "\x89", dict()) + "R"
}

// filled is a tensor of one number, repeated.
func filled(shape ...int) string {
	return tensor(storageID("FloatStorage"), 0, wholes(shape...), wholes(make([]int, len(shape))...))
}

func instance(library, class, parameters, children string, attributes ...string) string {
	state := append([]string{"_parameters", parameters, "_buffers", dict(), "_modules", children}, attributes...)
	return global(library, class) + ")\x81" + dict(state...) + "b"
}

func leaf(class string, attributes ...string) string {
	return instance("torch.nn.modules", class, dict(), dict(), attributes...)
}

func weighted(class string, shape []int, attributes ...string) string {
	parameter := global("torch._utils", "_rebuild_parameter") + tuple(filled(shape...), "\x88", dict()) + "R"
	return instance("torch.nn.modules", class, dict("weight", parameter, "bias", "N"), dict(), attributes...)
}

func container(library, class string, modules ...string) string {
	var pairs []string
	for i, m := range modules {
		pairs = append(pairs, string(rune('a'+i)), m)
	}
	return instance(library, class, dict(), dict(pairs...))
}

// zipped takes more entries as names and contents in turn.
func zipped(value, storage string, more ...string) []byte {
	var file bytes.Buffer
	w := zip.NewWriter(&file)
	entries := append([]string{"data.pkl", pickled(value), "data/0", storage}, more...)
	for i := 0; i < len(entries); i += 2 {
		must(must(w.Create("model/" + entries[i])).Write([]byte(entries[i+1])))
	}
	must(0, w.Close())
	return file.Bytes()
}

func legacy(value, storage string, numberSize int) []byte {
	return []byte(pickled("\x8a\x0a"+legacyMagic) + pickled(whole(1001)) + pickled("}") + pickled(value) +
		pickled("]"+text("0")+"a") + encoded(int64(len(storage)/numberSize)) + storage)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
