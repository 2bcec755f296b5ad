package engine

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/web/protocol"
)

// checkpointed runs a leg whose epochs take a second each, and returns all its checkpoints. It needs a synctest bubble.
func (h *fakeHub) checkpointed(args protocol.TrainArgs) (trained protocol.Trained, checkpoints []protocol.Checkpoint) {
	h.Helper()
	args.Checkpoints = true
	trained = h.train(args,
		protocol.EpochEnded.On(func(experiment.Epoch) { time.Sleep(checkpointEvery) }),
		protocol.Checkpointed.On(func(c protocol.Checkpoint) { checkpoints = append(checkpoints, c) }))
	return trained, checkpoints
}

// resumed returns the arguments that resume a leg from a checkpoint.
func resumed(args protocol.TrainArgs, c protocol.Checkpoint, history []experiment.Epoch) protocol.TrainArgs {
	args.Model, args.Memory, args.Done = c.Model.ID, c.Memory, c.Epochs-len(args.History)
	args.History = history[:c.Epochs]
	return args
}

func TestAResumedRunEndsAsAnUnbrokenOne(t *testing.T) {
	for _, options := range [][]string{
		{"optimizer", "adam"},
		{"optimizer", "adamw", "l2", "0.1", "schedule", "one-cycle"},
		{"optimizer", "sgd", "momentum", "0.9"},
		{"optimizer", "sgd", "layers", "dense 9, relu, dropout 0.3, dense 10"},
		{"layers", "conv 3x5, batchnorm, relu, pool 2, dense 7, batchnorm, tanh, dense 10"},
		{"augment", "true", "evaluate", "end", "batch", "32"},
		{"preset", "few", "layers", "conv 16x3, relu, pool 4, dense 10", "frozen", "3"},
	} {
		t.Run(strings.Join(options, " "), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				h, args := newHub(t), small(options...)
				for leg := range 2 {
					want, checkpoints := h.checkpointed(args)
					if len(checkpoints) != 4 || len(want.History) != 3*(leg+1) {
						t.Fatalf("got %+v and %+v", checkpoints, want)
					}
					for _, c := range checkpoints {
						got, again := h.checkpointed(resumed(args, c, want.History))
						sameWeights := bytes.Equal(h.files[got.Model.ID], h.files[want.Model.ID])
						if !sameWeights || !reflect.DeepEqual(got.Result, want.Result) {
							t.Errorf("resumed after epoch %d, it ends as %+v, not %+v", c.Epochs, got, want)
						}
						first := again[0]
						if first.Model.ID == c.Model.ID || first.Model.Digest != c.Model.Digest || first.Epochs != c.Epochs ||
							c.Memory != "" && first.Memory == c.Memory || !bytes.Equal(h.files[first.Memory], h.files[c.Memory]) {
							t.Errorf("its first checkpoint is %+v, which is not a copy of %+v", first, c)
						}
					}
					args.Model, args.History = want.Model.ID, want.History
				}
			})
		})
	}
}

func TestMemoryMayBeMissingButNotWrong(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newHub(t)
		whole, checkpoints := h.checkpointed(small())
		_, others := h.checkpointed(small("seed", "9"))
		memory := h.files[checkpoints[1].Memory]
		h.files["empty"], h.files["short"], h.files["flipped"] = []byte{}, memory[:len(memory)-4], slices.Clone(memory)
		h.files["flipped"][100]++

		args := resumed(small(), checkpoints[1], whole.History)
		for id, want := range map[string]string{
			"empty": "state-damaged", "short": "state-damaged", "flipped": "state-damaged", "classic": "state-damaged",
			checkpoints[2].Memory: "state-mismatched", others[1].Memory: "state-mismatched",
		} {
			args.Memory = id
			if _, err := protocol.Train.Call(h, args); err == nil || protocol.Describe(err).Code != want {
				t.Errorf("%s: got %v, want %s", id, err, want)
			}
		}
		args.Memory = ""
		if got := h.train(args); len(got.History) != 3 || got.Model.Digest == whole.Model.Digest {
			t.Errorf("without memory, got %+v", got)
		}
	})
}

func TestAFurtherLegNumbersItsEpochsOnAndAddsToTheSeed(t *testing.T) {
	h := newHub(t)
	first := h.train(small("seed", "5", "rate", "1e-9"))
	further, alone := small("seed", "5", "rate", "1e-7"), small("seed", "8", "rate", "1e-7")
	further.Model, further.History, alone.Model = first.Model.ID, first.History, first.Model.ID
	var numbers []int
	got := h.train(further, protocol.EpochEnded.On(func(e experiment.Epoch) { numbers = append(numbers, e.Epoch) }))
	if fmt.Sprint(numbers) != "[4 5 6]" || got.Model.Digest != h.train(alone).Model.Digest {
		t.Errorf("its epochs are %v, and it ends as %+v", numbers, got)
	}
	if cause := got.History[5].Cause; !strings.HasPrefix(got.Warning, "after epoch 6 ") || cause.Args[0].Text != "6" {
		t.Errorf("its warning is %q, from %+v", got.Warning, cause)
	}
}

func TestTheFirstCheckpointComesBeforeAnyImage(t *testing.T) {
	checkpoints := 0
	_, err := protocol.Train.Call(newHub(t), protocol.TrainArgs{Checkpoints: true}, // MNIST, which this hub lacks
		protocol.Checkpointed.On(func(protocol.Checkpoint) { checkpoints++ }))
	if checkpoints != 1 || !protocol.CanRetry(err) {
		t.Errorf("there were %d checkpoints, and then %v", checkpoints, err)
	}
}
