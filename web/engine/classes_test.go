package engine

import (
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/web/protocol"
)

const letters = "a,b,c,d,e,f,g,h,i,j"

func TestEvaluateNeedsTheModelsClasses(t *testing.T) {
	h := newHub(t)
	trained := h.train(small("classes", letters))
	args := protocol.JobArgs{Model: trained.Model.ID, Data: images, Names: letters}
	if score, err := protocol.Evaluate.Call(h, args); err != nil || score.Accuracy != *trained.Accuracy {
		t.Errorf("got %v, %v", score, err)
	}
	h.once(string(protocol.Shard), func() { t.Error("it fetched images that it cannot score") })
	_, err := protocol.Evaluate.Call(h, protocol.JobArgs{Model: trained.Model.ID})
	if err == nil || !strings.Contains(err.Error(), `the class "0", which the network does not know`) {
		t.Errorf("got %v for MNIST", err)
	}
}

func TestOtherClassesAreTaughtWithoutMNIST(t *testing.T) {
	h := newHub(t) // which does not have it
	model := h.train(small("classes", letters, "layers", "dense 60, relu, dense 10")).Model
	frame := randomImages(1).Pixels[:digit.Pixels]
	args := protocol.TeachArgs{JobArgs: protocol.JobArgs{Model: model.ID}, Labels: []uint16{7}}
	taught, _, err := protocol.Teach.CallWithBytes(h, args, frame)
	if err != nil {
		t.Fatal(err)
	}
	if got := must(Read(h, protocol.Read, protocol.ReadArgs{Model: taught.ID, Frame: true}, frame)); got.Text != "h" {
		t.Errorf("it reads %q", got.Text)
	}
}
