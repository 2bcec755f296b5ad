// Package exchange answers the requests about users' files: models in other
// formats, and data. It runs in a worker, in the program wasm/files.
package exchange

import (
	"github.com/inkling-nn/inkling/web/engine"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/weights/formats"
)

type exchange struct{ hub protocol.Caller }

// New returns a server that gets its files from hub.
func New(hub protocol.Caller) protocol.Server {
	x := exchange{hub}
	return protocol.Server{
		protocol.Import.Handle(x.importModel),
		protocol.Export.HandleWithBytes(x.exportModel),
		protocol.Expand.Handle(expand),
		protocol.ReadData.Handle(x.readData),
	}
}

// exportModel answers [protocol.Export].
func (x exchange) exportModel(args protocol.ExportArgs, _ protocol.Request) (protocol.None, []byte, error) {
	format, err := formats.Named(args.Format)
	if err != nil {
		return nil, nil, err
	}
	network, err := engine.Open(x.hub, args.Model)
	if err != nil {
		return nil, nil, err
	}
	file, err := format.Encode(network)
	return nil, file, err
}
