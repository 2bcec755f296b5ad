package embedding

const (
	placedAmong = 6   // so many neighbours decide where a new example goes
	sameCluster = 2.5 // points within this distance are taken to be in one cluster
)

// Place returns where a new sketch goes on the map, and the example that is most like it. It goes among
// its nearest neighbours, and much the closest to the nearest. The map does not change.
func (m *Map) Place(sketch []float32) (x, y float32, likest int) {
	sketch = finite(sketch)
	if m.Exact() {
		return sketch[0], sketch[1], max(nearestPoint(m.Points, sketch[0], sketch[1], -1), 0)
	}
	own := m.space.project(sketch)
	list, limit := newShortlist(placedAmong), infinity
	for i := range m.Nearest {
		var distance float32
		for j, v := range m.coordinates[i*len(own):][:len(own)] {
			distance += (v - own[j]) * (v - own[j])
		}
		if distance < limit {
			limit = list.admit(neighbour{i, distance})
		}
	}

	// A neighbour in another cluster is left out, or the mean would fall in the gap between the two.
	likest = list[0].index
	var sumX, sumY, total float32 = 0, 0, 1
	x, y = m.At(likest)
	for _, n := range list[1:] {
		nx, ny := m.At(n.index)
		dx, dy := nx-x, ny-y
		if weight := list[0].distance / n.distance; weight > 0 && dx*dx+dy*dy < sameCluster*sameCluster {
			weight *= weight
			sumX, sumY, total = sumX+weight*dx, sumY+weight*dy, total+weight
		}
	}
	return x + sumX/total, y + sumY/total, likest
}
