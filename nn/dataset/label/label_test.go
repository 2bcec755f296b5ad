package label

import (
	"fmt"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
)

func set(t *testing.T, labels ...string) dataset.Set {
	t.Helper()
	var list List
	for _, text := range labels {
		if err := list.Add(text); err != nil {
			t.Fatal(err)
		}
	}
	s, err := list.Set(nil)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestNumbersComeFirstByValue(t *testing.T) {
	s := set(t, "cat", "10", "07", " 7.0", "7.000e+00", "-1", "Cat", "1e3", "-", "inf", "-0", "0", "2.50")
	const want = "[-1 0 2.5 7 10 - 1e3 Cat cat inf] [8 4 3 3 3 0 7 6 5 9 1 1 2]"
	if got := fmt.Sprint(s.Classes.List(), s.Labels); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if s := set(t, "é", "e\u0301", "８", "8", "ａ", "a", "，", ","); s.Classes.String() != "8, ,, a, é, ，" {
		t.Errorf("got %s", s.Classes)
	}
	if s := set(t, "12345678901234567890", "12345678901234567891"); s.Classes.Len() != 2 {
		t.Errorf("two long numbers became %s", s.Classes)
	}
}

func TestUnion(t *testing.T) {
	got, err := Union(set(t, "9", "8", "7", "6", "5"), dataset.Set{}, set(t, "0", "1", "2", "3", "4.0", "5"))
	if got != class.Digits || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestTooManyClasses(t *testing.T) {
	var list List
	var err error
	for i := 0; err == nil; i++ {
		err = list.Add(fmt.Sprint(i))
	}
	if list.Len() != class.Most || !strings.Contains(err.Error(), "more than 1000 classes") {
		t.Errorf("after %d: %v", list.Len(), err)
	}
}
