package weights

import (
	"encoding/json"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/ink"
)

// ClassMetadata returns what a file must say about a network that does not read MNIST's digits:
// "classes", as a JSON list of names, and "framing", each after a prefix. It is empty for one that does.
func ClassMetadata(a nn.Architecture, prefix string) map[string]string {
	metadata := map[string]string{}
	if a.Classes != nil {
		text, _ := json.Marshal(a.Classes) // strings cannot fail
		metadata[prefix+"classes"] = string(text)
	}
	if a.Framing != "" {
		metadata[prefix+"framing"] = a.Framing
	}
	return metadata
}

// ReadClassMetadata gives an architecture what [ClassMetadata] wrote. It must have its layers.
func ReadClassMetadata(a *nn.Architecture, metadata map[string]string, prefix string) error {
	if text, present := metadata[prefix+"classes"]; present {
		var names []string
		if json.Unmarshal([]byte(text), &names) != nil {
			return fault.New("classes-damaged", "the file's classes are damaged: they must be a JSON list of names")
		}
		classes, err := class.New(names...)
		if err != nil {
			return err
		}
		if classes.Give(a); a.Classes != nil && len(a.Layers) > 0 {
			if err := classes.CheckOutputs(a.Layers[len(a.Layers)-1].Units); err != nil {
				return err
			}
		}
	}
	a.Framing = metadata[prefix+"framing"]
	return ink.CheckFraming(a.Framing)
}
