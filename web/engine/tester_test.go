package engine

import (
	"math"
	"reflect"
	"testing"
	"testing/synctest"
	"time"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/experiment"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/protocol"
)

// shared returns a leg whose tests are large enough to be shared, and its images.
func (h *fakeHub) shared(more ...string) (protocol.TrainArgs, dataset.Loaded) {
	args := small(append([]string{"layers", "dense 150, batchnorm, relu, dense 10"}, more...)...)
	args.Data.Test = dataset.ShardSize + 700
	loaded := dataset.Loaded{dataset.Train: randomImages(images.Train), dataset.Test: randomImages(args.Data.Test)}
	for i := 0; i < args.Data.Test; i += dataset.ShardSize {
		h.files["data/"+dataset.ShardName(dataset.Test, i)] = loaded[dataset.Test].Shard(i)
	}
	return args, loaded
}

// holdTests keeps helpers from starting until the function that it returns is called.
func (h *fakeHub) holdTests() (release func()) {
	released := make(chan struct{})
	h.beforeAssess = func(protocol.AssessArgs) error {
		<-released
		return nil
	}
	return func() { close(released) }
}

func TestSharedTestsScoreAsTheLibraryDoes(t *testing.T) {
	h := newHub(t)
	args, loaded := h.shared()
	var samples []int
	got := h.train(args, protocol.Sampled.On(func(s protocol.Score) { samples = append(samples, s.Total) }))

	recipe := must(preset.Parse(args.Options))
	split := must(dataset.ReadSplit(loaded, recipe.Samples, true))
	want := must(experiment.Run(must(experiment.NewNetwork(recipe)), recipe, split, experiment.Observer{}))
	for i, e := range got.History {
		if math.Abs(*e.ValidationLoss-*want.History[i].ValidationLoss) > 1e-6 {
			t.Errorf("epoch %d has the validation loss %g, want %g", e.Epoch, *e.ValidationLoss, *want.History[i].ValidationLoss)
		}
		got.History[i].ValidationLoss = want.History[i].ValidationLoss
	}
	if !reflect.DeepEqual(got.Result, want) || len(h.shares) != 3 {
		t.Errorf("in %d shares, got %+v, want %+v", len(h.shares), got.Result, want)
	}
	if len(samples) != 1 || samples[0] != args.Data.Test {
		t.Errorf("the samples are of %v images", samples)
	}
}

func TestTrainingRunsAheadAndCheckpointsFollowTheirEpochs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newHub(t)
		args, _ := h.shared()
		args.Checkpoints = true
		release, epochs, steps := h.holdTests(), 0, 0
		var checkpoints []protocol.Checkpoint
		var whole protocol.Trained
		go func() {
			whole = h.train(args,
				protocol.Progressed.On(func(p protocol.Progress) { steps = p.Steps; time.Sleep(time.Millisecond) }),
				protocol.EpochEnded.On(func(experiment.Epoch) { epochs++ }),
				protocol.Checkpointed.On(func(c protocol.Checkpoint) {
					if checkpoints = append(checkpoints, c); c.Epochs != epochs {
						t.Errorf("the checkpoint of epoch %d comes after epoch %d", c.Epochs, epochs)
					}
				}))
		}()
		time.Sleep(time.Second)
		h.command(protocol.Pause)
		if time.Sleep(time.Second); epochs != 0 || steps < 7*mostPending || len(h.shares) != mostPending {
			t.Errorf("while the first test is held, there are %d epochs, %d steps and %d shares", epochs, steps, len(h.shares))
		}
		release()
		if time.Sleep(time.Second); epochs != mostPending {
			t.Errorf("paused, it has recorded %d epochs", epochs)
		}
		h.command(protocol.Resume)
		time.Sleep(time.Second)
		if got := h.train(resumed(args, checkpoints[1], whole.History)); got.Model.Digest != whole.Model.Digest {
			t.Errorf("resumed from its first checkpoint, it ends as %+v, not %+v", got, whole)
		}
	})
}

func TestStopDoesNotWaitForATest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := newHub(t)
		args, _ := h.shared()
		defer h.holdTests()()
		time.AfterFunc(time.Second, func() { h.command(protocol.Stop) })
		if got := h.train(args); !got.Stopped || len(got.History) != 0 || got.Accuracy == nil {
			t.Errorf("got %+v", got)
		}
	})
}

func TestATestThatFailsEndsTheRun(t *testing.T) {
	h := newHub(t)
	args, _ := h.shared("epochs", "50")
	delete(h.files, "data/test-01")
	if _, err := protocol.Train.Call(h, args); !protocol.CanRetry(err) || len(h.shares) > mostPending {
		t.Errorf("after %d shares, got %v", len(h.shares), err)
	}
}

func TestASharedEvaluationGivesItsAnswersInOrder(t *testing.T) {
	h := newHub(t)
	args, loaded := h.shared("layers", "dense 300, relu, dense 10", "epochs", "1")
	model, sampled := h.train(args).Model.ID, 0
	score, bytes, err := protocol.Evaluate.CallWithBytes(h, protocol.JobArgs{Model: model, Data: args.Data}, nil,
		protocol.Sampled.On(func(s protocol.Score) { sampled = s.Total }))
	correct := 0
	for i, answer := range protocol.ParseAnswers(bytes) {
		if answer.Class == loaded[dataset.Test].Labels[i] {
			correct++
		}
	}
	want := loaded[dataset.Test].Correct(must(Open(h, model)))
	if err != nil || correct != want || score.Accuracy != float64(want)/2700 || sampled != protocol.SampleSize || len(h.shares) != 2 {
		t.Errorf("got %+v and %v, with %d right of %d, a sample of %d and %d shares", score, err, correct, want, sampled, len(h.shares))
	}
}

func TestEvaluatingByValidationLeavesOutOnlyTheEarlyTests(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		want, _ := newHub(t).checkpointed(small())
		got, _ := newHub(t).checkpointed(small("evaluate", "validation"))
		for i := range want.History {
			if i < len(want.History)-1 {
				want.History[i].Accuracy = nil
			}
			for _, e := range []*experiment.Epoch{&want.History[i], &got.History[i]} {
				e.Warning, e.Cause = "", nil // a warning quotes whichever accuracy there is
			}
		}
		if !reflect.DeepEqual(got.History, want.History) || *got.Accuracy != *want.Accuracy {
			t.Errorf("got %+v, and not %+v", got.Result, want.Result)
		}
	})
}
