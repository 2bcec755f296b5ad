package toy

import (
	"encoding/json"
	"math"

	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/words"
)

// Knob is a number that the reader can change. One whose Step is 1 takes only whole numbers.
type Knob struct {
	Name           string
	Label          words.Phrase
	Min, Max, Step float64
	Value          float64
}

// Set reads a knob's value from text.
func (k *Knob) Set(text string) error {
	x, err := k.parse(text)
	if err == nil {
		k.Value = x
	}
	return err
}

func (k *Knob) parse(text string) (float64, error) {
	if k.Step != 1 {
		return preset.ParseNumber(text, k.Min, k.Max)
	}
	n, err := preset.ParseWhole(text, int64(k.Min), int64(k.Max))
	return float64(n), err
}

// Snap moves a knob to the nearest value that a pointer can aim at. A narrow slider has more steps than pixels,
// so a pointer stops only at the ends and at round numbers, and zero draws it from a little further away.
func (k *Knob) Snap() {
	const pull = 0.026 // of the range, on either side of zero
	switch notch := k.notch(); {
	case k.Value == k.Min || k.Value == k.Max:
	case k.Min < 0 && k.Max > 0 && math.Abs(k.Value) <= pull*(k.Max-k.Min):
		k.Value = 0
	default:
		hundredths := math.Round(k.Value/notch) * math.Round(100*notch)
		k.Value = min(max(hundredths/100+0, k.Min), k.Max) // adding 0 turns −0 into 0
	}
}

// notch returns the smallest round multiple of the step that leaves each notch a pixel or more on a phone.
func (k *Knob) notch() float64 {
	const mostNotches = 80
	for _, notch := range [...]float64{0.05, 0.1, 0.2, 0.5, 1, 2, 5} {
		if math.Abs(math.Remainder(notch, k.Step)) < 1e-9 && (k.Max-k.Min)/notch <= mostNotches {
			return notch
		}
	}
	return k.Step
}

// Knobs are a toy's settings.
type Knobs []Knob

// Get returns a knob's value.
func (ks Knobs) Get(name string) float64 { return ks.find(name).Value }

// Values returns each knob's value by its name.
func (ks Knobs) Values() map[string]float64 {
	values := map[string]float64{}
	for _, k := range ks {
		values[k.Name] = k.Value
	}
	return values
}

// MarshalJSON writes the [Knobs.Values].
func (ks Knobs) MarshalJSON() ([]byte, error) { return json.Marshal(ks.Values()) }

// UnmarshalJSON turns the knobs that ks already has, so it is for those that [Toy.Knobs] returned.
func (ks *Knobs) UnmarshalJSON(text []byte) error {
	var values map[string]float64
	if err := json.Unmarshal(text, &values); err != nil {
		return err
	}
	for _, k := range *ks {
		if value, given := values[k.Name]; given {
			ks.turn(k.Name, value)
		}
	}
	return nil
}

func (ks Knobs) find(name string) *Knob {
	for i := range ks {
		if ks[i].Name == name {
			return &ks[i]
		}
	}
	panic("toy: there is no knob " + name)
}

// turn sets a knob, as far as it will go.
func (ks Knobs) turn(name string, value float64) {
	k := ks.find(name)
	k.Value = min(max(value, k.Min), k.Max)
}
