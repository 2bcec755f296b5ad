package dataset

import (
	"fmt"
	"slices"

	"github.com/inkling-nn/inkling/nn/digit"
)

// ShardSize is how many pictures a shard holds. A shard is their labels followed
// by their pixels, with no header.
const ShardSize = 2000

// ShardBytes is the length of a shard.
const ShardBytes = ShardSize * (1 + digit.Pixels)

var mnistSizes = map[Part]int{Train: 60_000, Test: 10_000}

// ShardName returns the name of the shard that holds picture i of a part.
func ShardName(part Part, i int) string { return fmt.Sprintf("%s-%02d", part, i/ShardSize) }

// Shard returns the shard of s that begins with picture i.
func (s Set) Shard(i int) []byte {
	s = s.Slice(i, i+ShardSize)
	return slices.Concat(s.Labels, s.Pixels)
}

// Shards returns the names of the shards that a span touches.
func (s Span) Shards() (names []string) {
	for i := s.From; i < s.To; i = (i/ShardSize + 1) * ShardSize {
		names = append(names, ShardName(s.Part, i))
	}
	return names
}

// MNIST is a [Source] that fetches each shard of MNIST when it is first read,
// and keeps it.
type MNIST struct {
	// Fetch returns the named shard. The bytes need last only until its next call.
	Fetch func(name string) ([]byte, error)

	parts   map[Part]Set
	fetched map[string]bool
}

// Len implements [Source].
func (m *MNIST) Len(part Part) int { return mnistSizes[part] }

// Has reports whether the named shard has been fetched.
func (m *MNIST) Has(name string) bool { return m.fetched[name] }

// Read implements [Source].
func (m *MNIST) Read(part Part, from, to int) (Set, error) {
	if m.parts == nil {
		m.parts, m.fetched = map[Part]Set{}, map[string]bool{}
	}
	if _, ok := m.parts[part]; !ok {
		m.parts[part] = Set{make([]byte, m.Len(part)*digit.Pixels), make([]byte, m.Len(part))}
	}
	for i := from / ShardSize * ShardSize; i < to; i += ShardSize {
		if name := ShardName(part, i); !m.fetched[name] {
			if err := m.fetch(name, m.parts[part].Slice(i, i+ShardSize)); err != nil {
				return Set{}, fmt.Errorf("MNIST shard %s: %w", name, err)
			}
			m.fetched[name] = true
		}
	}
	return m.parts[part].Slice(from, to), nil
}

func (m *MNIST) fetch(name string, into Set) error {
	shard, err := m.Fetch(name)
	if err != nil {
		return err
	}
	set, err := ParseShard(shard, into.Len())
	copy(into.Labels, set.Labels)
	copy(into.Pixels, set.Pixels)
	return err
}

// ParseShard returns the count pictures of a shard, which share its memory.
func ParseShard(shard []byte, count int) (Set, error) {
	if size := count * (1 + digit.Pixels); len(shard) != size {
		return Set{}, fmt.Errorf("it has %d bytes, not %d", len(shard), size)
	}
	set := Set{shard[count:], shard[:count]}
	return set, set.CheckLabels()
}
