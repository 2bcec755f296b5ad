package preset_test

import (
	"fmt"

	"github.com/inkling-nn/inkling/nn/preset"
)

func ExampleParse() {
	recipe, _ := preset.Parse(map[string]string{"preset": "classic", "epochs": "3"})
	fmt.Println(recipe.Layers, recipe.Rate, recipe.Epochs)

	_, err := preset.Parse(map[string]string{"rate": "fast"})
	fmt.Println(err)
	// Output:
	// dense 30, sigmoid, dense 10 3 3
	// rate: "fast" is not a number
}
