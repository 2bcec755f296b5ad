package sketch

import "github.com/inkling-nn/inkling/web/models"

// Mute has the pad take ink and give no answer, for as long as no network could make sense of it.
func (s *Sketch) Mute(muted bool) {
	if s.muted != muted {
		s.muted = muted
		s.Read()
	}
}

// load returns the id of the weights to read with. It is empty if the pad is not to be read.
func (s *Sketch) load(network *models.Network) (id string, err error) {
	if s.muted {
		return "", nil
	}
	return s.networks.Load(network)
}
