package sketch

import (
	"fmt"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/ink"
)

func named(text string) class.Names {
	classes, err := class.Parse(text)
	if err != nil {
		panic(err)
	}
	return classes
}

// numbered returns n classes with the names that a format gives, the last the likeliest.
func numbered(format string, n int) (class.Names, []float32) {
	names, probabilities := make([]string, n), make([]float32, n)
	for i := range n {
		names[i], probabilities[i] = fmt.Sprintf(format, i), float32(i)
	}
	return named(strings.Join(names, ",")), probabilities
}

func TestBarsAreEveryClassOrTheLikeliest(t *testing.T) {
	for _, c := range []struct {
		format       string
		count        int
		sought, want string
	}{
		{"cat%d", 3, "", "cat0 cat1 cat2"},
		{"%d", 10, "", "0 1 2 3 4 5 6 7 8 9"},
		{"%d", 26, "", "25 24 23 22 21 20 19 18 17 16"},
		{"c%d", 1000, "", "c999 c998 c997 c996 c995 c994"},
		{"c%d", 1000, " C1 ", "c1 c199 c198 c197 c196 c195"},
		{"c%d", 1000, "dog", ""},
	} {
		classes, probabilities := numbered(c.format, c.count)
		var names []string
		for _, bar := range Bars(classes, probabilities, c.sought) {
			if names = append(names, bar.Name); classes.Name(bar.Label) != bar.Name {
				t.Errorf("%s has the label %d", bar.Name, bar.Label)
			}
		}
		if got := strings.Join(names, " "); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func TestTwoClassesGiveTwoGuesses(t *testing.T) {
	got := Guesses(ink.Digit{Probabilities: []float32{0.4, 0.6}}, named("cat,"+strings.Repeat("猫", 30)))
	if got != "Best guesses: 猫猫猫猫猫猫猫猫… or cat." {
		t.Error(got)
	}
}

func TestALessonIsNeverTaughtToOtherClasses(t *testing.T) {
	w := started(t)
	w.draw(4)
	w.settle()
	w.PenMoved()
	w.Teach(9) // which waits for the reading
	w.classes, _ = numbered("c%d", 10)
	if w.CanTeach() {
		t.Error("the bars of digits can teach other classes")
	}
	if w.settle(); len(w.taught) > 0 || !w.CanTeach() {
		t.Errorf("it was taught %v", w.taught)
	}
}

func TestASampleIsOfTheNetworksClasses(t *testing.T) {
	for _, images := range []bool{false, true} {
		w := newWorld(t)
		w.classes, w.loading, w.images = named("cat,rainbow,train"), true, images
		w.Start(pad{w})
		w.WriteSample()
		w.settle()
		if len(w.drawn) > 0 || w.Covered() != images || w.HasSample() != images {
			t.Errorf("images %v: there are %d strokes, and covered is %v", images, len(w.drawn), w.Covered())
		}
	}
}
