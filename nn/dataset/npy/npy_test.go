package npy

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"strings"
	"testing"

	"github.com/x448/float16"
)

// file is an array whose header has these values, and whose elements are a slice of some type.
func file(descr, fortran, shape string, elements any) []byte {
	header := fmt.Sprintf("{'descr': '%s', 'fortran_order': %s, 'shape': (%s), }  \n", descr, fortran, shape)
	var order binary.ByteOrder = binary.LittleEndian
	if descr[0] == '>' {
		order = binary.BigEndian
	}
	start := binary.LittleEndian.AppendUint16([]byte(Magic+"\x01\x00"), uint16(len(header)))
	all, _ := binary.Append(append(start, header...), order, elements)
	return all
}

// elements returns two pictures' worth, with some that are not zero.
func elements[T any](at map[int]T) []T {
	all := make([]T, 2*784)
	for i, v := range at {
		all[i] = v
	}
	return all
}

func pictures(file []byte) ([]byte, error) {
	a, err := Open(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	return a.Pictures(min(a.Rows, 100))
}

func labels(file []byte) (string, error) {
	a, err := Open(bytes.NewReader(file))
	if err != nil {
		return "", err
	}
	list, err := a.Labels()
	if err != nil {
		return "", err
	}
	set, err := list.Set(nil)
	return fmt.Sprint(set.Classes.List(), set.Labels), err
}

func TestPicturesOfEveryType(t *testing.T) {
	// The first picture has a 1 in row 0, column 5, and the second has full ink in row 2, column 3.
	const faint, full = 5, 784 + 2*28 + 3
	want := elements(map[int]byte{faint: 1, full: 255})
	half := func(v float32) uint16 { return float16.Fromfloat32(v).Bits() }
	for _, f := range [][]byte{
		file("|u1", "False", "2, 784", want),
		file("|u1", "False", "2L, 1L, 28L, 28L", want),
		file(">i2", "False", "2, 28, 28", elements(map[int]int16{faint: 1, full: 255})),
		file("<i8", "False", "2, 28, 28, 1", elements(map[int]int64{faint: 1, full: 255})),
		file("<f2", "False", "2, 784", elements(map[int]uint16{faint: half(1. / 255), full: half(1)})),
		file("<f4", "False", "2, 784", elements(map[int]float32{faint: 1. / 255, full: 1})),
		file("<f8", "False", "2, 784", elements(map[int]float64{faint: 0.9, full: 255})),
		file("|u1", "True", "2, 784", elements(map[int]byte{2 * 5: 1, 1 + 2*59: 255})),
		file("|u1", "True", "2, 28, 28", elements(map[int]byte{2 * 28 * 5: 1, 1 + 2*2 + 2*28*3: 255})),
	} {
		if got, err := pictures(f); err != nil || !bytes.Equal(got, want) {
			t.Errorf("%.80q: other pixels, or %v", f, err)
		}
	}
}

func TestLabelsOfEveryType(t *testing.T) {
	for want, f := range map[string][]byte{
		"[3 200] [1 0]": file("|u1", "False", "2,", []byte{200, 3}),
		"[-1 1] [1 0]":  file("<i4", "False", "2, 1", []int32{1, -1}),
		"[0.1 7] [1 0]": file("<f4", "False", "2,", []float32{7, 0.1}),
		"[ox 猫] [1 0]":  file("<U2", "False", "2,", []rune("猫\x00ox")),
		"[a ox] [1 0]":  file("|S2", "False", "2,", []byte("oxa\x00")),
		"[0 2] [1 0]":   file("<f4", "False", "2, 3", []float32{0, 0, 1, 1, 0, 0}),
		"[0 1] [1 1 0]": file("|b1", "True", "3, 2", []byte{0, 0, 1, 1, 1, 0}),
	} {
		if got, err := labels(f); got != want || err != nil {
			t.Errorf("got %s, %v; want %s", got, err, want)
		}
	}
	for _, rows := range [][]float32{{0, 0}, {1, 1}, {0.3, 0.7}} {
		if _, err := labels(file("<f4", "False", "1, 2", rows)); err == nil {
			t.Errorf("%v was taken for one-hot", rows)
		}
	}
}

func TestDamageIsNamed(t *testing.T) {
	good := file("|u1", "False", "2, 784", elements[byte](nil))
	for want, f := range map[string][]byte{
		"header":              file("|u1", "False", "-2, 784", []byte{}),
		"Python objects":      file("|O", "False", "2, 784", []byte{}),
		"shape is (2, 32, 32": file("|u1", "False", "2, 32, 32", []byte{}),
		"cut short":           file("<f8", "True", "2000000000, 784", []byte{1}),
		"a pixel is -0.5":     file("<f4", "False", "2, 784", elements(map[int]float32{9: -0.5})),
		"more in it":          append(good[:len(good):len(good)], 0),
	} {
		if _, err := pictures(f); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for n := range good {
		if _, err := pictures(good[:n]); err == nil {
			t.Fatalf("the first %d bytes were accepted", n)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(file("|u1", "True", "2, 28, 28", elements[byte](nil)))
	f.Add(file("<U2", "False", "2,", []rune("猫\x00ox")))
	f.Add(file("<f4", "False", "2, 3", []float32{0, 0, 1, 1, 0, 0}))
	f.Fuzz(func(t *testing.T, file []byte) {
		_, _ = labels(file)
		if pixels, err := pictures(file); err == nil && len(pixels)%784 != 0 {
			t.Errorf("%d pixels", len(pixels))
		}
	})
}
