package survey

import (
	"slices"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/embedding"
	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/protocol"
)

// The two tasks of a map. The first is shared among the workers, and one of them then does the second.
const (
	// sketchTask gives the sketch of each image. If its option is 1, the network's answer for each follows them.
	sketchTask = "sketch"

	// layOutTask takes an earlier layout's strain and points, and then the sketches. Its options are
	// the width of a sketch and the length of those points. It gives the numbers of a map.
	layOutTask = "layOut"
)

// MapArgs says which map is wanted.
type MapArgs struct {
	protocol.SurveyArgs // its job, model, data and layer

	Plan    nn.Plan // of the folded network
	Count   int     // of the images, at most
	Earlier embedding.Layout
	Answers bool // the network's answers are wanted too, so the later layers must run
}

// Map lays images out by the values that enter a layer. It blocks.
func Map(hub protocol.Caller, args MapArgs) (m *embedding.Map, answers []uint16, err error) {
	args.Task, args.Options = sketchTask, []int{0}
	if args.Answers {
		args.Options[0] = 1
	}
	parts, err := Run(hub, args.SurveyArgs, args.Plan, args.Count)
	if err != nil {
		return nil, nil, err
	}
	width := embedding.SketchWidth(sizeAt(args.Plan, args.Layer))
	pieces := [][]byte{engine.BytesOf([]float32{args.Earlier.Strain}), engine.BytesOf(args.Earlier.Points)}
	for _, part := range parts {
		end := 4 * part.Count * width
		pieces = append(pieces, part.Bytes[:end])
		for _, answer := range engine.NumbersOf(part.Bytes[end:]) {
			answers = append(answers, uint16(answer))
		}
	}
	task := protocol.SurveyArgs{Job: args.Job, Task: layOutTask, Options: []int{width, len(args.Earlier.Points)}}
	_, reply, err := protocol.Survey.CallWithBytes(hub, task, slices.Concat(pieces...))
	if err != nil {
		return nil, nil, err
	}
	return embedding.FromNumbers(engine.NumbersOf(reply)), answers, nil
}

// sizeAt returns how many values enter a layer, or leave the last.
func sizeAt(plan nn.Plan, layer int) int {
	if layer == len(plan) {
		return plan.Outputs()
	}
	return plan[layer].In.Size()
}

func sketch(in input) []byte {
	plan := in.network.Plan()
	sketcher := embedding.NewSketch(sizeAt(plan, in.Layer))
	var sketches, answers []float32
	in.network.Scan(in.images.Pixels, in.Layer, in.Options[0] == 1, func(b nn.Batch) {
		sketches = sketcher.Append(sketches, b.Values)
		for outputs := range slices.Chunk(b.Outputs, plan.Outputs()) {
			answers = append(answers, float32(in.images.Classes.Decode(outputs)))
		}
	})
	return engine.BytesOf(append(sketches, answers...))
}

func layOut(in input) []byte {
	numbers, width, end := engine.NumbersOf(in.bytes), in.Options[0], 1+in.Options[1]
	earlier := embedding.Layout{Strain: numbers[0], Points: numbers[1:end]}
	return engine.BytesOf(embedding.New(numbers[end:], width, earlier).Numbers())
}
