// Package simulation tests packages models, runs, sketch and snippet together, without a browser.
// It has only tests.
//
// A simulated browser has tabs, each with a fake hub and trainer, and one fake store. Every
// task is a coroutine, and a seeded scheduler picks which goes next, so any request, event or
// reply can be late. TestRandomSequences plays random actions on it, and checks what
// the user has been promised after each step. To play one sequence again:
//
//	go test ./web/simulation -run RandomSequences -seed 17
//
// TestRandomSequencesOnThePad does the same with writing, corrections and lessons.
// The other tests each play one short story.
package simulation
