package survey_test

import (
	"math"
	"testing"
	"time"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/survey"
	"github.com/inkling-nn/inkling/web/survey/surveytest"
)

func TestPartsComeInTheOrderOfTheImages(t *testing.T) {
	hub, images := surveytest.NewHub(), surveytest.Digits(1300)
	data := hub.AddImages(dataset.Loaded{dataset.Test: images.Slice(0, 700), dataset.Train: images.Slice(700, 1300)})
	data.Whole = true
	network := hub.Shipped(t, "classic")
	// A layer of 30 numbers is its own sketch.
	args := protocol.SurveyArgs{Task: "sketch", Options: []int{0}, Model: "classic", Data: data, Layer: 2}
	parts, err := survey.Run(hub, args, network.Plan(), 1250)
	if err != nil {
		t.Fatal(err)
	}
	next := 0
	for _, part := range parts {
		got := engine.NumbersOf(part.Bytes)
		want := network.Features(images.Slice(part.First, part.First+part.Count).Pixels, 2)
		if part.First != next || len(got) != len(want) {
			t.Fatalf("a part begins at %d with %d numbers, want %d with %d", part.First, len(got), next, len(want))
		}
		for i := range got {
			if math.Abs(float64(got[i]-want[i])) > 1e-5 {
				t.Fatalf("number %d from image %d is %v, want %v", i, next, got[i], want[i])
			}
		}
		next += part.Count
	}
	if next != 1250 {
		t.Errorf("the parts have %d images", next)
	}
}

func TestAFailedTaskFailsTheSurvey(t *testing.T) {
	hub := surveytest.NewHub()
	plan := hub.Shipped(t, "classic").Plan()
	for _, task := range []string{"sketch", "unknown"} { // the hub lacks the images
		if _, err := survey.Run(hub, protocol.SurveyArgs{Task: task, Model: "classic"}, plan, 2000); err == nil {
			t.Errorf("%s did not fail", task)
		}
	}
}

func TestASlowerSurveyRestsForLonger(t *testing.T) {
	const ms = time.Millisecond
	for took, want := range map[time.Duration]time.Duration{10 * ms: 1500 * ms, 200 * ms: 4000 * ms, 5000 * ms: 20000 * ms} {
		if later, first := survey.Rest(took, false), survey.Rest(took, true); later != want || first != 1500*ms {
			t.Errorf("after %v it rests for %v, or %v at first; want %v", took, later, first, want)
		}
	}
}
