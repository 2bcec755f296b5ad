package dataset

import (
	"fmt"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
)

// ShardSize is how many pictures a shard holds, unless it is the last of its part.
// A shard is their labels followed by their pixels, with no header. A label is one byte,
// or two with the low one first if there are more than 256 classes.
const ShardSize = 2000

// ShardBytes is the length of a full shard of digits.
const ShardBytes = ShardSize * (1 + digit.Pixels)

var mnistSizes = map[Part]int{Train: 60_000, Test: 10_000}

// ShardName returns the name of the shard that holds picture i of a part.
func ShardName(part Part, i int) string { return fmt.Sprintf("%s-%02d", part, i/ShardSize) }

// Shard returns the shard of s that begins with picture i.
func (s Set) Shard(i int) []byte {
	s = s.Slice(i, min(i+ShardSize, s.Len()))
	size := labelSize(s.Classes)
	shard := make([]byte, 0, s.Len()*size+len(s.Pixels))
	for _, label := range s.Labels {
		shard = append(shard, []byte{byte(label), byte(label >> 8)}[:size]...)
	}
	return append(shard, s.Pixels...)
}

func labelSize(classes class.Names) int {
	if classes.Len() > 256 {
		return 2
	}
	return 1
}

// ParseShard returns the pictures of a shard of digits. Their pixels share its memory.
func ParseShard(shard []byte) (Set, error) { return new(Sharded).Parse(shard) }

// ByShard divides a span where shards end.
func (s Span) ByShard() []Span { return s.Divide(ShardSize) }

// Divide divides a span at each multiple of size.
func (s Span) Divide(size int) (parts []Span) {
	for i := s.From; i < s.To; i = (i/size + 1) * size {
		parts = append(parts, Span{s.Part, i, min((i/size+1)*size, s.To)})
	}
	return parts
}

// Shards returns the names of the shards that a span touches.
func (s Span) Shards() (names []string) {
	for _, part := range s.ByShard() {
		names = append(names, ShardName(s.Part, part.From))
	}
	return names
}

// Sharded is a [Source] that fetches each shard when it is first read, and keeps it.
type Sharded struct {
	// Sizes says how many pictures each part has. Nil stands for MNIST's.
	Sizes map[Part]int

	Classes class.Names
	Framing string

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

// IsMNIST reports whether a source is the copy of MNIST that comes with Inkling, and not a user's data.
func IsMNIST(source Source) bool {
	sharded, ok := source.(*Sharded)
	return ok && sharded.Sizes == nil
}

// Has reports whether the named shard has been fetched.
func (s *Sharded) Has(name string) bool { return s.fetched[name] }

// Parse returns the pictures of one of the source's shards. Their pixels share its memory.
func (s *Sharded) Parse(shard []byte) (Set, error) {
	size := labelSize(s.Classes)
	count := len(shard) / (size + digit.Pixels)
	set := Set{shard[count*size:][:count*digit.Pixels], make([]uint16, count), s.Classes, s.Framing}
	for i := range set.Labels {
		for j, b := range shard[i*size:][:size] {
			set.Labels[i] |= uint16(b) << (8 * j)
		}
	}
	return set, set.CheckLabels()
}

// Read implements [Source].
func (s *Sharded) Read(part Part, from, to int) (Set, error) {
	if from == to {
		return Set{Classes: s.Classes, Framing: s.Framing}, nil
	}
	if s.parts == nil {
		s.parts, s.fetched = map[Part]Set{}, map[string]bool{}
	}
	if _, ok := s.parts[part]; !ok {
		s.parts[part] = Set{make([]byte, s.Len(part)*digit.Pixels), make([]uint16, s.Len(part)), s.Classes, s.Framing}
	}
	for i := from / ShardSize * ShardSize; i < to; i += ShardSize {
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
	if size := into.Len()*labelSize(s.Classes) + len(into.Pixels); len(shard) != size {
		return fault.New("byte-count", "it has %d bytes, not %d", len(shard), size)
	}
	set, err := s.Parse(shard)
	copy(into.Labels, set.Labels)
	copy(into.Pixels, set.Pixels)
	return err
}
