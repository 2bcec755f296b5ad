//go:build js

package pad

import (
	_ "embed" // for the brush
	"image"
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
	brushWidth float64 // which the page chooses

	brush    *ebiten.Shader
	painted  image.Point // the size of the screen when it was last painted
	vertices []ebiten.Vertex
	indices  []uint32
	changed  bool // in more than the sheet's moved points, so that everything must be painted again
}

// Run starts the pad, and returns only if it fails.
func Run() error {
	brush, err := ebiten.NewShader(brushSource)
	if err != nil {
		return err
	}
	g := &game{brush: brush, brushWidth: size.Brush, changed: true}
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

// Draw paints only what has changed, since without a GPU every pixel takes time.
func (g *game) Draw(screen *ebiten.Image) {
	pixels := screen.Bounds().Size()
	scale := float64(pixels.X) / size.Width
	stale := screen.Bounds()
	if !g.changed && pixels == g.painted {
		stale = stale.Intersect(bounds(g.moved, g.margin(), scale))
	}
	g.changed, g.painted, g.moved = false, pixels, g.moved[:0]
	if stale.Empty() {
		g.page.idle()
		return
	}
	g.paint(screen.SubImage(stale).(*ebiten.Image), scale)
	g.page.painted()
}

// margin is how far from a stroke's path the brush may paint.
func (g *game) margin() float64 { return g.brushWidth/2 + 2 }

// paint paints the paper and the strokes in a part of the screen.
func (g *game) paint(screen *ebiten.Image, scale float64) {
	g.vertices, g.indices = g.vertices[:0], g.indices[:0]
	for _, stroke := range g.strokes {
		path := smooth(stroke, g.brushWidth)
		for i := range path[1:] {
			if box := bounds(path[i:i+2], g.margin(), scale); box.Overlaps(screen.Bounds()) {
				g.addPiece(path[i], path[i+1], box, scale)
			}
		}
	}
	// Where pieces overlap, keep whichever is further from the paper's colour.
	// Laying one over another would make the soft edges lumpy.
	blend := ebiten.Blend{BlendOperationRGB: ebiten.BlendOperationMin, BlendOperationAlpha: ebiten.BlendOperationMax}
	if g.ink.G > g.paper.G {
		blend.BlendOperationRGB = ebiten.BlendOperationMax
	}
	screen.Fill(g.paper)
	screen.DrawTrianglesShader32(g.vertices, g.indices, g.brush, &ebiten.DrawTrianglesShaderOptions{
		Uniforms: map[string]any{"Radius": scale * g.brushWidth / 2, "Ink": shares(g.ink), "Paper": shares(g.paper)}, Blend: blend,
	})
}

// DrawFinalScreen copies pixel for pixel, in place of Ebiten's costlier filter.
func (g *game) DrawFinalScreen(screen ebiten.FinalScreen, painted *ebiten.Image, place ebiten.GeoM) {
	screen.DrawImage(painted, &ebiten.DrawImageOptions{GeoM: place, Blend: ebiten.BlendCopy})
}

func shares(c color.RGBA) []float32 {
	return []float32{float32(c.R) / 255, float32(c.G) / 255, float32(c.B) / 255}
}

// addPiece adds a rectangle in which the brush shader paints the line from a to b.
func (g *game) addPiece(a, b Point, box image.Rectangle, scale float64) {
	first := uint32(len(g.vertices))
	for _, y := range [2]float32{float32(box.Min.Y), float32(box.Max.Y)} {
		for _, x := range [2]float32{float32(box.Min.X), float32(box.Max.X)} {
			g.vertices = append(g.vertices, ebiten.Vertex{
				DstX: x, DstY: y, SrcX: x, SrcY: y,
				Custom0: float32(a[0] * scale), Custom1: float32(a[1] * scale), Custom2: float32(b[0] * scale), Custom3: float32(b[1] * scale),
			})
		}
	}
	g.indices = append(g.indices, first, first+1, first+2, first+1, first+2, first+3)
}
