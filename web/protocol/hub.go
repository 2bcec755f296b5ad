package protocol

// The requests that the hub answers itself (web/static/assets/hub/hub.js).
const (
	// Asset gives one of the site's files as bytes.
	Asset Op[string, None] = "asset"

	// Load opens a model in any format. Its events are in opening.go.
	Load Op[LoadArgs, ModelInfo] = "load"

	// LoadData opens a user's images. It emits [Downloaded] and [Noted].
	LoadData Op[LoadDataArgs, Data] = "loadData"

	// Keep takes a file as bytes, and replies with its id: the one given, or else a new one.
	Keep Op[string, string] = "keep"

	// File gives bytes of a file that the hub holds.
	File Op[FileArgs, None] = "file"

	// Export gives a model as the bytes of a file.
	Export Op[ExportArgs, None] = "export"

	// Release drops a file, or all the shards of some data.
	Release Op[ModelArgs, None] = "release"

	// Prepare has the program that trains downloaded soon. It replies at once.
	Prepare Op[None, None] = "prepare"

	// Prefetch downloads some of MNIST's shards, and replies when each has come or failed.
	Prefetch Op[[]string, None] = "prefetch"

	// Shard gives a shard as bytes. The name of a user's begins with the id of its data.
	Shard Op[string, None] = "shard"
)

// The requests to the hub that only scripts make.
const (
	// Greet shows that a frame is there.
	Greet Op[None, None] = "greet"

	// Open has a program ready for the workers.
	Open Op[None, None] = "open"

	// Program gives a program to a view in another frame: compiled, on the request's port, or as bytes
	// if it has none. It emits [Downloaded], which counts bytes.
	Program Op[string, None] = "program"

	// Dispose is [Release], and then [Trim] if that was much.
	Dispose Op[ModelArgs, None] = "dispose"

	// Trim ends the idle workers, which gives their memory back.
	Trim Op[None, None] = "trim"

	// Copy gives a model a second id, to be released apart from the first.
	Copy Op[ModelInfo, ModelInfo] = "copy"
)

// LoadArgs names a model file.
type LoadArgs struct {
	// Source is a shipped name, a URL, or in the app "input:" and the hook of a file input.
	// A script may give the file itself, or several. The request's port, if it has one, answers [Beside].
	Source string  `json:"source" script:"Blob | Blob[]"`
	Hints  Options `json:"hints,omitempty"`
}

// LoadDataArgs names files of images.
type LoadDataArgs struct {
	// Source is URLs separated by spaces, or in the app "input:" and the hook of a file input.
	// A script may give the files themselves.
	Source string `json:"source" script:"File[]"`
	Folder bool   `json:"folder,omitempty"` // they are all that a folder has, and not all data
}

// FileArgs names a file, or a part of it.
type FileArgs struct {
	Model string `json:"model"`
	From  int    `json:"from,omitempty"`
	To    int    `json:"to,omitempty"` // 0 for its end
}

// ExportArgs names a model, and a format as package formats does.
type ExportArgs struct {
	Model  string `json:"model"`
	Format string `json:"format"`
}
