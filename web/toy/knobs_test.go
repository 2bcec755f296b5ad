package toy

import (
	"encoding/json"
	"testing"
)

func TestASliderReadsItsAttribute(t *testing.T) {
	k := Descent{}.Knobs()
	if err := k.find("rate").Set("0,5"); err != nil || k.Get("rate") != 0.5 {
		t.Errorf("0,5 gives %g, %v", k.Get("rate"), err)
	}
	for _, text := range []string{"2.5", "2,5", "101", ""} {
		if err := k.find("steps").Set(text); err == nil || k.Get("steps") != 40 {
			t.Errorf("steps=%q gives %g, %v", text, k.Get("steps"), err)
		}
	}
}

func TestKnobsAreRememberedByName(t *testing.T) {
	k := new(Race).Knobs()
	must(0, json.Unmarshal([]byte(`{"batch": 9999, "gone": 1}`), &k))
	if got := string(must(json.Marshal(k))); got != `{"batch":200,"rate":0.5}` {
		t.Error(got)
	}
}
