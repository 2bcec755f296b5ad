package protocol

// The short requests that look inside a model. Each takes the pixels of one image, and gives float32 bytes.
const (
	// Trace gives the values of each layer that its reply lists, one layer after another.
	Trace Op[ModelArgs, []TracedLayer] = "trace"

	// Gradient gives the slope of one output's score, before softmax or sigmoid, by each pixel/255.
	Gradient Op[GradientArgs, None] = "gradient"
)

// TracedLayer describes the values that leave a layer.
type TracedLayer struct {
	Layer string `json:"layer"` // its spelling, or "input", "softmax" or "sigmoid"
	Shape []int  `json:"shape"` // channels, height and width, or from the first dense layer on only a length
}

// GradientArgs names one output of a model.
type GradientArgs struct {
	Model  string `json:"model"`
	Output int    `json:"output"`
}
