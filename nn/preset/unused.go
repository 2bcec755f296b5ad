package preset

import (
	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/fault"
)

// CheckUsed returns an [*OptionError] for an option that was given but can have no effect on the recipe
// that was parsed from it. further says that the run starts from a network that exists already.
//
// [Parse] does not check this, since a form or a stored run lists every option, used or not.
func (r *Recipe) CheckUsed(options map[string]string, further bool) error {
	for _, name := range []string{"init", "gain"} {
		if _, given := options[name]; given && further {
			return Blame(name, fault.New("unused-with-model", "it has no effect, as the first weights are the model's"))
		}
	}
	switch {
	case r.Momentum != 0 && r.Optimizer != nn.SGD:
		return Blame("momentum", fault.New("unused-momentum",
			"it has no effect with %s; leave it out, or choose the optimizer sgd", r.Optimizer))
	case r.Gain != 1 && r.Init == nn.Zero:
		return Blame("gain", fault.New("unused-gain", "it has no effect, as the first weights are all zero"))
	}
	return nil
}
