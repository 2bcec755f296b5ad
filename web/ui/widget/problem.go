package widget

import "github.com/inkling-nn/inkling/web/protocol"

// Problem shows an error, with a Retry button if trying again may help.
type Problem struct {
	Err   error  // nil hides it
	Retry func() // may be nil
}

func (c *Problem) canRetry() bool {
	return c.Retry != nil && protocol.CanRetry(c.Err)
}
