package wasm_test

// `make test` also runs these as WebAssembly that has been optimised. They
// use each way in which the runtime comes back into the middle of a function.

import (
	"runtime"
	"testing"
)

// primesBelow has a loop without calls, inside a loop that gives way to other goroutines.
func primesBelow(limit int, pause func()) (count int) {
candidates:
	for n := 2; n < limit; n++ {
		pause()
		for divisor := 2; divisor*divisor <= n; divisor++ {
			if n%divisor == 0 {
				continue candidates
			}
		}
		count++
	}
	return count
}

func TestAGoroutineResumesInsideALoop(t *testing.T) {
	counts := make(chan int)
	for range 3 {
		go func() { counts <- primesBelow(1000, runtime.Gosched) }()
	}
	for range 3 {
		if count := <-counts; count != 168 {
			t.Errorf("there are %d primes below 1,000", count)
		}
	}
}

// collatz counts the steps from n to 1, in a loop that has two ways in.
func collatz(n int) (steps int) {
	if n%2 == 0 {
		goto halve
	}
triple:
	n, steps = 3*n+1, steps+1
halve:
	n, steps = n/2, steps+1
	if n%2 == 0 {
		goto halve
	}
	if n > 1 {
		goto triple
	}
	return steps
}

func TestALoopMayHaveTwoWaysIn(t *testing.T) {
	if odd, even := collatz(27), collatz(54); odd != 111 || even != 112 {
		t.Errorf("27 takes %d steps and 54 takes %d", odd, even)
	}
}

func sumTo(n int) int {
	if n == 0 {
		runtime.GC()
		return 0
	}
	return n + sumTo(n-1)
}

func TestAFunctionResumesWhenItsStackHasGrown(t *testing.T) {
	if sum := sumTo(1000); sum != 500500 {
		t.Errorf("the sum is %d", sum)
	}
}

// The compiler writes a single defer in line, and keeps those of a loop in a list.
func withOneDefer(fail func()) (recovered int) {
	defer count(&recovered)
	fail()
	return -1
}

func withDefersInALoop(fail func()) (recovered int) {
	for range 2 {
		defer count(&recovered)
	}
	fail()
	return -1
}

func count(recovered *int) {
	if recover() != nil {
		*recovered++
	}
}

func TestAFunctionResumesAfterARecovery(t *testing.T) {
	var nowhere *int
	var nothing []int
	for name, fail := range map[string]func(){
		"panic": func() { panic("on purpose") },
		"nil":   func() { *nowhere = 1 },
		"index": func() { nothing[0] = 1 },
	} {
		if one, many := withOneDefer(fail), withDefersInALoop(fail); one != 1 || many != 1 {
			t.Errorf("%s: recovered %d and %d times", name, one, many)
		}
	}
}
