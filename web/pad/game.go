//go:build js

package pad

import (
	_ "embed" // for the brush
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/inkling-nn/inkling/web/pad/size"
)

//go:embed brush.kage
var brushSource []byte

// game implements [ebiten.Game]. It has nothing to do in Update, because pointer
// events reach it as they happen: polling once a tick would lose most of a quick stroke.
type game struct {
	sheet
	page       *page
	ink, paper color.RGBA

	brush    *ebiten.Shader
	coverage *ebiten.Image // how much ink each pixel has
	vertices []ebiten.Vertex
	indices  []uint32
	changed  bool
}

// Run starts the pad, and returns only if it fails.
func Run() error {
	brush, err := ebiten.NewShader(brushSource)
	if err != nil {
		return err
	}
	g := &game{brush: brush, changed: true}
	g.page = newPage(g)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return ebiten.RunGameWithOptions(g, &ebiten.RunGameOptions{InitUnfocused: true})
}

func (g *game) Update() error { return nil }

// Layout asks for one pixel for each of the screen's, so that ink is sharp.
func (g *game) Layout(width, height int) (int, int) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	return max(1, int(math.Ceil(float64(width)*scale))), max(1, int(math.Ceil(float64(height)*scale)))
}

func (g *game) Draw(screen *ebiten.Image) {
	pixels := screen.Bounds().Size()
	if g.coverage == nil || g.coverage.Bounds().Size() != pixels {
		if g.coverage != nil {
			g.coverage.Deallocate()
		}
		g.coverage, g.changed = ebiten.NewImage(pixels.X, pixels.Y), true
	}
	if !g.changed {
		g.page.idle()
		return
	}
	g.changed = false

	scale := float64(pixels.X) / size.Width
	g.vertices, g.indices = g.vertices[:0], g.indices[:0]
	for _, stroke := range g.strokes {
		path := smooth(stroke)
		for i := range path[1:] {
			g.addPiece(path[i], path[i+1], scale)
		}
	}
	g.coverage.Clear()
	g.coverage.DrawTrianglesShader32(g.vertices, g.indices, g.brush, &ebiten.DrawTrianglesShaderOptions{
		Uniforms: map[string]any{"Radius": scale * size.Brush / 2},
		// Where pieces overlap, take the larger coverage. Adding would make edges lumpy.
		Blend: ebiten.Blend{BlendOperationRGB: ebiten.BlendOperationMax, BlendOperationAlpha: ebiten.BlendOperationMax},
	})
	var inked ebiten.DrawImageOptions
	inked.ColorScale.ScaleWithColor(g.ink)
	screen.Fill(g.paper)
	screen.DrawImage(g.coverage, &inked)
	g.page.painted()
}

// addPiece adds a rectangle in which the brush shader paints the line from a to b.
func (g *game) addPiece(a, b Point, scale float64) {
	const margin = size.Brush/2. + 2
	first := uint32(len(g.vertices))
	for _, y := range [2]float64{min(a[1], b[1]) - margin, max(a[1], b[1]) + margin} {
		for _, x := range [2]float64{min(a[0], b[0]) - margin, max(a[0], b[0]) + margin} {
			x, y := float32(x*scale), float32(y*scale)
			g.vertices = append(g.vertices, ebiten.Vertex{
				DstX: x, DstY: y, SrcX: x, SrcY: y,
				Custom0: float32(a[0] * scale), Custom1: float32(a[1] * scale), Custom2: float32(b[0] * scale), Custom3: float32(b[1] * scale),
			})
		}
	}
	g.indices = append(g.indices, first, first+1, first+2, first+1, first+2, first+3)
}
