package main

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

func TestADownloadThatStopsIsAnError(t *testing.T) {
	defer func(was time.Duration) { patience = was }(patience)
	patience = 300 * time.Millisecond
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/silent" {
			w.Header().Set("Content-Length", "999999")
			fmt.Fprint(w, table(24))
			w.(http.Flusher).Flush()
		}
		if r.URL.Path != "/cut" {
			<-r.Context().Done()
		}
	}))
	defer server.Close()
	for name, want := range map[string]string{"silent": "stalled", "halting": "stalled", "cut": "was cut short"} {
		for _, command := range []string{"eval --data", "eval --model"} {
			expect(t, inkling(t, command, server.URL+"/"+name), name+": the download "+want)
		}
	}
}

func TestADownloadMayWaitItsTurn(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "ab") }))
	defer server.Close()
	content, _, err := download(server.URL)
	must(0, err)
	defer content.Close()
	for range 2 {
		if content.(*watchedBody).timer.Stop() {
			t.Error("the timer runs between reads")
		}
		must(io.ReadFull(content, make([]byte, 1)))
	}
}

func TestFilesBesideAURL(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, r.RequestURI) }))
	defer server.Close()
	file := must((&console{progress: &progress{}}).readModel(server.URL + "/a%2Fb/my%20model.json?key=1"))
	for name, want := range map[string]string{"w 1.bin": "w%201.bin", "%2e%2e": "%252e%252e", "a?b#c": "a%3Fb%23c"} {
		if got := string(must(file.beside(name))); got != "/a%2Fb/"+want+"?key=1" {
			t.Errorf("%s: got %s", name, got)
		}
	}
	if got := inkling(t, "eval --data", server.URL+"/my%20data.csv"); !strings.HasPrefix(got, "error: my data.csv: ") {
		t.Error(got)
	}
}
