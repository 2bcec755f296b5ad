package models

import (
	"testing"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/web/protocol"
)

func named(text string) class.Names {
	classes, err := class.Parse(text)
	if err != nil {
		panic(err)
	}
	return classes
}

func TestANetworkIsScoredOnlyOnImagesOfItsClasses(t *testing.T) {
	l := New(nil, nil)
	l.UseImages(&Images{opened: []Opened{
		{Data: protocol.Data{ID: "pets", Digest: "pets", Test: 9, Classes: named("cat, dog")}},
		{Data: protocol.Data{ID: "numbered", Digest: "numbered", Test: 9, Classes: named("0, 1")}},
		{Data: protocol.Data{ID: "untested", Digest: "untested", Train: 9, Classes: named("cat, dog")}},
	}})
	const letters = "a, b, c, d, e, f, g, h, i, j"
	for _, c := range []struct{ classes, learnedFrom, names, want string }{
		{"0,1,2,3,4,5,6,7,8,9", "pets", "", "MNIST"},
		{"0,1,2,3,4,5,6,7,8,9,x", "closed", "", "MNIST"},
		{"dog, bird, cat", "pets", "", "pets"},
		{"cat, dog", "closed", "", "none"},
		{"cat, dog", "untested", "", "none"},
		{"no, yes", "numbered", "no, yes", "numbered"},
		{letters, "", letters, "MNIST"},
		{letters, "closed", letters, "none"}, // those names were for other images' labels
	} {
		n := &Network{Info: protocol.ModelInfo{Classes: named(c.classes)}}
		origin := &protocol.Origin{Data: protocol.Source{Digest: c.learnedFrom}}
		n.Run = &protocol.RunRecord{Options: map[string]string{"classes": c.names}, Origin: origin}
		data, ok := l.TestImages(n, protocol.Data{})
		got := data.ID
		if !ok {
			got = "none"
		} else if got == "" {
			got = "MNIST"
		}
		if _, err := data.Classes.Among(n.Info.Classes); got != c.want || ok && err != nil {
			t.Errorf("%+v is scored on %s: %v", c, got, err)
		}
	}
}
