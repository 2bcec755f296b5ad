package protocol

import "encoding/json"

// The requests of the Symbols view to its store (web/static/assets/page/symbol-store.js).
// Each is one transaction. docs/formats.md specifies the records.
const (
	// RecallSymbols is given the keys of the records that the tab has already.
	RecallSymbols Op[[]string, StoredSymbols] = "recallSymbols"

	// StoreSymbols writes some records, and deletes others.
	StoreSymbols Op[SymbolChanges, None] = "storeSymbols"

	// WatchSymbols never replies. It emits [StoreChanged].
	WatchSymbols Op[None, None] = "watchSymbols"
)

// SymbolRecord is a class, or an example of one if it has strokes or pixels.
// Its key follows from its label and its ink, so a record never changes.
type SymbolRecord struct {
	Key     string `json:"key"`
	Created int64  `json:"created"` // in milliseconds since 1970
	Label   string `json:"label"`   // the name of the class

	Strokes json.RawMessage `json:"strokes,omitempty"` // of a drawing, as in a stroke file
	Pixels  []byte          `json:"pixels,omitempty"`  // of a picture, framed

	Correction bool `json:"correction,omitempty"` // a network had read it wrongly
}

// StoredSymbols is what the store has.
type StoredSymbols struct {
	Keys    []string       `json:"keys"`    // of all its records
	Records []SymbolRecord `json:"records"` // those that the tab lacked
}

// SymbolChanges is what the store is to do.
type SymbolChanges struct {
	Put    []SymbolRecord `json:"put,omitempty"`
	Delete []string       `json:"delete,omitempty"`
}
