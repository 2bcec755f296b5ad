package nn

import (
	"math"

	"github.com/inkling-nn/inkling/nn/internal/kernel"
)

// batchNorm gives each channel a mean of 0 and a variance of 1 across the batch,
// then lets training choose another with a gain and a bias.
//
//	y = gain·x̂ + bias    x̂ = (x − mean) / deviation
//
// Prediction uses running averages of the mean and variance, so that an answer
// does not depend on the rest of its batch.
type batchNorm struct {
	gain, bias, runningMean, runningVariance *Param

	count           float64   // values in each channel of the batch
	mean, deviation []float64 // of the batch
	sums            []float64 // the results of channelSums, and then the count

	scratch   [3][]float32 // each has a number for each channel
	interrupt *kernel.Interrupt
}

// These are PyTorch's defaults.
const (
	batchNormEpsilon  = 1e-5
	batchNormMomentum = 0.1
)

func newBatchNorm(_ Layer, build *builder) operation {
	n := build.In.Channels
	return &batchNorm{
		gain:            build.perChannel(Gain),
		bias:            build.perChannel(Bias),
		runningMean:     build.perChannel(Mean),
		runningVariance: build.perChannel(Variance),
		mean:            make([]float64, n),
		deviation:       make([]float64, n),
		sums:            make([]float64, 2*n+1),
		scratch:         [3][]float32{kernel.Floats(n), kernel.Floats(n), kernel.Floats(n)},
		interrupt:       build.network.interrupt,
	}
}

func (b *batchNorm) forward(y, x []float32, p *pass) {
	if p.training {
		b.useBatchStatistics(x, p)
	} else {
		b.useRunningAverages()
	}
	scale, shift := b.affine()
	b.interrupt.InParts(len(x), len(scale), kernel.NumberWork, func(from, to int) {
		kernel.Scale(b.rows(y[from:to]), b.rows(x[from:to]), scale, shift)
	})
}

func (b *batchNorm) useBatchStatistics(x []float32, p *pass) {
	sums, squares := b.channelSums(x, x, p)
	for c := range b.mean {
		b.mean[c] = sums[c] / b.count
		variance := max(squares[c]/b.count-b.mean[c]*b.mean[c], 0)
		b.deviation[c] = math.Sqrt(variance + batchNormEpsilon)
		if p.member == 0 && b.count > 1 { // one worker keeps the averages for the whole team
			mean, unbiased := &b.runningMean.value.Data[c], &b.runningVariance.value.Data[c]
			*mean += batchNormMomentum * (float32(b.mean[c]) - *mean)
			*unbiased += batchNormMomentum * (float32(variance*b.count/(b.count-1)) - *unbiased)
		}
	}
}

func (b *batchNorm) useRunningAverages() {
	for c := range b.mean {
		b.mean[c] = float64(b.runningMean.value.Data[c])
		b.deviation[c] = math.Sqrt(float64(b.runningVariance.value.Data[c]) + batchNormEpsilon)
	}
}

// affine returns the layer in the form y = x·scale + shift.
func (b *batchNorm) affine() (scale, shift []float32) {
	scale, shift = b.scratch[0], b.scratch[1]
	for c := range scale {
		scale[c] = b.gain.value.Data[c] / float32(b.deviation[c])
		shift[c] = b.bias.value.Data[c] - scale[c]*float32(b.mean[c])
	}
	return scale, shift
}

// backward has to allow for each x moving the mean and the deviation as well:
//
//	dbias = Σ dy    dgain = Σ dy·x̂
//	dx = gain/deviation · (dy − dbias/count − x̂·dgain/count)
//
// For each channel, that has the form dx = dy·timesDy + x·timesX + shift.
func (b *batchNorm) backward(dx, dy, _, x []float32, p *pass) {
	sums, products := b.channelSums(dy, x, p)
	timesDy, timesX, shift := b.scratch[0], b.scratch[1], b.scratch[2]
	for c, mean := range b.mean {
		dbias, dgain := sums[c], (products[c]-mean*sums[c])/b.deviation[c]
		scale := float64(b.gain.value.Data[c]) / b.deviation[c]
		slope := -scale * dgain / b.count / b.deviation[c]
		timesDy[c], timesX[c], shift[c] = float32(scale), float32(slope), float32(-scale*dbias/b.count-slope*mean)
		if !p.training { // the running averages do not depend on x
			timesX[c], shift[c] = 0, 0
		}
		if p.member == 0 { // the sums are already the whole team's
			b.bias.gradient.Data[c] += float32(dbias)
			b.gain.gradient.Data[c] += float32(dgain)
		}
	}
	if dx == nil {
		return
	}
	b.interrupt.InParts(len(dx), len(shift), kernel.NumberWork, func(from, to int) {
		kernel.Mix(b.rows(dx[from:to]), b.rows(dy[from:to]), b.rows(x[from:to]), timesDy, timesX, shift)
	})
}

// channelSums returns Σ u and Σ u·v for each channel, and sets count. Where a team
// of workers shares the batch, they cover all of it. It adds short runs in float32,
// and their totals in float64, which keeps a long sum accurate.
func (b *batchNorm) channelSums(u, v []float32, p *pass) (sums, products []float64) {
	n := len(b.mean)
	clear(b.sums)
	sums, products = b.sums[:n], b.sums[n:2*n]
	sum, product := b.scratch[0], b.scratch[1]
	for from := 0; from < len(u) && b.interrupt.Allows(128*n*kernel.NumberWork); from += 128 * n {
		to := min(from+128*n, len(u))
		clear(sum)
		clear(product)
		kernel.AddRows(sum, b.rows(u[from:to]))
		kernel.AddRowProducts(product, b.rows(u[from:to]), b.rows(v[from:to]))
		for c := range n {
			sums[c] += float64(sum[c])
			products[c] += float64(product[c])
		}
	}
	b.sums[2*n] = float64(len(u) / n)
	p.team.allReduce(p.member, b.sums)
	b.count = b.sums[2*n]
	return sums, products
}

// rows views a batch as a matrix with a column for each channel.
func (b *batchNorm) rows(batch []float32) kernel.Matrix { return kernel.Shaped(batch, len(b.mean)) }
