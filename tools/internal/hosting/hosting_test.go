package hosting

import (
	"crypto/sha256"
	"encoding/base64"
	"os"
	"strings"
	"testing"
)

func TestThePolicyAllowsTheInlineScript(t *testing.T) {
	sum := sha256.Sum256([]byte(AddSlash))
	if want := "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"; !strings.Contains(Policy, want) {
		t.Errorf("the policy lacks %s", want)
	}
}

func TestTheManualQuotesThePolicy(t *testing.T) {
	if manual, err := os.ReadFile("../../../docs/hosting.md"); !strings.Contains(string(manual), "\n"+Policy+"\n") {
		t.Errorf("docs/hosting.md has another policy (%v)", err)
	}
}
