package files

import (
	"cmp"
	"image"
	"image/color"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/dataset/label"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/fault"
	"github.com/inkling-nn/inkling/nn/ink"
	"github.com/inkling-nn/inkling/nn/ink/photo"
)

// framed is what has been made of a picture file.
type framed struct {
	frame *ink.Frame // nil if there is no ink
	ready bool       // the file was a frame already
}

// readPictures reads the pictures in folders. If nothing has been read before them,
// those that are frames already decide the framing, which it returns.
func (r *reader) readPictures(framing string) (string, error) {
	if r.count+len(r.pictures) > r.limit {
		return "", dataset.TooMany(r.limit)
	}
	var names label.List // so that too many classes are refused before any picture is decoded
	for _, s := range r.pictures {
		if err := names.Add(s.class); err != nil {
			return "", named(s.Name, err)
		}
	}
	frames := make([]framed, len(r.pictures))
	read := func(i int) (err error) {
		if !frames[i].ready {
			frames[i], err = r.readPicture(r.pictures[i], framing)
		}
		return named(r.pictures[i].Name, err)
	}
	if err := inParallel(len(frames), read); err != nil {
		return "", err
	}
	var ready []*ink.Frame
	for _, f := range frames {
		if f.ready {
			ready = append(ready, f.frame)
		}
	}
	var err error
	if shown := framingOf(ready); r.count == 0 && shown != framing {
		framing = shown
		err = inParallel(len(frames), read)
	} else if shown != framing {
		err = reframe(ready, framing)
	}
	if err != nil {
		return "", err
	}
	return framing, r.addPictures(frames)
}

func (r *reader) addPictures(frames []framed) error {
	var blank []string
	for _, part := range []dataset.Part{dataset.Train, dataset.Test} {
		var labels label.List
		var pixels []byte
		for i, s := range r.pictures {
			switch {
			case cmp.Or(s.part, dataset.Train) != part:
			case frames[i].frame == nil:
				blank = append(blank, s.Name)
			default:
				pixels = append(pixels, frames[i].frame[:]...)
				_ = labels.Add(s.class) // the name has been accepted before
			}
		}
		set, err := labels.Set(pixels)
		if err := r.add(source{part: part}, set, err); err != nil {
			return err
		}
	}
	if blank == nil {
		return nil
	}
	note := fault.New("pictures-blank", "pictures that were left out, as no ink was found in them: %d, such as %s",
		len(blank), blank[0])
	if r.count == 0 && r.strokes == nil {
		return note
	}
	r.notes = append(r.notes, note)
	return nil
}

func (r *reader) readPicture(s source, framing string) (framed, error) {
	content, err := s.Open()
	if err != nil {
		return framed{}, err
	}
	defer content.Close()
	file, err := photo.Decode(r.meter.watch(content))
	if err != nil {
		return framed{}, err
	}
	if frame := asFrame(file.Image); frame != nil && file.Orientation <= 1 {
		return framed{frame, true}, nil
	}
	picture, err := file.Upright()
	if err != nil {
		return framed{}, err
	}
	return framed{frame: picture.Frame(framing)}, nil
}

// asFrame returns the pixels of an image that is 28×28, opaque, and light on dark. Otherwise it returns nil.
func asFrame(img image.Image) *ink.Frame {
	bounds := img.Bounds()
	if bounds.Dx() != digit.Side || bounds.Dy() != digit.Side {
		return nil
	}
	frame := new(ink.Frame)
	for i := range frame {
		x, y := i%digit.Side, i/digit.Side
		colour := img.At(bounds.Min.X+x, bounds.Min.Y+y)
		if _, _, _, alpha := colour.RGBA(); alpha < 0xffff {
			return nil
		}
		frame[i] = color.GrayModel.Convert(colour).(color.Gray).Y
	}
	// Clothes in Fashion-MNIST may cover most of the edge, but then they are lighter than the rest of it.
	if edge := sortedEdge(frame); edge[len(edge)/8] > inkLevel || edge[len(edge)/2] > 240 {
		return nil
	}
	return frame
}

// inParallel calls work with each number below n, on every core, and returns the error of the lowest that fails.
func inParallel(n int, work func(i int) error) error {
	const waiting = 3 // these keep a core busy while others wait for their files
	var next atomic.Int64
	var group sync.WaitGroup
	errs := make([]error, n)
	for range runtime.GOMAXPROCS(0) + waiting {
		group.Go(func() {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				if errs[i] = work(i); errs[i] != nil {
					next.Store(int64(n))
				}
			}
		})
	}
	group.Wait()
	return cmp.Or(errs...)
}
