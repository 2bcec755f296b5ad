// Package widget holds the small components that several views use, and their few calls to the browser.
//
// A template belongs to the type that its file is named after (neuron-view.vugu to NeuronView), which it calls c.
// It names a component by package and type, and sets the exported fields as attributes. It imports another
// package in a script at its end:
//
//	<section>
//	  <h2 vg-content='tr("Mistakes")'></h2>
//	  <widget:Problem :Err='c.err' :Retry='c.retry'></widget:Problem>
//	  <vg-comp expr='c.panel'></vg-comp>
//	</section>
//
//	<script type="application/x-go">
//	import "github.com/inkling-nn/inkling/web/ui/widget"
//	</script>
//
// Vugu makes the Problem and keeps it between renders. A vg-comp shows a component that Go code has made.
//
// A template sees every name of its own package, so each package declares `var tr = words.Say` once.
//
// `make generate` turns templates into Go. It drops line breaks and indentation between tags, so a space
// that matters must be within a line, or come from the style sheet.
package widget

import "github.com/inkling-nn/inkling/web/words"

var tr = words.Say
