package files

import (
	"cmp"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/nn/dataset/folder"
	"github.com/inkling-nn/inkling/nn/dataset/label"
	"github.com/inkling-nn/inkling/nn/dataset/npy"
	"github.com/inkling-nn/inkling/nn/fault"
)

// array is a NumPy file. It holds pictures or labels that pair with
// another's, as in Keras, or the pictures of one class, as in Quick, Draw!.
type array struct {
	source
	header *npy.Array
}

func (r *reader) surveyArray(s source, content io.Reader) error {
	header, err := npy.Open(content)
	r.arrays = append(r.arrays, array{s, header})
	return err
}

// reopen passes the array, from its start, to read.
func (r *reader) reopen(a array, read func(*npy.Array) error) error {
	file, err := a.Open()
	if err != nil {
		return err
	}
	defer file.Close()
	content, err := gunzipped(r.meter.watch(file))
	if err != nil {
		return err
	}
	again, err := npy.Open(content)
	if err != nil {
		return err
	}
	return read(again)
}

// roles are the words that tell an array of pictures from the array of their labels.
var roles = []string{"x", "y", "image", "images", "img", "imgs", "data", "label", "labels", "target", "targets", "arr"}

// pairName is what the names of two such arrays share.
func (a array) pairName() string {
	name := strings.NewReplacer("arr_0", "arr", "arr_1", "arr", "xtrain", "x_train", "ytrain", "y_train",
		"xtest", "x_test", "ytest", "y_test", "trainx", "train_x", "trainy", "train_y",
		"testx", "test_x", "testy", "test_y").Replace(strings.ToLower(a.Name))
	return strings.Join(slices.DeleteFunc(folder.Words(name), func(word string) bool { return slices.Contains(roles, word) }), " ")
}

// needsLabels matches the names of arrays of pictures that are no name of a class.
var needsLabels = regexp.MustCompile(
	`(?i)^(x_?(train|test|val\w*)|(train|test|val\w*)_?(x|data)|(.*[-_ ])?(images|imgs)([-_ ].*)?|arr_\d+)$`)

func (r *reader) readArrays() error {
	var pictures, labels, classes []array
	for _, a := range r.arrays {
		if a.header.IsPictures() {
			pictures = append(pictures, a)
		} else {
			labels = append(labels, a)
		}
	}
	for _, a := range pictures {
		i := slices.IndexFunc(labels, func(b array) bool { return b.pairName() == a.pairName() })
		if i < 0 {
			classes = append(classes, a)
			continue
		}
		if err := r.readPair(a, labels[i]); err != nil {
			return err
		}
		labels = slices.Delete(labels, i, i+1)
	}
	if len(labels) > 0 {
		// Beside pairs, another array may be anything. Otherwise it was meant as pictures or their labels.
		if len(classes) > 0 || len(pictures) == 0 {
			return named(labels[0].Name, labels[0].header.WrongShape())
		}
		r.notes = append(r.notes, leftOut(len(labels), labels[0].Name))
	}
	return r.readClasses(classes)
}

func (r *reader) readPair(pictures, labels array) error {
	rows := pictures.header.Rows
	if rows != labels.header.Rows {
		return named(pictures.Name, fault.New("label-count", "there are %d images but %d labels", rows, labels.header.Rows))
	}
	if r.count+rows > r.limit {
		return named(pictures.Name, dataset.TooMany(r.limit))
	}
	var list *label.List
	err := r.reopen(labels, func(a *npy.Array) (err error) {
		list, err = a.Labels()
		return err
	})
	if err != nil {
		return named(labels.Name, err)
	}
	own := path.Base(pictures.Name)
	if archive := path.Base(path.Dir(pictures.Name)); folder.KindOf(archive) == folder.NumPy {
		own = archive + "/" + own
	}
	pictures.part = cmp.Or(folder.PartOf(strings.Replace(strings.ToLower(own), "xtest", "test", 1)), pictures.part)
	return r.readArray(pictures, list)
}

// readArray reads as many pictures as there are labels.
func (r *reader) readArray(a array, labels *label.List) error {
	var set dataset.Set
	err := r.reopen(a, func(a *npy.Array) error {
		pixels, err := a.Pictures(labels.Len())
		if err == nil {
			set, err = labels.Set(pixels)
		}
		return err
	})
	return r.add(a.source, set, err)
}

// readClasses reads files of one class each. If they are over the limit together, it takes as many from the start of each.
func (r *reader) readClasses(arrays []array) error {
	nameClasses(arrays)
	var names label.List
	var rows []int
	for _, a := range arrays {
		if needsLabels.MatchString(a.stem()) {
			return named(a.Name, fault.New("npy-partner-missing",
				"these images have no labels: add their array, such as y_train beside x_train, or name the file after its class"))
		}
		if a.header.Rows == 0 {
			return named(a.Name, errNoImages)
		}
		if err := names.Add(a.class); err != nil {
			return named(a.Name, err)
		}
		rows = append(rows, a.header.Rows)
	}
	most := fairShare(rows, r.limit-r.count)
	if slices.ContainsFunc(rows, func(n int) bool { return n > most }) {
		r.notes = append(r.notes, fault.New("arrays-shortened",
			"only the first %d images of each class's file were read, as the limit is %d in all", most, r.limit))
	}
	for _, a := range arrays {
		var labels label.List
		for range min(a.header.Rows, max(most, 1)) {
			_ = labels.Add(a.class) // the name has been accepted above
		}
		if err := r.readArray(a, &labels); err != nil {
			return err
		}
	}
	return nil
}

// fairShare returns the most that may be taken from each of some counts, for the sum to fit in room.
func fairShare(counts []int, room int) int {
	all := room
	for i, count := range slices.Sorted(slices.Values(counts)) {
		if share := room / (len(counts) - i); count > share {
			return share
		}
		room -= count
	}
	return all
}

var (
	arrayEnding = regexp.MustCompile(`(?i)(\.npy|\.npz/arr_0\.npy)(\.gz)?$`)
	partAffix   = regexp.MustCompile(`(?i)^(train|test)[-_.]|[-_.](train|test)$`)
)

// stem is the name of the file, or of the .npz of which it is the unnamed array.
func (a array) stem() string { return path.Base(arrayEnding.ReplaceAllString(a.Name, "")) }

// nameClasses names each file's class after it. Since train is a class in Quick, Draw!,
// a name tells the part only in pairs such as cat_train and cat_test.
func nameClasses(arrays []array) {
	files := map[string]int{}
	for i, a := range arrays {
		arrays[i].class = strings.TrimPrefix(a.stem(), "full_numpy_bitmap_")
		files[partAffix.ReplaceAllString(arrays[i].class, "")]++
	}
	for i, a := range arrays {
		affix := partAffix.FindString(a.class)
		if class := partAffix.ReplaceAllString(a.class, ""); affix != "" && files[class] > 1 {
			arrays[i].class, arrays[i].part = class, folder.PartOf(affix)
		}
	}
}
