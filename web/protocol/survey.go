package protocol

import "github.com/inkling-nn/inkling/nn/dataset"

// The requests by which a view looks inside a network for many images (web/survey).
// They have workers of their own, and never wait for a job.
const (
	// Survey does one short task. It may take bytes, and gives its result as bytes.
	Survey Op[SurveyArgs, None] = "survey"

	// DropSurvey takes the name of a survey. Its tasks that have not begun fail with [ErrStopped].
	DropSurvey Op[string, None] = "dropSurvey"
)

// SurveyArgs is one task of a survey.
type SurveyArgs struct {
	Job   string       `json:"job"`  // names the survey
	Task  string       `json:"task"` // names what is to be done
	Model string       `json:"model,omitempty"`
	Data  Data         `json:"data,omitzero"`
	Span  dataset.Span `json:"span,omitzero"`

	Layer   int   `json:"layer"`             // of the folded network: the task looks at what enters it
	Options []int `json:"options,omitempty"` // whatever else the task needs
}
