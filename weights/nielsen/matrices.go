package nielsen

import (
	"strconv"

	"github.com/inkling-nn/inkling/nn/fault"
)

// A large network is millions of numbers, and package json would reflect on each.

func appendMatrices(text []byte, matrices [][][]float32) []byte {
	number := func(text []byte, v float32) []byte { return strconv.AppendFloat(text, float64(v), 'g', -1, 32) }
	row := func(text []byte, row []float32) []byte { return appendList(text, row, number) }
	return appendList(text, matrices, func(text []byte, matrix [][]float32) []byte { return appendList(text, matrix, row) })
}

func appendList[T any](text []byte, list []T, item func([]byte, T) []byte) []byte {
	text = append(text, '[')
	for i, v := range list {
		if i > 0 {
			text = append(text, ',')
		}
		text = item(text, v)
	}
	return append(text, ']')
}

var errNotMatrices = fault.New("nielsen-not-matrices", "they must be a list of matrices of finite numbers")

// matrices decodes a list of matrices that hold no more than `most` numbers. json must be valid JSON.
func matrices(json []byte, most int) (list [][][]float32, err error) {
	depth, lists, mostLists := 0, 0, most+1 // each neuron has a list, and at least two numbers
	for text := string(json); text != ""; {
		length := 1
		switch text[0] {
		case ',', ' ', '\t', '\r', '\n':
		case ']':
			depth--
		case '[':
			switch depth, lists = depth+1, lists+1; depth {
			case 2:
				list = append(list, nil)
			case 3:
				list[len(list)-1] = append(list[len(list)-1], nil)
			}
		default:
			for length < len(text) && text[length] > ' ' && text[length] != ',' && text[length] != ']' {
				length++
			}
			v, err := strconv.ParseFloat(text[:length], 32)
			if err != nil || depth != 3 {
				return nil, errNotMatrices
			}
			matrix := list[len(list)-1]
			matrix[len(matrix)-1], most = append(matrix[len(matrix)-1], float32(v)), most-1
		}
		if text = text[length:]; most < 0 || lists > mostLists {
			return nil, fault.New("nielsen-extra-numbers", "there are more numbers than the sizes call for")
		}
	}
	return list, nil
}
