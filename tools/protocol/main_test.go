package main

import (
	"os"
	"strings"
	"testing"
)

func TestTheScriptsHaveTheCurrentTypes(t *testing.T) {
	want, err := generate()
	if err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile("../../web/static/assets/protocol.d.ts"); string(got) != want {
		t.Errorf("protocol.d.ts is not what web/protocol gives: run make generate (%v)", err)
	}
	for _, line := range []string{
		"control: { args: ControlArgs; value: null };",
		"describe: { args: ModelArgs; value: ModelInfo | null };",
		`export type Command = "epoch" | "step" | "pause" | "resume" | "stop";`,
		"snapshot: ModelInfo;",
		"source: string | Blob | Blob[];",
		"link?: Offer;",
		"state?: unknown;",
		"export interface Failure {\n  message: string;\n  code?: string;\n  args?: Message[];",
	} {
		if !strings.Contains(want, line) {
			t.Errorf("the types lack %s", line)
		}
	}
}
