package simulation

import (
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strconv"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/protocol"
)

// The fake trainer's weights are a hash of all that determines real ones, so equal
// digests mean equal networks.

// weights is what is known of a digest.
type weights struct {
	layers, loss string
	classes      class.Names
	parent       string // the digest that it was trained or taught from
}

func hash(parts ...any) string {
	h := fnv.New64a()
	fmt.Fprintln(h, parts...)
	return strconv.FormatUint(h.Sum64(), 16)
}

// accuracy is the score of some weights on some test images.
func accuracy(digest string, data protocol.Data) *float64 {
	n, _ := strconv.ParseUint(hash(digest, data.Digest, data.Whole), 16, 64)
	return new(float64(n%9973) / 9973)
}

// derive returns the digest of weights that have learned something.
func (b *browser) derive(parent string, learned ...any) string {
	digest, w := hash(parent, learned), b.weights[parent]
	w.parent = parent
	b.weights[digest] = w
	return digest
}

func (b *browser) descends(digest, ancestor string) bool {
	for digest != "" && digest != ancestor {
		digest = b.weights[digest].parent
	}
	return digest == ancestor
}

func (h *hub) teach(args protocol.TeachArgs, r *request) (protocol.ModelInfo, error) {
	return h.keepModel(h.browser.derive(h.open(args.Model, r), hash(string(r.body)), args.Labels)), nil
}

func (h *hub) evaluate(args protocol.JobArgs, r *request) (protocol.Score, error) {
	digest := h.open(args.Model, r)
	if h.await(nil); slices.Contains(h.job(args.Job).commands, protocol.Stop) {
		return protocol.Score{}, protocol.ErrStopped
	}
	if !r.dropped {
		h.open(args.Model, r) // a worker may fetch it at any time until the reply
	}
	if _, err := args.Data.Classes.Among(h.browser.weights[digest].classes); err != nil {
		h.browser.failf("a score was asked for that means nothing: %v", err)
	}
	return protocol.Score{Accuracy: *accuracy(digest, args.Data), Total: 200}, nil
}

// job is the commands that a job has been given and has yet to obey. It need not have begun.
type job struct{ commands []protocol.Command }

func (h *hub) job(name string) *job {
	if h.jobs[name] == nil {
		h.jobs[name] = &job{}
	}
	return h.jobs[name]
}

func (h *hub) control(args protocol.ControlArgs, _ *request) (protocol.None, error) {
	j := h.job(args.Job)
	j.commands = append(j.commands, args.Command)
	return nil, nil
}

const stepsPerEpoch = 2

// leg is a train request in progress.
type leg struct {
	*hub
	request *request
	args    protocol.TrainArgs
	recipe  preset.Recipe
	order   protocol.Command // the last that it has obeyed

	digest, memory string
	history        []experiment.Epoch
	steps          int
}

func (h *hub) train(args protocol.TrainArgs, r *request) (protocol.Trained, error) {
	recipe, err := preset.Parse(args.Options)
	if err == nil && args.Model == "" {
		err = recipe.Fit(args.Options, args.Data.Source())
	} else if err == nil {
		err = recipe.FitFurther(args.Options, args.Data.Source(), h.browser.weights[h.open(args.Model, r)].classes)
	}
	if err == nil {
		err = experiment.Past{History: args.History, Done: args.Done}.Check(recipe)
	}
	if err != nil {
		h.browser.failf("a leg was asked for that cannot be trained: %v", err)
	}
	l := &leg{
		hub: h, request: r, args: args, recipe: recipe, order: args.First,
		digest: h.open(args.Model, r), memory: h.open(args.Memory, r),
		history: append([]experiment.Epoch{}, args.History...), steps: args.Done * stepsPerEpoch,
	}
	if args.Model == "" {
		l.digest = hash(recipe.Architecture, recipe.Init, recipe.Gain, recipe.Seed)
		classes, _ := recipe.Rename(args.Data.Classes) // Fit has done so too
		h.browser.weights[l.digest] = weights{layers: recipe.Layers.String(), loss: string(recipe.Loss), classes: classes}
	}
	l.takeCheckpoint()
	result, err := l.run()
	if err != nil {
		return protocol.Trained{}, err
	}
	return protocol.Trained{Result: result, Model: h.keepModel(l.digest), Seconds: 1}, nil
}

// effect returns what determines a step, besides the weights and the trainer's memory.
func (l *leg) effect() string {
	options := map[string]string{}
	for _, o := range preset.Options {
		options[o.Name] = o.Get(l.recipe)
	}
	maps.DeleteFunc(options, func(name, _ string) bool {
		return slices.Contains([]string{"layers", "loss", "init", "gain", "invert", "evaluate", "seed"}, name)
	})
	return hash(options, l.args.Data.Digest, l.recipe.Seed+uint64(len(l.args.History)-l.args.Done))
}

// divergent is a rate at which training fails, and would fail again.
const divergent = 1e9

func (l *leg) run() (experiment.Result, error) {
	effect, testPart := l.effect(), l.args.Data
	testPart.Whole = false
	for l.steps < l.recipe.Epochs*stepsPerEpoch {
		if !l.proceed() {
			return experiment.Result{History: l.history, Stopped: true}, nil
		}
		if l.browser.unlucky() {
			return experiment.Result{}, errUnlucky
		}
		if l.recipe.Rate == divergent && l.steps > stepsPerEpoch {
			return experiment.Result{}, fault.New("diverged", "the loss has overflowed")
		}
		l.digest = l.browser.derive(l.digest, effect, l.steps, l.memory)
		l.memory = hash(l.digest)
		l.reached(protocol.OneStep)
		if l.steps++; l.steps%stepsPerEpoch == 0 {
			l.endEpoch(testPart)
		}
	}
	l.await(nil)
	return experiment.Result{History: l.history, Accuracy: accuracy(l.digest, testPart)}, nil
}

func (l *leg) endEpoch(test protocol.Data) {
	e := experiment.Epoch{Epoch: len(l.history) + 1, Loss: 1 - *accuracy(l.digest, test)}
	if !l.recipe.AtEndOnly && !l.recipe.TestLast {
		e.Accuracy = accuracy(l.digest, test)
	}
	if spans, _ := dataset.Spans(test.Source(), l.recipe.Samples, !l.recipe.AtEndOnly); spans[1].From < spans[1].To {
		e.Validation = accuracy(l.digest+" on the validation images", test)
	}
	l.history = append(l.history, e)
	emit(l.request, protocol.EpochEnded, e)
	l.reached(protocol.OneEpoch)
	if l.order == protocol.Pause || l.random.IntN(2) == 0 {
		l.takeCheckpoint()
	}
}

func (l *leg) reached(point protocol.Command) {
	if l.order == point {
		l.order = protocol.Pause
	}
}

// proceed lets commands in, reports, and waits out a pause. It returns false once the leg has been stopped.
func (l *leg) proceed() bool {
	j := l.job(l.args.Job)
	for l.await(nil); ; l.await(func() bool { return len(j.commands) > 0 }) {
		for _, command := range j.commands {
			if l.order != protocol.Stop {
				l.order = command
			}
		}
		if j.commands = nil; l.order == protocol.Stop {
			return false
		}
		if l.report(); l.order != protocol.Pause {
			return true
		}
	}
}

func (l *leg) report() {
	samples := l.recipe.Samples
	p := experiment.Progress{Images: l.steps * samples / stepsPerEpoch, Total: l.recipe.Epochs * samples, Steps: l.steps}
	emit(l.request, protocol.Progressed, protocol.Progress{Progress: p, Seconds: 1, Paused: l.order == protocol.Pause})
	if l.args.Snapshots && (l.order == protocol.Pause || l.random.IntN(4) == 0) {
		emit(l.request, protocol.Snapshotted, l.keepModel(l.digest))
	}
}

func (l *leg) takeCheckpoint() {
	if !l.args.Checkpoints {
		return
	}
	checkpoint := protocol.Checkpoint{Model: l.keepModel(l.digest), Epochs: len(l.history)}
	if l.memory != "" {
		checkpoint.Memory = l.keep(file{digest: l.memory})
	}
	emit(l.request, protocol.Checkpointed, checkpoint)
}
