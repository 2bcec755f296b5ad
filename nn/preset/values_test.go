package preset

import (
	"fmt"
	"reflect"
	"testing"
)

func TestValuesHaveTheirTypesAndRepeatTheRecipe(t *testing.T) {
	recipe, err := Parse(map[string]string{"preset": "online", "rate": "0,25", "classes": "7, 8"})
	if err != nil {
		t.Fatal(err)
	}
	values := recipe.Values("online")
	want := map[string]any{"preset": "online", "rate": 0.25, "batch": 1.0, "shuffle": false, "optimizer": "sgd", "evaluate": "epoch"}
	for name, value := range want {
		if values[name] != value {
			t.Errorf("%s is %#v, want %#v", name, values[name], value)
		}
	}
	text := map[string]string{}
	for _, name := range Names() {
		text[name] = fmt.Sprint(values[name])
	}
	text["preset"] = "quick" // so that nothing comes from the preset
	if again, err := Parse(text); err != nil || !reflect.DeepEqual(again, recipe) {
		t.Errorf("got %+v and %v, want %+v", again, err, recipe)
	}
}
