package ui

import "github.com/inkling-nn/inkling/web/engine"

// Problem shows an error, with a Retry button if trying again may help.
type Problem struct {
	Err   error
	Retry func()
}

func (c *Problem) canRetry() bool {
	return c.Err != nil && c.Retry != nil && engine.Describe(c.Err).Retry
}

// Pixels shows a bitmap, enlarged without smoothing.
type Pixels struct {
	Bitmap *bitmap
	Label  string // for screen readers; empty if the text around it says enough
}
