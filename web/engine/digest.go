package engine

import (
	"fmt"
	"hash"
	"hash/fnv"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/web/protocol"
)

// A digest tells contents apart, whatever they are called. It is the top 48 bits of an FNV-1a hash, which is
// quick and small, and no defence against forgery. The browser's store holds digests, so they must never change.

// modelDigest returns the digest of a network, given the rest of its description.
func modelDigest(network *nn.Network, info protocol.ModelInfo) string {
	h := fnv.New64a()
	_, _ = fmt.Fprintln(h, info.Layers, info.Loss, info.Mean, info.Deviation, info.Invert)
	hashClasses(h, info.Classes, info.Framing)
	for _, p := range network.Params() {
		h.Write(BytesOf(p.Values()))
	}
	return shorten(h)
}

// DataDigest returns the digest of some images and their labels.
func DataDigest(train, test dataset.Set) string {
	h := fnv.New64a()
	for _, set := range []dataset.Set{train, test} {
		_, _ = fmt.Fprintln(h, set.Len())
		size := 1 // of a label, as in a shard
		if set.Classes.Len() > 256 {
			size = 2
		}
		for _, label := range set.Labels {
			h.Write([]byte{byte(label), byte(label >> 8)}[:size])
		}
		h.Write(set.Pixels)
	}
	hashClasses(h, train.Classes, train.Framing)
	return shorten(h)
}

func hashClasses(h hash.Hash64, classes class.Names, framing string) {
	if classes != class.Digits || framing != "" {
		_, _ = fmt.Fprintf(h, "%q %q", classes.List(), framing)
	}
}

func shorten(h hash.Hash64) string { return fmt.Sprintf("%012x", h.Sum64()>>16) }
