// Package ui is the app's shell: its header, its address, its notices, and the pad with one view beside it.
//
// Each view is a package of Vugu components below this one, with a .vugu template beside the Go
// file that words its state. They decide nothing: that is done in web/models, web/runs and their
// neighbours, which are tested without a browser.
package ui
