package main

import (
	"context"
	"fmt"
	"os"
	"strings"
	"testing"
)

// asProgram is set in the environment of a test binary that is to act as the program.
const asProgram = "INKLING_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
		return
	}
	m.Run()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// inkling runs a command, with more arguments that may hold spaces. It returns all that is printed, and any error.
func inkling(t *testing.T, command string, more ...string) string {
	var printed strings.Builder
	c := &console{out: &printed, log: &printed, progress: &progress{}}
	c.interrupts = func() (context.Context, context.CancelFunc) { return context.WithCancel(t.Context()) }
	if err := c.run(append(strings.Fields(command), more...)); err != nil {
		fmt.Fprint(&printed, "error: ", err)
	}
	return printed.String()
}

func expect(t *testing.T, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("got %.400q, want %q", got, want)
	}
}

// table is a CSV of two classes that differ in one pixel.
func table(rows int) string {
	rest := strings.Repeat(",0", 781) + "\n"
	return strings.Repeat("1,0,200,0"+rest+"2,0,0,200"+rest, rows/2)
}

func save(name, content string) { must(0, os.WriteFile(name, []byte(content), 0o644)) }

func contents(name string) string { return string(must(os.ReadFile(name))) }

// inFolderWithData moves to an empty folder, and puts data/mine.csv in it.
func inFolderWithData(t *testing.T) {
	t.Chdir(t.TempDir())
	must(0, os.Mkdir("data", 0o755))
	save("data/mine.csv", table(24))
}
