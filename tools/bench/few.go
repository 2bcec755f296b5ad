package main

import "path/filepath"

// fewDrawings times the few preset from the call to the result, in a page that has not yet fetched reader.
func (b *bench) fewDrawings() {
	b.table("Learning from few drawings", "ms")
	b.row("few/50 drawings, API", func() []string {
		const rows = 60 // of which a sixth is held out for testing
		return []string{rounded(b.call("mnist", "trainOnFile", "/files/"+filepath.Base(b.csv(rows)), options{"preset": "few"}))}
	})
}
