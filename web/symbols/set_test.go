package symbols

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/inkling-nn/inkling/web/protocol"
)

func TestEveryChangeCanBeUndone(t *testing.T) {
	for want, change := range map[string]func(*Set){
		"a:2 b:3 c:0": func(s *Set) { must(0, s.AddClass(" c ")) },
		"c:2 b:3":     func(s *Set) { must(0, s.Rename("a", "c")) },
		"b:4":         func(s *Set) { must(0, s.Rename("a", "b")) }, // they have one drawing in common
		"b:3":         func(s *Set) { s.DeleteClass("a") },
		"a:1 b:3":     func(s *Set) { s.DeleteExample(s.Classes()[0].Examples[0]) },
	} {
		page := newTab(map[string]Record{})
		must(0, page.Set.AddClass("a"))
		page.draw("a", 2)
		page.draw("b", 3)
		digest := page.Set.Digest()
		change(page.Set)
		page.run()
		newTab(page.stored).want(t, want)
		page.Set.Undo()
		page.run()
		if reloaded := newTab(page.stored); reloaded.Set.Digest() != digest {
			t.Errorf("undoing %q leaves another set", want)
		}
	}
}

func TestBadNamesAreRefused(t *testing.T) {
	s := newTab(nil).Set
	for i := range MostClasses - 1 {
		must(0, s.AddClass(fmt.Sprint(i)))
	}
	wantError(t, s.AddClass("  "), "type a name")
	wantError(t, s.AddClass("7"), "already")
	wantError(t, s.AddClass(strings.Repeat("猫", 34)), "longer")
	wantError(t, s.Rename("7", ""), "no name")
	must(0, s.AddClass("last"))
	wantError(t, s.AddClass("extra"), "100 symbols")
}

func TestAnAuthorsNamesNeverCostADrawing(t *testing.T) {
	figure := newTab(nil)
	must(0, figure.Set.Author("a, b, c", ""))
	figure.draw("a", 1)
	figure.Set.DeleteClass("c")
	must(0, figure.Set.Author("c, d", "a, b, c"))
	figure.want(t, "a:1 d:0")
	wantError(t, figure.Set.Author("x,x", "c, d"), "two classes")
}

func TestWhatTheStoreRefusesIsSaidAndTriedAgain(t *testing.T) {
	page := newTab(map[string]Record{})
	page.fail[string(protocol.StoreSymbols)] = errors.New("full")
	page.draw("a", 2)
	page.Set.Recheck()
	page.run()
	page.want(t, "a:2")
	wantError(t, page.Set.StoreError(), "full")

	clear(page.fail)
	page.Set.Recheck()
	page.run()
	newTab(page.stored).want(t, "a:2")
	must(0, page.Set.StoreError())
}

func TestALateReplyUndoesNothing(t *testing.T) {
	for _, op := range []string{string(protocol.RecallSymbols), string(protocol.StoreSymbols)} {
		page := newTab(map[string]Record{})
		page.draw("a", 2)
		page.before[op] = func() {
			page.Set.DeleteClass("a")
			page.draw("b", 1)
		}
		page.Set.Recheck()
		page.run()
		page.want(t, "b:1")
		newTab(page.stored).want(t, "b:1")
	}
}

func TestTwoTabsAgree(t *testing.T) {
	stored := map[string]Record{}
	first, second := newTab(stored), newTab(stored)
	settle := func(want string) {
		t.Helper()
		for _, page := range []*tab{first, second, first} {
			page.Set.Recheck()
			page.run()
		}
		first.want(t, want)
		second.want(t, want)
	}
	must(0, first.Set.AddClass("a"))
	must(0, second.Set.AddClass("a"))
	second.draw("a", 2)
	settle("a:2")

	first.Set.DeleteClass("a")
	second.draw("a", 1)
	settle("a:1") // the drawing that the first tab never saw
}
