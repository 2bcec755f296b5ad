package sketch

import "github.com/inkling-nn/inkling/web/protocol"

// Photo returns the user's picture that covers the pad, or nil.
func (s *Sketch) Photo() *protocol.Photo { return s.photo }

// TakePhoto covers the pad with the newest picture that the user has chosen, dropped or
// pasted, if there is one. If it cannot be decoded, the pad stays as it is.
func (s *Sketch) TakePhoto() {
	s.photos.Do(s.loop, func() {
		photo, err := protocol.TakePhoto.Call(s.hub, s.photosInUse())
		if err != nil {
			s.photoErr = err
		} else if photo != nil {
			s.replace(Content{Photo: photo.ID})
			s.photo = photo
		}
	})
}

// photosInUse returns the ids of the pictures that are on the pad, or that Undo can bring back.
func (s *Sketch) photosInUse() []string {
	ids := []string{}
	for _, content := range append([]Content{s.now}, s.history...) {
		if content.Photo != "" {
			ids = append(ids, content.Photo)
		}
	}
	return ids
}

// reopenPhoto opens a picture that has been brought back. It blocks.
func (s *Sketch) reopenPhoto() error {
	id := s.now.Photo
	if id == "" || s.photo != nil {
		return nil
	}
	photo, err := protocol.OpenPhoto.Call(s.hub, id)
	if err == nil && s.now.Photo == id {
		s.photo = &photo
		s.loop.Refresh()
	}
	return err
}
