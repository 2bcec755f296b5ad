package diagnosis

// Bins is how many bins a histogram has. It is odd, so that a range around 0 has a bin around 0.
const Bins = 31

// Histogram counts numbers in [Bins] bins of equal width, from the least of them to the greatest.
// If they are all the same, they are in the middle bin. Numbers that are not finite are left out.
type Histogram struct {
	Min    float64 `json:"min"`
	Max    float64 `json:"max"`
	Counts []int   `json:"counts"`

	ranged bool // Min and Max are those of some numbers
}

func newHistogram() Histogram { return Histogram{Counts: make([]int, Bins)} }

func histogramOf(values []float32) Histogram {
	h := newHistogram()
	h.include(values)
	h.count(values)
	return h
}

// include widens the range to hold some numbers.
func (h *Histogram) include(values []float32) {
	for _, value := range values {
		switch v := float64(value); {
		case !finite(v):
		case !h.ranged:
			h.Min, h.Max, h.ranged = v, v, true
		case v < h.Min:
			h.Min = v
		case v > h.Max:
			h.Max = v
		}
	}
}

// count adds numbers that the range includes.
func (h *Histogram) count(values []float32) {
	for _, value := range values {
		switch v := float64(value); {
		case !finite(v):
		case h.Min == h.Max:
			h.Counts[Bins/2]++
		default:
			h.Counts[min(int(Bins*(v-h.Min)/(h.Max-h.Min)), Bins-1)]++
		}
	}
}

func finite(x float64) bool { return x*0 == 0 }
