package runs

import (
	"fmt"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/web/models"
	"github.com/inkling-nn/inkling/web/protocol"
)

type idle struct{}

func (idle) Go(func()) {}
func (idle) Refresh()  {}

// settingsWith returns settings with some sets of images open. Each is named by its classes.
func settingsWith(sets ...string) *Settings {
	images := models.NewImages(nil, idle{})
	var opened []models.Opened
	for _, set := range sets {
		classes, _ := class.Parse(set)
		data := protocol.Data{ID: set, Name: set, Digest: set, Train: 60, Test: 12, Classes: classes}
		opened = append(opened, models.Opened{Data: data})
	}
	images.Restore(opened)
	return newSettings(models.New(nil, idle{}), images, idle{})
}

func (s *Settings) choose(set string) { s.images.Choose(protocol.Source{Name: set, Digest: set}) }

func wantLayers(t *testing.T, s *Settings, want string) {
	t.Helper()
	if s.Form["layers"] != want || !s.Valid() {
		t.Errorf("the layers are %s, want %s; the problems are %v", s.Form["layers"], want, s.Problems)
	}
}

func TestTheLastLayerFollowsTheClasses(t *testing.T) {
	const digits = "0,1,2,3,4,5,6,7,8,9"
	s := settingsWith("a,b,c", "a,b,c,d", digits)
	s.choose("a,b,c")
	wantLayers(t, s, "dense 128, relu, dense 3")
	s.ChoosePreset("classic")
	wantLayers(t, s, "dense 30, sigmoid, dense 3")
	s.Set("layers", "dense 9, relu, dense 3")
	s.choose("a,b,c,d")
	wantLayers(t, s, "dense 9, relu, dense 4")
	s.choose("")
	wantLayers(t, s, "dense 9, relu, dense 10")
	s.Set("layers", "dense 4")
	s.choose(digits)
	wantLayers(t, s, "dense 4")
	s.readQuery("preset=classic&data=local:a,b,c:mine")
	wantLayers(t, s, "dense 30, sigmoid, dense 3")
}

func TestWhatDoesNotSuitTheClassesIsNamed(t *testing.T) {
	s := settingsWith("a,b,c", "a")
	for query, want := range map[string]string{
		"layers=dense 7":                       "map[layers:the last layer has 7 neurons",
		"layers=dense 10&data=local:a,b,c:set": "but there are 3 classes",
		"data=local:a:set":                     "only one class",
		"classes=x,y":                          "map[classes:there are 2 names",
		"classes=x,y,z&data=local:a,b,c:set":   "map[classes:it names labels that are numbers",
	} {
		if s.readQuery(query); !strings.Contains(fmt.Sprint(s.Problems), want) {
			t.Errorf("%s: got %v, want %q", query, s.Problems, want)
		}
	}
	if s.Author(map[string]string{"layers": "dense 7"}, nil, nil) == nil {
		t.Error("a figure took seven outputs for MNIST")
	}
}

func TestAStartingNetworkMustKnowTheClasses(t *testing.T) {
	s := settingsWith("a,b,c")
	reader := s.library.Current()
	reader.Info = protocol.ModelInfo{ID: "reader", Layers: "dense 10", Loss: "cross-entropy"}
	s.StartFrom(reader)
	if s.choose("a,b,c"); !strings.Contains(s.startObstacle(), "These images have others") {
		t.Errorf("the obstacle is %q", s.startObstacle())
	}
	s.StartFrom(nil)
	wantLayers(t, s, "dense 3")
}

func TestNamesStayText(t *testing.T) {
	const names = "<b>=1+1</b>, Ünï & co; 猫"
	s := settingsWith("0,1")
	if s.choose("0,1"); strings.Contains(s.Query(), "classes") || !s.TakesNames() {
		t.Errorf("the address is %s", s.Query())
	}
	s.Set("classes", names)
	again := settingsWith("0,1")
	if again.readQuery(s.Query()); again.Form["classes"] != names || !again.Valid() {
		t.Errorf("got %q and %v", again.Form["classes"], again.Problems)
	}
	if cell := settingsCell(s.Origin()); strings.Contains(cell, "=") {
		t.Errorf("the CSV has %s", cell)
	}
	if _, err := parseLegs(s.Form, "classes:a,b"); err == nil {
		t.Error("a later leg changed the names")
	}
	if s.choose(""); s.Form["classes"] != "" {
		t.Error("MNIST has the names of other images")
	}
}
