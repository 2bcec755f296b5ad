// Package number decodes the little-endian floating-point numbers of model files, and tidies those that are settings.
package number

import (
	"encoding/binary"
	"math"

	"github.com/x448/float16"
)

var little = binary.LittleEndian

// Float16 decodes the first two bytes as half precision.
func Float16(b []byte) float32 { return float16.Frombits(little.Uint16(b)).Float32() }

// BFloat16 decodes the first two bytes as the upper half of a float32.
func BFloat16(b []byte) float32 { return math.Float32frombits(uint32(little.Uint16(b)) << 16) }

// Float32 decodes the first four bytes.
func Float32(b []byte) float32 { return math.Float32frombits(little.Uint32(b)) }

// Float64 decodes the first eight bytes, and rounds them.
func Float64(b []byte) float32 { return float32(math.Float64frombits(little.Uint64(b))) }
