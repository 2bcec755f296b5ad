package csv_test

import (
	"fmt"
	"strings"

	"github.com/inkling-nn/inkling/nn/dataset/csv"
)

func ExampleRead() {
	_, err := csv.Read(strings.NewReader("My digits\n5;0;x"+strings.Repeat(";0", 782)), 100)
	fmt.Println(err)
	// Output: row 2, column 3: "x" is not a number from 0 to 255
}
