package files

import (
	"io"
	"sync"
)

// meter counts the bytes that have been read, and reports each further hundredth of them.
type meter struct {
	report func(done, total int) // nil until the total is known
	total  int

	mutex          sync.Mutex
	done, reported int
}

// watch counts what is read from a file.
func (m *meter) watch(file io.Reader) io.Reader { return io.TeeReader(file, m) }

func (m *meter) Write(read []byte) (int, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.report == nil {
		return len(read), nil
	}
	if m.done = min(m.done+len(read), m.total); m.done > m.reported+m.total/100 {
		m.reported = m.done
		m.report(m.done, m.total)
	}
	return len(read), nil
}
