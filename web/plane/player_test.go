package plane

import (
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/scene"
)

// choices reads "points=xor&rate=1".
func choices(query string) Choices {
	c := Choices{}
	for pair := range strings.SplitSeq(query, "&") {
		name, value, _ := strings.Cut(pair, "=")
		c[name] = value
	}
	return c
}

func newPlayer(t *testing.T, query string) *Player {
	t.Helper()
	p := NewPlayer()
	if err := p.Change(choices(query)); err != nil {
		t.Fatal(err)
	}
	return p
}

// finish plays at 60 frames a second until the run ends, and returns the seconds that that took.
func finish(p *Player) (seconds float64) {
	for p.Toggle(); p.Status == Running; seconds += 1.0 / 60 {
		p.Advance(scene.Frame{Elapsed: 1.0 / 60})
	}
	return seconds
}

func TestXORNeedsAHiddenLayerOrTheProduct(t *testing.T) {
	for query, solves := range map[string]bool{
		"": true, "layers=none": false, "layers=4,4&activation=linear": false, "layers=none&features=xy": true,
		"rule=sgd&rate=0.3&activation=relu&layers=8": true,
	} {
		for seed := range 3 {
			p := newPlayer(t, query+"&seed="+strconv.Itoa(seed+1))
			finish(p)
			accuracy := p.Now.Training.Accuracy
			if solves && accuracy < 1 || !solves && accuracy > 0.8 || strings.Contains(p.Note(), "straight") == solves {
				t.Errorf("%s, seed %d: %g right, and %q", query, seed+1, accuracy, p.Note())
			}
		}
	}
}

func TestEachSetIsLearnedInFewEpochsWhateverTheSeed(t *testing.T) {
	for _, set := range []string{"spiral", "circle", "clusters"} {
		for seed := range 8 {
			p := newPlayer(t, "points="+set+"&seed="+strconv.Itoa(seed+1))
			for p.Toggle(); p.Status == Running && p.Now.HeldOut.Accuracy < 0.95; {
				p.step()
			}
			if p.Now.HeldOut.Accuracy < 0.95 || p.Now.Steps > 400 {
				t.Errorf("%s, seed %d: %+v", set, seed+1, p.Now)
			}
		}
	}
}

func TestTheFrameRateAndPausesDoNotChangeARun(t *testing.T) {
	want := newPlayer(t, "noise=0.3")
	finish(want)
	for _, frame := range []scene.Frame{{Elapsed: 0.1}, {Elapsed: 0.007}, {Still: true}} {
		p := newPlayer(t, "noise=0.3")
		for p.StepOnce(); !p.ended(); {
			p.Toggle()
			p.Advance(frame)
		}
		if !reflect.DeepEqual(p.State(), want.State()) {
			t.Errorf("with frames like %+v it ends at %+v, not %+v", frame, p.Now, want.Now)
		}
	}
}

func TestHeldOutPointsDoNotTrain(t *testing.T) {
	const query = "held-out=0.5&blue=1,1 2,1 -1,0 0,2 2,2&orange=0,0 1,-1 -2,1 -2,-2 2,-2"
	all := newPlayer(t, query)
	trained := slices.DeleteFunc(slices.Clone(all.Points), func(p Point) bool { return p.HeldOut })
	only := newPlayer(t, "points=hand")
	only.place(trained)
	finish(all)
	finish(only)
	if !all.HoldsOut() || !reflect.DeepEqual(all.State().Weights, only.State().Weights) {
		t.Errorf("%d of 10 points train, and the others make a difference", len(trained))
	}
	if p := newPlayer(t, "held-out=0.3"); len(p.heldOut.points) != 60 || len(p.training.points) != 140 {
		t.Errorf("%d are held out, and %d train", len(p.heldOut.points), len(p.training.points))
	}
}

func TestAPerceptronCorrectsOneMistakeAtATime(t *testing.T) {
	p := newPlayer(t, "rule=perceptron&rate=0.5")
	for range 20 {
		w, b := p.weightsInto(1)
		p.StepOnce()
		point := p.training.points[p.corrected]
		if z := float64(w[0])*point.X + float64(w[1])*point.Y + float64(b[0]); (z > 0) == point.Blue {
			t.Fatalf("%+v was no mistake", point)
		}
		gotW, gotB := p.weightsInto(1)
		for i, x := range []float64{point.X, point.Y, 1} {
			if change := append(gotW, gotB...)[i] - append(w, b...)[i]; math.Abs(float64(change/point.sign())-0.5*x) > 1e-5 {
				t.Fatalf("weight %d changed by %g for %+v", i, change, point)
			}
		}
	}
}

func TestAPerceptronConvergesOnlyOnSeparablePoints(t *testing.T) {
	for query, want := range map[string]Status{
		"points=clusters": Converged, "points=xor": Inseparable, "features=x,y,xy": Converged,
		"points=circle": Inseparable, "points=circle&features=xx,yy": Converged,
		"points=spiral&features=x,y,xx,yy,xy,sinx,siny": Inseparable,
		"blue=1,1 -1,-1&orange=1,-1 -1,1":               Inseparable,
		"blue=1,1&orange=1,1":                           Inseparable,
		"blue=0,0 2,2&orange=1,1":                       Inseparable,
		"blue=0,0 2,2&orange=1,1.3":                     Converged,
		"blue=1,1":                                      Converged,
	} {
		for seed := range 5 {
			p := newPlayer(t, query+"&rule=perceptron&seed="+strconv.Itoa(seed))
			separable := p.training.separable()
			finish(p)
			if p.Status != want || separable != (want == Converged) || strings.Contains(p.Note(), "never") == separable {
				t.Errorf("%s, seed %d: %s, separable is %t, and %q", query, seed, p.Status, separable, p.Note())
			}
		}
	}
}

func TestADivergedRunGoesBackToItsStart(t *testing.T) {
	p := newPlayer(t, "rule=sgd&rate=100&activation=linear&layers=8,8")
	first := p.State().Weights
	finish(p)
	if p.Status != Diverged || !reflect.DeepEqual(p.State().Weights, first) || !strings.Contains(p.Note(), "step size") {
		t.Fatalf("%s: %q", p.Status, p.Note())
	}
	p.Choose("rate", "0.01")
	if finish(p); p.Status != Settled {
		t.Errorf("with a small step it is %s", p.Status)
	}
}

func TestWildSettingsEndAndGiveNumbersThatJSONCanHold(t *testing.T) {
	for _, query := range []string{
		"rate=100", "rate=100&activation=relu&layers=8,8,8,8", "rule=sgd&rate=100&l2=1", "rate=0.0001&batch=500",
		"held-out=0.9&noise=0.5&activation=sigmoid", "points=hand", "blue=3,3&held-out=0.9", "rule=perceptron&rate=100",
	} {
		p := newPlayer(t, query)
		seconds := finish(p)
		_, err := json.Marshal([]any{p.State(), p.Facts()})
		if err != nil || seconds > 12 || len(p.History) > 128 {
			t.Errorf("%s: %v after %g s, with %d records", query, err, seconds, len(p.History))
		}
	}
}

func TestChangesKeepTheWeightsOnlyOfTheSameNetworkAndSet(t *testing.T) {
	p := newPlayer(t, "")
	p.StepOnce()
	if p.Choose("rate", "0.1"); p.Now.Steps != 1 || p.Rate != 0.1 {
		t.Errorf("after a new rate: %+v", p.Now)
	}
	p.Toggle()
	if p.Choose("points", "spiral"); p.Now.Steps != 0 || p.Status != Running || p.Text("layers") != "8,8" {
		t.Errorf("after new points: %s at %+v, with layers %v", p.Status, p.Now, p.Layers)
	}
	p.Widen(1, -3)
	for range 5 {
		p.AddLayer()
	}
	p.RemoveLayer()
	p.ToggleFeature("x")
	p.ToggleFeature("y")
	if p.Choose("points", "circle"); p.Text("layers") != "8,5,5" || p.Text("features") != "y" {
		t.Errorf("the user's network became %v on %s", p.Layers, p.Text("features"))
	}
}

func TestBadSettingsAreNamed(t *testing.T) {
	for query, want := range map[string]string{
		"points=spirl": "spiral", "layers=9": "1 to 8", "layers=1,1,1,1,1": "up to 4", "layers=dense 4": `"4,2"`,
		"layers=,": "none", "layers=-1": "none", "features=x,z": "sinx", "features=,": "xy", "rule=hebb": "perceptron",
		"activation=step": "tanh", "rate=0": "between", "rate=NaN": "between", "batch=2.5": "whole", "noise=1": "0.5",
		"held-out=30": "0.9", "seed=-1": "whole", "l2=x": "number", "blue=1": "1.5,-2", "blue=1,2,3": "1.5,-2",
		"orange=4,0": "-3 to 3", "blue=" + strings.Repeat("0,0 ", 251): "250",
	} {
		var option *preset.OptionError
		err := NewPlayer().Change(choices(query))
		if !errors.As(err, &option) || !strings.HasPrefix(query, option.Option+"=") || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30s: %v", query, err)
		}
	}
}

func TestAStateIsRestoredAsFarAsItMakesSense(t *testing.T) {
	p := newPlayer(t, "points=circle&layers=3,2")
	finish(p)
	restored := NewPlayer()
	if restored.Restore(p.State()); !reflect.DeepEqual(restored.Facts(), p.Facts()) {
		t.Errorf("got %v, want %v", restored.Facts(), p.Facts())
	}
	stale := p.State()
	stale.Choices = choices("layers=3,3")
	if restored.Restore(stale); restored.Status != Ready || restored.Now != newPlayer(t, "layers=3,3").Now {
		t.Errorf("with weights that do not fit: %v", restored.Facts())
	}
	stale.Choices = choices("layers=99")
	if restored.Restore(stale); restored.Text("layers") != "3,3" {
		t.Errorf("with bad choices: %v", restored.Facts())
	}
}
