// Package throttle keeps something from being done too often, with a token bucket.
package throttle

import "time"

// Bucket allows a burst at once, and after that one more for each interval that passes.
type Bucket struct {
	Burst    int
	Interval time.Duration

	full time.Duration // when all that has been taken will have been put back
}

// Take uses up one turn and returns 0, or else returns how long it is until there is one.
// now is the time since any fixed moment.
func (b *Bucket) Take(now time.Duration) (wait time.Duration) {
	b.full = max(b.full, now)
	if wait = b.full - now - time.Duration(b.Burst-1)*b.Interval; wait > 0 {
		return wait
	}
	b.full += b.Interval
	return 0
}
