package ui

import "github.com/inkling-nn/inkling/web/words"

// Credits is the footer.
type Credits struct{}

const dataCredits words.Phrase = ". MNIST is by Yann LeCun, Corinna Cortes and Christopher Burges. " +
	"The reader also learned from pen digits by E. Alpaydin and F. Alimoglu, and from UNIPEN (CC BY 4.0)."
