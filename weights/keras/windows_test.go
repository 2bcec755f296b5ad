package keras

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// sweep is one direction of a convolution or a pool, by TensorFlow's definition.
type sweep struct {
	side, taps, dilation, stride int
	same                         bool
	zeros                        int // from a ZeroPadding2D, on both sides
}

func (s sweep) span() int { return (s.taps-1)*s.dilation + 1 }

func (s sweep) count() int {
	n := s.side + 2*s.zeros
	if !s.same {
		n -= s.span() - 1
	}
	return int(math.Ceil(float64(n) / float64(s.stride)))
}

// pixel returns which pixel a tap of a window lies on, and whether that is in the image.
func (s sweep) pixel(window, tap int) (int, bool) {
	at := window*s.stride + tap*s.dilation - s.zeros
	if s.same {
		at -= max((s.count()-1)*s.stride+s.span()-s.side-2*s.zeros, 0) / 2
	}
	return at, at >= 0 && at < s.side
}

func (s sweep) padding() string { return map[bool]string{false: "valid", true: "same"}[s.same] }

// eachTap visits the taps that lie in the image. Outputs, taps and pixels are numbered row by row.
func eachTap(rows, columns sweep, visit func(output, tap, pixel int)) {
	for output := range rows.count() * columns.count() {
		for tap := range rows.taps * columns.taps {
			row, inRows := rows.pixel(output/columns.count(), tap/columns.taps)
			column, inColumns := columns.pixel(output%columns.count(), tap%columns.taps)
			if inRows && inColumns {
				visit(output, tap, row*columns.side+column)
			}
		}
	}
}

func TestConvolutionsAreTensorFlows(t *testing.T) {
	const channels, filters = 2, 3
	random, opened := rand.New(rand.NewPCG(1, 2)), 0
	for range 300 {
		rows := sweep{9 + random.IntN(4), 1 + random.IntN(4), 1 + random.IntN(2), 1 + random.IntN(3), random.IntN(3) > 0, 0}
		if !rows.same {
			rows.zeros = random.IntN(2)
		}
		columns := rows
		if random.IntN(2) == 0 {
			columns.side, columns.taps = 9+random.IntN(4), 1+random.IntN(4)
		}
		settings := fmt.Sprintf(`"filters": %d, "kernel_size": [%d, %d], "dilation_rate": %d, "strides": %d, "padding": %q`,
			filters, rows.taps, columns.taps, rows.dilation, rows.stride, rows.padding())
		config := sequential(input(rows.side, columns.side, channels),
			entry("ZeroPadding2D", fmt.Sprintf(`"padding": [[%d, %[1]d], [%[1]d, %[1]d]]`, rows.zeros)),
			entry("Conv2D", settings))
		kernel, bias := randomArray(random, rows.taps, columns.taps, channels, filters), randomArray(random, filters)
		network, err := arrays{"conv2d": {kernel, bias}}.open(config)
		if err != nil {
			if rows == columns && rows.zeros == 0 && rows.dilation == 1 {
				t.Errorf("%s: %v", config, err)
			}
			continue
		}
		opened++
		x, want := randomArray(random, rows.side, columns.side, channels).values, []float32{}
		for range rows.count() * columns.count() {
			want = append(want, bias.values...)
		}
		eachTap(rows, columns, func(output, tap, pixel int) {
			for i := range channels * filters {
				want[output*filters+i%filters] += x[pixel*channels+i/filters] * kernel.values[tap*channels*filters+i]
			}
		})
		near(t, config, logits(network, x), want)
	}
	if opened < 200 {
		t.Errorf("only %d of 300 opened", opened)
	}
}

func TestMaxPoolsAreTensorFlows(t *testing.T) {
	const channels = 2
	random := rand.New(rand.NewPCG(3, 4))
	copying := arrays{"dense": {array{[]int{2, 2}, []float32{1, 0, 0, 1}}, fixed(0, 0)}}
	for activation, least := range map[string]float32{`"relu"`: 0, `"linear"`: -1} {
		for _, s := range []sweep{
			{7, 2, 1, 2, true, 0}, {8, 2, 1, 2, true, 0}, {5, 2, 1, 1, true, 0}, {7, 2, 1, 3, true, 0},
			{7, 2, 1, 2, false, 0}, {8, 3, 1, 2, false, 0},
		} {
			settings := fmt.Sprintf(`"pool_size": %d, "strides": %d, "padding": %q`, s.taps, s.stride, s.padding())
			config := sequential(input(s.side, s.side, channels), dense(activation), entry("MaxPooling2D", settings))
			x := randomArray(random, s.side, s.side, channels).values
			want := slices.Repeat([]float32{least}, s.count()*s.count()*channels)
			eachTap(s, s, func(output, _, pixel int) {
				for c := range channels {
					want[output*channels+c] = max(want[output*channels+c], x[pixel*channels+c])
				}
			})
			near(t, config, logits(must(copying.open(config)), x), want)
		}
	}
}

func TestTheanoFlipsItsFilters(t *testing.T) {
	config := sequential(input(2, 2, 1),
		entry("Convolution2D", `"nb_filter": 1, "nb_row": 2, "nb_col": 2, "border_mode": "valid", "bias": false`))
	network := must(arrays{"convolution2d": {{[]int{2, 2, 1, 1}, []float32{1, 2, 3, 4}}}}.openWith(config, store{flipped: true}))
	near(t, "the sum", logits(network, []float32{1000, 100, 10, 1}), []float32{4321})
}

func TestChannelsFirst(t *testing.T) {
	const first = `"data_format": "channels_first"`
	conv := entry("Conv2D", `"filters": 2, "kernel_size": 1, "use_bias": false, `+first)
	all := arrays{"conv2d": {{[]int{1, 1, 1, 2}, []float32{1, 10}}}}
	x := make([]float32, 784)
	x[0], x[783] = 196, 392
	for flatten, want := range map[string][]float32{"": {1, 0, 0, 2, 10, 0, 0, 20}, first: {1, 10, 0, 0, 0, 0, 2, 20}} {
		pool := entry("AveragePooling2D", `"pool_size": [14, 14], `+first)
		network := must(all.open(sequential(input(1, 28, 28), conv, pool, entry("Flatten", flatten))))
		near(t, "Flatten "+flatten, logits(network, x), want)
	}
}
