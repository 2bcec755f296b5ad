package protocol

import "encoding/json"

// The requests of the app to its page (web/static/assets/page/page.js).
const (
	// LoadLab downloads the program that has every view.
	LoadLab Op[None, None] = "loadLab"

	// StartLab hands the page over to that program.
	StartLab Op[AppStart, None] = "startLab"

	// ShowDiagram takes a digit's pixels, and has the diagram on Draw show them. The first request downloads
	// the lab and starts it beside the app, where it draws the diagram and does nothing else.
	ShowDiagram Op[DiagramArgs, None] = "showDiagram"
)

// DiagramArgs says what the diagram on Draw is to show.
type DiagramArgs struct {
	Model    ModelInfo `json:"model"`
	Language string    `json:"language"`
	Play     bool      `json:"play"` // send the signal through the network
}

// UseTool presses a button of the toolbar, "present" or "save", in the app or in a figure
// (web/static/assets/page/tools.js).
const UseTool Op[string, None] = "useTool"

// AppStart is what the app's program starts from.
type AppStart struct {
	Language string          `json:"language"`        // "en" or "zh"
	State    json.RawMessage `json:"state,omitempty"` // if another program has handed the page over
}

// The requests about pictures on the pad (web/static/assets/page/photo.js).
const (
	// TakePhoto opens the newest picture that was chosen, dropped or pasted, and replies with nil if
	// there is none. It is given the ids of the earlier pictures that are still wanted.
	TakePhoto Op[[]string, *Photo] = "takePhoto"

	// OpenPhoto opens an earlier picture again, by its id.
	OpenPhoto Op[string, Photo] = "openPhoto"

	// ReadPhoto is [Read] for the picture that [ReadArgs.Photo] names.
	ReadPhoto Op[ReadArgs, Reading] = "readPhoto"

	// PhotoPixels gives the pixels of a picture as bytes, by its id.
	PhotoPixels Op[string, PictureSize] = "photoPixels"
)

// The requests about the files of a file input (web/static/assets/page/inputs.js). A file can be taken once.
const (
	// ListChosen lists the files that were last chosen in the input that has a hook.
	ListChosen Op[string, []HeldFile] = "listChosen"

	// TakeFile gives one of them as bytes, by its id.
	TakeFile Op[string, None] = "takeFile"

	// TakePicture decodes one of them, and gives its pixels as bytes.
	TakePicture Op[string, PictureSize] = "takePicture"
)

// Photo is a picture that the browser has decoded.
type Photo struct {
	PictureSize
	ID  string `json:"id"`
	URL string `json:"url"` // valid until another picture is opened
}
