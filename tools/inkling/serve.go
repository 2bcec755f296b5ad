package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/inkling-nn/inkling/tools/internal/hosting"
)

// site is the built site, or nil in a build without the "site" tag.
var site fs.FS

func defineServe(c *console, flags *flag.FlagSet) func([]string) error {
	host := flags.String("host", "127.0.0.1", "the `address` to listen on; the default admits only this computer")
	port := flags.Int("port", 8080, "the `port`, or 0 for any free one")
	return func([]string) error {
		if site == nil {
			return errors.New("this build has no site inside: build with `make build`")
		}
		listener, err := net.Listen("tcp", net.JoinHostPort(*host, strconv.Itoa(*port)))
		if err != nil {
			return fmt.Errorf("%w; choose another port with --port, or PORT= for make", err)
		}
		server := &http.Server{Handler: hosting.Handler(site), ReadHeaderTimeout: time.Minute}
		interrupted, cancel := c.interrupts()
		defer cancel()
		context.AfterFunc(interrupted, func() { _ = server.Close() })

		fmt.Fprintf(c.out, "Inkling is at http://%s/\n", listener.Addr())
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			return err
		}
		return nil
	}
}
