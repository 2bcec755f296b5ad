package preset

import (
	"cmp"
	"strconv"
)

// Values returns every option of a recipe, ready for JSON: a number, a bool or a string.
// name is the preset that it was parsed from, or empty for the default one.
func (r Recipe) Values(name string) map[string]any {
	values := map[string]any{"preset": cmp.Or(name, Default)}
	for _, o := range Options {
		text := o.Get(r)
		values[o.Name] = text
		if x, err := strconv.ParseFloat(text, 64); err == nil && !o.cased {
			values[o.Name] = x
		} else if o.Switch {
			values[o.Name] = text == "true"
		}
	}
	return values
}
