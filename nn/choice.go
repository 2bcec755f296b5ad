package nn

import (
	"fmt"
	"slices"
	"strings"
)

// oneOf returns an error that lists the choices, unless value is among them.
func oneOf[T ~string](what string, value T, choices []T) error {
	if slices.Contains(choices, value) {
		return nil
	}
	names := make([]string, len(choices))
	for i, c := range choices {
		names[i] = string(c)
	}
	return fmt.Errorf("the %s is %.40q, but must be one of %s", what, value, strings.Join(names, ", "))
}
