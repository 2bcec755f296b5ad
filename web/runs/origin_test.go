package runs

import (
	"testing"

	"github.com/inkling-nn/inkling/web/protocol"
)

func TestAnOptionThatARecordLacksIsItsPresets(t *testing.T) {
	options := NewForm("classic")
	delete(options, "gain")
	for _, record := range []protocol.RunRecord{
		{Options: options, Unfinished: true},
		{Origin: &protocol.Origin{Legs: []protocol.Leg{{Options: options}}}},
	} {
		origin := OriginOf(&record)
		if gain := origin.Legs[0].Options["gain"]; gain != "1" || origin.Label() != "classic" {
			t.Errorf("the gain is %q, and the label %q", gain, origin.Label())
		}
	}
}
