package keras

import (
	"bytes"
	"encoding/json"
	"math"

	"github.com/inkling-nn/inkling/nn/fault"
)

// maxConfig is room for about a thousand layers.
const maxConfig = 1 << 20

// object is a JSON object. Versions of Keras differ in a setting's key and in its form,
// so each method takes all the keys that the setting has had.
type object map[string]any

func parse(text []byte, into any) error {
	if len(text) > maxConfig {
		return fault.New("keras-config-size", "the model's description of its layers is larger than 1 MB")
	}
	if err := json.Unmarshal(bytes.TrimPrefix(text, []byte("\ufeff")), into); err != nil {
		return fault.New("keras-config-damaged", "the model's description of its layers is damaged: %w", err)
	}
	return nil
}

func asObject(value any) object {
	o, _ := value.(map[string]any)
	return o
}

func (o object) value(keys ...string) any {
	for _, key := range keys {
		if o[key] != nil {
			return o[key]
		}
	}
	return nil
}

func (o object) text(keys ...string) string {
	text, _ := o.value(keys...).(string)
	return text
}

// enabled reads a setting that is true unless it is given as false.
func (o object) enabled(keys ...string) bool { return o.value(keys...) != false }

// number returns otherwise for a setting that is absent, and NaN for one that is not a single number.
func (o object) number(otherwise float64, keys ...string) float64 {
	switch list := flatten(o.value(keys...)); {
	case o.value(keys...) == nil:
		return otherwise
	case len(list) == 1:
		return list[0]
	}
	return math.NaN()
}

// sizes returns a setting's whole numbers, with -1 for a null or anything else that is no size.
func (o object) sizes(keys ...string) (sizes []int) {
	if o.value(keys...) == nil {
		return nil
	}
	for _, x := range flatten(o.value(keys...)) {
		if x != math.Trunc(x) || x < 0 || x > 1<<24 {
			x = -1
		}
		sizes = append(sizes, int(x))
	}
	return sizes
}

// pair reads a setting for rows and columns, which may be one number for both.
func (o object) pair(otherwise [2]int, keys ...string) [2]int {
	switch sizes := o.sizes(keys...); len(sizes) {
	case 0:
		return otherwise
	case 1:
		return [2]int{sizes[0], sizes[0]}
	case 2:
		return [2]int(sizes)
	}
	return [2]int{-1, -1}
}

// flatten lists the numbers in a value, with NaN for anything else. It looks inside
// the objects in which Keras wraps tuples and arrays.
func flatten(value any) []float64 { return appendNumbers(nil, value) }

func appendNumbers(list []float64, value any) []float64 {
	switch v := value.(type) {
	case float64:
		return append(list, v)
	case map[string]any:
		return appendNumbers(list, object(v).value("items", "config", "value"))
	case []any:
		for _, item := range v {
			list = appendNumbers(list, item)
		}
		return list
	}
	return append(list, math.NaN())
}

// refuse is the error for a setting whose value no layer of Inkling's can follow.
func (o object) refuse(keys ...string) error {
	value, _ := json.Marshal(o.value(keys...)) // it came from JSON
	return fault.New("keras-setting", "its %s is %.60s, which Inkling cannot express", keys[0], string(value))
}
