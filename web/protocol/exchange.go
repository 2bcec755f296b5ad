package protocol

// The requests about users' files, which the hub makes of a worker that runs wasm/files
// (web/exchange). That worker also answers [Export], for every format but safetensors.
const (
	// Import makes a model from files in any format. It emits [Named], [Tried] and [Settled].
	Import Op[ImportArgs, ModelInfo] = "import"

	// Expand replies with all the files that some URLs stand for.
	Expand Op[ExpandArgs, []Location] = "expand"

	// ReadData turns files into shards, which it has the hub keep. It emits [Downloaded] and [Noted].
	ReadData Op[ReadDataArgs, Data] = "readData"
)

// ImportArgs names files that the hub holds, of which one is a model.
type ImportArgs struct {
	Files  []HeldFile `json:"files"`
	Remote bool       `json:"remote,omitempty"` // the only file came by a URL, and [Beside] gives its neighbours
	Hints  Options    `json:"hints,omitempty"`
}

// ExpandArgs is URLs of data, as a user gave them.
type ExpandArgs struct {
	URLs []string `json:"urls"`
}

// Location is a URL, and what to call the file there.
type Location struct {
	URL  string `json:"url"`
	Name string `json:"name"`
}

// ReadDataArgs names files of images that the hub holds.
type ReadDataArgs struct {
	ID     string     `json:"id"` // for the data
	Files  []HeldFile `json:"files"`
	Folder bool       `json:"folder,omitempty"` // they are all that a folder has, and not all data
}

// HeldFile describes a user's file.
type HeldFile struct {
	ID   string `json:"id"`
	Name string `json:"name"` // in a folder, its path from that folder's name onward
	Size int    `json:"size"`
}
