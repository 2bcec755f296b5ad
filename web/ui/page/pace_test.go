package page

import (
	"testing"
	"time"
)

func TestRendersLeaveTimeForTheirRivals(t *testing.T) {
	const ms = time.Millisecond
	for _, c := range []struct {
		rivals     Rivals
		took, want time.Duration
	}{
		{Rivals{}, 50 * ms, 0},
		{Rivals{Picture: true, Writing: true}, ms, 120 * ms},
		{Rivals{Training: true}, 5 * ms, 100 * ms},
		{Rivals{Training: true}, time.Second, 400 * ms},
		{Rivals{Training: true, Writing: true}, 50 * ms, 0},
		{Rivals{Training: true, Picture: true}, ms, 120 * ms},
	} {
		if got := c.rivals.pause(c.took); got != c.want {
			t.Errorf("with %+v, a render of %v is followed by a pause of %v, and not %v", c.rivals, c.took, got, c.want)
		}
	}
}
