package files

import (
	"archive/zip"
	"bytes"
	"cmp"
	"compress/flate"
	"errors"
	"io"
	"strings"

	"github.com/inkling-nn/inkling/nn/fault"
)

// maxZipInMemory is the size of the largest archive that is not on a disk.
const maxZipInMemory = 1 << 30

var errZip = fault.New("zip-damaged", "the zip archive is cut short or damaged")

// unzip sets s.Inside to the files of an archive. The size that they claim is checked
// before any is unpacked, and package zip holds each to its claim.
func unzip(s *source, file, content io.Reader) error {
	archive, size, err := openZip(s.Size, file, content)
	if err != nil {
		return err
	}
	if s.room == nil { // an archive in an archive shares the outer one's room
		s.room = new(max(smallFile, maxRatio*size))
	}
	for _, f := range archive.File {
		const encrypted = 1
		name := strings.ReplaceAll(f.Name, `\`, "/")
		switch {
		case strings.HasSuffix(name, "/"):
			continue
		case name == "[Content_Types].xml" || name == "content.xml":
			return fault.New("workbook-not-data", "this is an Excel workbook or another office document: save it as CSV")
		case f.Flags&encrypted != 0 || f.Method != zip.Store && f.Method != zip.Deflate:
			return fault.New("zip-unreadable", "the zip archive has a password or an unusual compression: unpack it first")
		case f.UncompressedSize64 > uint64(*s.room):
			return errBomb
		}
		*s.room -= int(f.UncompressedSize64)
		s.Inside = append(s.Inside, File{Name: name, Size: int(f.UncompressedSize64), Open: func() (io.ReadCloser, error) {
			member, err := f.Open()
			if err != nil {
				return nil, errZip
			}
			return zipMember{member}, nil
		}})
	}
	return nil
}

// openZip reads a file where it lies if it can, and otherwise copies its content into memory.
func openZip(size int, file, content io.Reader) (archive *zip.Reader, packed int, err error) {
	if at, ok := file.(io.ReaderAt); ok {
		if archive, _ = zip.NewReader(at, int64(size)); archive != nil {
			return archive, size, nil
		}
	}
	whole := bytes.NewBuffer(make([]byte, 0, min(size, maxZipInMemory)+bytes.MinRead))
	if _, err := whole.ReadFrom(io.LimitReader(content, maxZipInMemory+1)); err != nil {
		return nil, 0, err
	}
	if whole.Len() > maxZipInMemory {
		return nil, 0, fault.New("zip-too-large", "the zip archive is larger than 1,024 MB: unpack it first")
	}
	// Paths such as ../a are no error here, since nothing is written.
	if archive, _ = zip.NewReader(bytes.NewReader(whole.Bytes()), int64(whole.Len())); archive == nil {
		return nil, 0, errZip
	}
	return archive, cmp.Or(size, whole.Len()), nil
}

// zipMember gives the errors of a damaged archive one wording.
type zipMember struct{ io.ReadCloser }

func (m zipMember) Read(p []byte) (int, error) {
	n, err := m.ReadCloser.Read(p)
	if errors.Is(err, zip.ErrChecksum) || errors.Is(err, zip.ErrFormat) || errors.Is(err, io.ErrUnexpectedEOF) ||
		errors.As(err, new(flate.CorruptInputError)) {
		err = errZip
	}
	return n, err
}
