package nn

import "github.com/inkling-nn/inkling/nn/fault"

// oneOf is [fault.OneOf] for a setting, which its error names.
func oneOf[T ~string](setting string, value T, choices []T) error {
	names := make([]string, len(choices))
	for i, c := range choices {
		names[i] = string(c)
	}
	if err := fault.OneOf(string(value), names...); err != nil {
		return fault.New("named", "%s: %w", setting, err)
	}
	return nil
}
