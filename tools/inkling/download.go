package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
)

func isURL(location string) bool {
	return strings.HasPrefix(location, "http://") || strings.HasPrefix(location, "https://")
}

// client leaves gzip to the readers, which limit how far it may unpack.
var client = &http.Client{Transport: &http.Transport{Proxy: http.ProxyFromEnvironment, DisableCompression: true}}

// patience is how long a server may send nothing. A slow download may take any time.
var patience = 30 * time.Second

// download opens a URL. Its size is not above 0 if it is unknown.
func download(address string) (content io.ReadCloser, size int64, err error) {
	waiting, cancel := context.WithCancelCause(context.Background())
	stalled := fmt.Errorf("the download stalled: the server sent nothing for %v", patience)
	timer := time.AfterFunc(patience, func() { cancel(stalled) })
	defer timer.Stop()

	request, err := http.NewRequestWithContext(waiting, http.MethodGet, address, nil)
	if err != nil {
		return nil, 0, errors.Unwrap(err) // without the address, which the caller adds
	}
	response, err := client.Do(request)
	if err != nil {
		return nil, 0, errors.Unwrap(err)
	}
	if response.StatusCode != http.StatusOK {
		return nil, 0, errors.Join(fmt.Errorf("the server answered %s", response.Status), response.Body.Close())
	}
	return &watchedBody{ReadCloser: response.Body, timer: timer}, response.ContentLength, nil
}

// watchedBody runs a download's timer only while it is being read, since it may wait its turn behind others.
type watchedBody struct {
	io.ReadCloser
	timer *time.Timer
	err   error
}

func (b *watchedBody) Read(p []byte) (n int, _ error) {
	if b.err != nil {
		return 0, b.err
	}
	b.timer.Reset(patience)
	defer b.timer.Stop()
	if n, b.err = b.ReadCloser.Read(p); errors.Is(b.err, io.ErrUnexpectedEOF) {
		b.err = errors.New("the download was cut short")
	}
	return n, b.err
}
