package simulation

import (
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/web/models"
)

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func expectText(t *testing.T, what, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("%s: %q lacks %q", what, got, part)
		}
	}
}

// labels lists the user's networks.
func (t *tab) labels() string {
	var labels []string
	for _, n := range t.own() {
		labels = append(labels, n.Label())
	}
	return strings.Join(labels, "; ")
}

// taught teaches the current network a lesson, waits, and returns the result.
func (t *tab) taught() *models.Network {
	t.teach()
	t.browser.settle()
	return t.library.Current()
}

// unbroken returns the digest that some settings give in another browser.
func (b *browser) unbroken(settings ...string) (digest string) {
	b.elsewhere(func(other *browser) { digest = other.openApp().train(settings...).Network.Digest })
	return digest
}
