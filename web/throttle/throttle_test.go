package throttle

import (
	"testing"
	"time"
)

func TestABurstAndThenOneForEachInterval(t *testing.T) {
	bucket, now, taken := Bucket{Burst: 20, Interval: time.Second / 2}, time.Duration(0), 0
	for range 3000 { // 30 seconds
		if bucket.Take(now) == 0 {
			taken++
		}
		now += 10 * time.Millisecond
	}
	if taken != 20+59 {
		t.Errorf("%d turns were taken", taken)
	}
	bucket.Take(now)
	if wait := bucket.Take(now); wait <= 0 || bucket.Take(now+wait) != 0 {
		t.Errorf("there is no turn after a wait of %v", wait)
	}
}
