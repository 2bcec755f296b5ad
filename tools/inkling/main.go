// Inkling trains, scores and runs networks that read handwritten digits, and
// serves the Inkling site. Run it without arguments for help.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
)

// command is one of the program's verbs. define declares its flags, and returns
// the function that runs it on the other arguments.
type command struct {
	name, arguments, summary string
	define                   func(*console, *flag.FlagSet) func(args []string) error
}

var commands = []command{
	{"train", "", "train a network", defineTrain},
	{"eval", "", "score a model on test images", defineEval},
	{"read", "FILE…", "read the digits or symbols in pictures and stroke files", defineRead},
	{"convert", "IN OUT", "save a model as .safetensors, .onnx or Nielsen's .json", defineConvert},
	{"baseline", "", "score guessing, average darkness and two SVMs", defineBaseline},
	{"serve", "", "serve the site on this computer", defineServe},
}

// console is where a command runs.
type console struct {
	out, log io.Writer // results, and reports along the way
	progress *progress

	// interrupts returns a context that Ctrl-C ends, in place of the program.
	interrupts func() (context.Context, context.CancelFunc)

	inputs []string // the paths of the files that the command reads, which it must not write

	openData func() (data, error) // nil unless the command has --data
}

// catchSignals is a console's interrupts. A hang-up counts as one, except under nohup.
func catchSignals() (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) {
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(context.Background(), signals...)
}

func main() {
	c := &console{out: os.Stdout, log: os.Stderr, progress: newProgress(os.Stderr), interrupts: catchSignals}
	if err := c.run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "inkling:", strings.ReplaceAll(err.Error(), "\n", "; "))
		os.Exit(1)
	}
}

func (c *console) run(args []string) error {
	if len(args) == 0 || args[0] == "help" || args[0] == "-h" || args[0] == "--help" {
		fmt.Fprint(c.out, "Usage: inkling COMMAND [FLAGS]\n\n")
		for _, cmd := range commands {
			fmt.Fprintf(c.out, "  %-9s %s\n", cmd.name, cmd.summary)
		}
		fmt.Fprint(c.out, "\nRun `inkling COMMAND --help` for a command's flags.\n")
		return nil
	}
	for _, cmd := range commands {
		if cmd.name == args[0] {
			return c.runCommand(cmd, args[1:])
		}
	}
	return fmt.Errorf("there is no command %q; run `inkling help` for the list", args[0])
}

func (c *console) runCommand(cmd command, args []string) error {
	flags := flag.NewFlagSet(cmd.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	run := cmd.define(c, flags)
	var others []string // flags may come before or after these
	for len(args) > 0 {
		if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			fmt.Fprintf(c.out, "Usage: inkling %s [FLAGS] %s\n\n", cmd.name, cmd.arguments)
			flags.SetOutput(c.out)
			flags.PrintDefaults()
			return nil
		} else if err != nil {
			return err
		}
		if args = flags.Args(); len(args) > 0 {
			others, args = append(others, args[0]), args[1:]
		}
	}
	if cmd.arguments == "" && len(others) > 0 {
		return fmt.Errorf("%s takes only flags, but got %q", cmd.name, others[0])
	}
	return run(others)
}

// note tells the user something that is not a result.
func (c *console) note(text any) {
	c.progress.clear()
	fmt.Fprintln(c.log, "note:", text)
}

// printJSON writes a value on one line.
func (c *console) printJSON(value any) error {
	encoder := json.NewEncoder(c.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
