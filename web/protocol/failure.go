package protocol

import (
	"errors"

	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/preset"
)

// Failure is an error as it crosses from one part to another.
type Failure struct {
	fault.Message
	Option string `json:"option,omitempty"` // the training option or attribute at fault
	Retry  bool   `json:"retry,omitempty"`  // a download or a worker failed, and may work next time
}

func (f *Failure) Error() string { return f.Text }

// Describe implements [fault.Describer].
func (f *Failure) Describe() fault.Message { return f.Message }

// Is reports whether target is an error with the same code. An error loses its
// identity as it crosses, so this is how [errors.Is] knows it again.
func (f *Failure) Is(target error) bool { return f.Code != "" && f.Code == fault.Describe(target).Code }

// Describe returns err as a Failure, or nil for nil.
func Describe(err error) *Failure {
	if err == nil {
		return nil
	}
	f := &Failure{Message: fault.Describe(err)}
	if inner, ok := errors.AsType[*Failure](err); ok {
		f.Option, f.Retry = inner.Option, inner.Retry
	}
	if bad, ok := errors.AsType[*preset.OptionError](err); ok {
		f.Option = bad.Option
	}
	return f
}

// CanRetry reports whether trying again may help.
func CanRetry(err error) bool { return err != nil && Describe(err).Retry }

// ErrStopped ends a job that was told to stop.
var ErrStopped = experiment.ErrStopped
