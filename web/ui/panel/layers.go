package panel

// Layers is a row of buttons, one for each layer that a panel can show.
type Layers struct {
	Names  []string
	Chosen int // an index in Names
	Choose func(int)
}

// WeightedLayers returns the layers that have neurons or filters of their own, and a short name for each.
func (s *Subject) WeightedLayers() (layers []int, names []string) {
	for layer, stage := range s.Network.Plan() {
		if HasWeights(stage) {
			layers, names = append(layers, layer), append(names, stage.String())
		}
	}
	return layers, names
}
