package engine

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/inkling-nn/inkling/web/protocol"
)

// In these tests the clock stands still, so a run reports only when it must.

// steer starts a leg. Each time that it comes to rest, steer notes what it has last
// reported, and gives the next command. It returns those notes and the result.
func (h *fakeHub) steer(args protocol.TrainArgs, commands ...protocol.Command) (string, protocol.Trained) {
	h.Helper()
	var reports []protocol.Progress
	var trained protocol.Trained
	var pauses []int
	ended := false
	go func() {
		var err error
		trained, err = protocol.Train.Call(h, args, protocol.Progressed.On(func(p protocol.Progress) {
			if reports = append(reports, p); len(reports) == 1 {
				time.Sleep(checkpointEvery) // so that one is due
			}
		}))
		if ended = true; err != nil {
			h.Error(err)
		}
	}()
	for _, command := range commands {
		time.Sleep(time.Minute) // of the test's own clock, which moves only when the run can do nothing else
		count := len(reports)
		if ended || count == 0 || !reports[count-1].Paused {
			h.Fatalf("before %q, ended is %v and the reports are %+v", command, ended, reports)
		}
		pauses = append(pauses, reports[count-1].Steps)
		h.command(command)
		synctest.Wait()
		if command != protocol.Stop && (len(reports) == count || reports[count].Paused) {
			h.Fatalf("%q was not reported: %+v", command, reports)
		}
	}
	if synctest.Wait(); !ended {
		h.Fatalf("it has not ended: %+v", reports)
	}
	return fmt.Sprint(pauses), trained
}

func TestARunPausesBeforeAStepAndAfterAStepAndAnEpoch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		args := small()
		args.First = protocol.Pause
		pauses, trained := newHub(t).steer(args, protocol.OneStep, protocol.OneStep, protocol.OneEpoch, protocol.Stop)
		if pauses != "[0 1 2 7]" || !trained.Stopped || len(trained.History) != 1 || trained.Accuracy == nil {
			t.Errorf("it paused after steps %v, and gave %+v", pauses, trained)
		}
	})
}

func TestOneStepOfAResumedLegIsAStep(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, args := newHub(t), small()
		first := h.train(small("epochs", "1"))
		args.Model, args.History, args.Done, args.First = first.Model.ID, first.History, 1, protocol.OneStep
		if pauses, _ := h.steer(args, protocol.Resume); pauses != "[8]" {
			t.Errorf("it paused after steps %v", pauses)
		}
	})
}

func TestOneEpochFinishesALegsLastEpoch(t *testing.T) {
	for _, options := range [][]string{nil, {"evaluate", "end"}} {
		synctest.Test(t, func(t *testing.T) {
			args := small(options...)
			args.First = protocol.OneEpoch
			pauses, trained := newHub(t).steer(args, protocol.OneEpoch, protocol.OneEpoch)
			if pauses != "[7 14]" || trained.Stopped || trained.Accuracy == nil {
				t.Errorf("it paused after steps %v, and gave %+v", pauses, trained)
			}
		})
	}
}

func TestAPauseIsReportedWheneverItComes(t *testing.T) {
	for _, c := range []struct {
		name, op               string
		snapshots, checkpoints bool
	}{
		{"in the download", "shard", false, false},
		{"while a report hands over a snapshot", "keep", true, false},
		{"in the first checkpoint", "keep", false, true},
	} {
		t.Run(c.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				h, args := newHub(t), small()
				args.Snapshots, args.Checkpoints = c.snapshots, c.checkpoints
				h.once(c.op, func() { h.command(protocol.Pause) })
				if pauses, trained := h.steer(args, protocol.Resume); pauses != "[0]" || len(trained.History) != 3 {
					t.Errorf("it paused after steps %v, and gave %+v", pauses, trained)
				}
			})
		})
	}
}

func TestAPauseInTheFinalTestIsReported(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, args := newHub(t), small("epochs", "1", "evaluate", "end")
		args.Checkpoints = true
		h.once("shard", func() { // the next file to be kept is the last epoch's checkpoint
			h.once("keep", func() { h.command(protocol.Pause) })
		})
		if pauses, trained := h.steer(args, protocol.Resume); pauses != "[7]" || trained.Accuracy == nil {
			t.Errorf("it paused after steps %v, and gave %+v", pauses, trained)
		}
	})
}

func TestStopInTheDownloadKeepsTheRunsPast(t *testing.T) {
	h, args := newHub(t), small()
	first := h.train(args)
	h.engine = New(h, func() {}) // which has no images yet
	args.Model, args.History = first.Model.ID, first.History
	h.once("shard", func() { h.command(protocol.Stop) })
	if got := h.train(args); !got.Stopped || len(got.History) != 3 || got.Model.Digest != first.Model.Digest {
		t.Errorf("got %+v", got)
	}
}

func TestAStoppedEvaluationSaysOnlyThat(t *testing.T) {
	for _, op := range []string{"file", "shard"} {
		synctest.Test(t, func(t *testing.T) {
			h, args := newHub(t), protocol.JobArgs{Model: "classic", Data: images}
			h.once(op, func() { h.command(protocol.Stop) })
			if _, err := protocol.Evaluate.Call(h, args); err == nil || protocol.Describe(err).Code != "stopped" {
				t.Errorf("in %s: got %v", op, err)
			}
			synctest.Wait()
			if score, err := protocol.Evaluate.Call(h, args); err != nil || score.Total != images.Test {
				t.Errorf("the next gives %+v, %v", score, err)
			}
		})
	}
}

func TestALateCommandLeavesTheNextJobAlone(t *testing.T) {
	h, args := newHub(t), small()
	args.Job = "next"
	h.once("shard", func() { h.command(protocol.Stop) })
	if h.train(args).Stopped {
		t.Error("it was stopped")
	}
}
