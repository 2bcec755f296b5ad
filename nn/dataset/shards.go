package dataset

import (
	"fmt"
	"slices"

	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
)

// ShardSize is how many pictures a shard holds, unless it is the last of its part.
// A shard is their labels followed by their pixels, with no header.
const ShardSize = 2000

// ShardBytes is the length of a full shard.
const ShardBytes = ShardSize * (1 + digit.Pixels)

var mnistSizes = map[Part]int{Train: 60_000, Test: 10_000}

// ShardName returns the name of the shard that holds picture i of a part.
func ShardName(part Part, i int) string { return fmt.Sprintf("%s-%02d", part, i/ShardSize) }

// Shard returns the shard of s that begins with picture i.
func (s Set) Shard(i int) []byte {
	s = s.Slice(i, min(i+ShardSize, s.Len()))
	return slices.Concat(s.Labels, s.Pixels)
}

// ParseShard returns the pictures of a shard, which share its memory.
func ParseShard(shard []byte) (Set, error) {
	count := len(shard) / (1 + digit.Pixels)
	set := Set{shard[count:][:count*digit.Pixels], shard[:count]}
	return set, set.CheckLabels()
}

// Shards returns the names of the shards that a span touches.
func (s Span) Shards() (names []string) {
	for i := s.From; i < s.To; i = (i/ShardSize + 1) * ShardSize {
		names = append(names, ShardName(s.Part, i))
	}
	return names
}

// Sharded is a [Source] that fetches each shard when it is first read, and keeps it.
type Sharded struct {
	// Sizes says how many pictures each part has. Nil stands for MNIST's.
	Sizes map[Part]int

	// Fetch returns the named shard. The bytes need last only until its next call.
	Fetch func(name string) ([]byte, error)

	parts   map[Part]Set
	fetched map[string]bool
}

// Len implements [Source].
func (s *Sharded) Len(part Part) int {
	if s.Sizes == nil {
		return mnistSizes[part]
	}
	return s.Sizes[part]
}

// Has reports whether the named shard has been fetched.
func (s *Sharded) Has(name string) bool { return s.fetched[name] }

// Read implements [Source].
func (s *Sharded) Read(part Part, from, to int) (Set, error) {
	if s.parts == nil {
		s.parts, s.fetched = map[Part]Set{}, map[string]bool{}
	}
	if _, ok := s.parts[part]; !ok {
		s.parts[part] = Set{make([]byte, s.Len(part)*digit.Pixels), make([]byte, s.Len(part))}
	}
	for i := from / ShardSize * ShardSize; i < to && from < to; i += ShardSize {
		if name := ShardName(part, i); !s.fetched[name] {
			if err := s.fetch(name, s.parts[part].Slice(i, min(i+ShardSize, s.Len(part)))); err != nil {
				return Set{}, fault.New("in-shard", "shard %s: %w", name, err)
			}
			s.fetched[name] = true
		}
	}
	return s.parts[part].Slice(from, to), nil
}

func (s *Sharded) fetch(name string, into Set) error {
	shard, err := s.Fetch(name)
	if err != nil {
		return err
	}
	if size := len(into.Labels) + len(into.Pixels); len(shard) != size {
		return fault.New("byte-count", "it has %d bytes, not %d", len(shard), size)
	}
	set, err := ParseShard(shard)
	copy(into.Labels, set.Labels)
	copy(into.Pixels, set.Pixels)
	return err
}
