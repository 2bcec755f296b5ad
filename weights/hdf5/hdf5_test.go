package hdf5

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/weights/hdf5/hdf5test"
)

func sample() []byte {
	root := &hdf5test.Object{Attributes: map[string][]string{"text": {"one", "two"}}}
	root.At("group").Attributes = map[string][]string{"text": {"模型"}}
	*root.At("group/kernel") = hdf5test.Object{Shape: []int{2, 3}, Values: []float32{1, 2, 3, 4, 5, -0.5}}
	for i := range 8 { // so that the root's tree has two leaves
		root.At(fmt.Sprint(i))
	}
	return root.Bytes()
}

// describe reads all of a file, down to a depth of 3.
func describe(content []byte) (string, error) {
	root, err := Open(content)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	err = walk(&text, root, 3)
	return text.String(), err
}

func walk(text *strings.Builder, o *Object, depth int) error {
	if list, _ := o.Strings("text"); list != nil {
		fmt.Fprint(text, list)
	}
	if o.has(layoutMessage) {
		d, err := o.Dataset()
		if err != nil {
			return err
		}
		count := 1
		for _, side := range d.Shape {
			count *= side
		}
		if count > 0 {
			fmt.Fprintf(text, "%v %v…%v", d.Shape, d.At(0), d.At(count-1))
		}
	}
	names, err := o.Names()
	for i := 0; i < len(names) && depth > 0; i++ {
		member, err := o.Find(names[i])
		if err != nil {
			return err
		}
		text.WriteString(" " + names[i])
		if err := walk(text, member, depth-1); err != nil {
			return err
		}
	}
	return err
}

func TestReadsGroupsAttributesAndDatasets(t *testing.T) {
	const want = "[one two] 0 1 2 3 4 5 6 7 group[模型] kernel[2 3] 1…-0.5"
	if got, err := describe(sample()); got != want || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	root, _ := Open(sample())
	if _, err := root.Find("group/bias"); err == nil || !strings.Contains(err.Error(), `no "group/bias"`) {
		t.Errorf("a missing member: %v", err)
	}
}

// edited returns the sample with other bytes at an offset from where it first has mark.
func edited(mark string, offset int, with ...byte) []byte {
	file := sample()
	copy(file[bytes.Index(file, []byte(mark))+offset:], with)
	return file
}

// How the dataset's messages begin.
const (
	dataspaceMark = "\x01\x00\x18\x00\x00\x00\x00\x00\x01\x02"
	datatypeMark  = "\x11\x20\x1f"
	layoutMark    = "\x08\x00\x18\x00\x00\x00\x00\x00\x03\x01"
)

func TestReadsOtherSizesOfFloat(t *testing.T) {
	// The first 12 bytes of the numbers, as six of float16, end with the upper half of a float32 3.
	half := edited(datatypeMark, 4, 2, 0, 0, 0, 0, 0, 16, 0, 10, 5)
	if got, err := describe(half); !strings.HasSuffix(got, "0…2.125") {
		t.Errorf("float16: %q, %v", got, err)
	}
	double := edited(datatypeMark, 4, 8, 0, 0, 0, 0, 0, 64, 0, 52, 11)
	if got, err := describe(double); !strings.Contains(got, "[2 3] 2.0000005…") {
		t.Errorf("float64: %q, %v", got, err)
	}
}

func TestRefusesOtherFeaturesByName(t *testing.T) {
	for want, file := range map[string][]byte{
		"superblock version": edited(signature, 8, 2),
		"64-bit":             edited(signature, 13, 4),
		"chunked":            edited(layoutMark, 9, 2),
		"datatype":           edited(datatypeMark, 0, 0x10),
		"soft link":          edited("SNOD", 24, 2),
		"group of links":     edited("\x11\x00\x10\x00", 0, linkInfoMessage),
		"shared message":     edited(layoutMark, 4, 2),
	} {
		if _, err := describe(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestLoopsAndHugeClaimsEnd(t *testing.T) {
	address := func(n int) []byte { return binary.LittleEndian.AppendUint64(nil, uint64(n)) }
	const continuationMark = "\x10\x00\x10\x00\x00\x00\x00\x00"
	tree, continuation := bytes.LastIndex(sample(), []byte("TREE")), bytes.Index(sample(), []byte(continuationMark))
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"a tree that is its own child":      {edited(signature, tree+32, address(tree)...), errTangled},
		"a header that continues in itself": {edited(continuationMark, 8, append(address(continuation), 24)...), errTangled},
		"a huge dimension":                  {edited(dataspaceMark, 16, address(1<<62)...), errDamaged},
		"numbers past the end":              {edited(layoutMark, 10, address(len(sample())-8)...), errDamaged},
	} {
		if _, err := describe(c.file); !errors.Is(err, c.want) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestDamage(t *testing.T) {
	whole, refused := sample(), 0
	for i := range whole {
		if _, err := describe(whole[:i]); !errors.Is(err, errDamaged) {
			t.Fatalf("cut to %d bytes: %v", i, err)
		}
		file := slices.Clone(whole)
		file[i] ^= 0xFF
		if _, err := describe(file); err != nil {
			refused++
		}
	}
	// HDF5 has no checksums, so a change to text, numbers or an unused field goes unseen.
	if refused < len(whole)/4 {
		t.Errorf("only %d of %d changed bytes were noticed", refused, len(whole))
	}
}

func FuzzOpen(f *testing.F) {
	f.Add(sample())
	f.Fuzz(func(t *testing.T, file []byte) {
		if _, err := describe(file); err == nil && !Is(file) {
			t.Error("it read a file with no signature")
		}
	})
}
