package weights

// Beside reads a file that a model names, such as the weights of a TF.js model.
// Package formats asks it only for plain file names, which have no folder part.
type Beside func(name string) ([]byte, error)
