package diagram

// ranking keeps the edges that have the largest terms, in order.
type ranking struct {
	count int
	edges []Edge
	floor float32 // the magnitude of the largest term that has been left out
}

func (r *ranking) add(e Edge) {
	size := magnitude(e.Term)
	if !(size > r.floor) { // which also leaves out NaN
		return
	}
	i := len(r.edges)
	for i > 0 && magnitude(r.edges[i-1].Term) < size {
		i--
	}
	r.edges = append(r.edges, e)
	copy(r.edges[i+1:], r.edges[i:])
	r.edges[i] = e
	if len(r.edges) > r.count {
		r.floor, r.edges = magnitude(r.edges[r.count].Term), r.edges[:r.count]
	}
}

// finish gives each edge its strength, which falls to zero at the floor. So an edge
// fades in and out as the input changes, and does not appear all at once.
func (r *ranking) finish() []Edge {
	for i, e := range r.edges {
		r.edges[i].Strength = float64((magnitude(e.Term) - r.floor) / max(magnitude(r.edges[0].Term)-r.floor, 1e-30))
	}
	return r.edges
}
