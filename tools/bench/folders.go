package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/tools/internal/browser"
	"github.com/inkling-nn/inkling/tools/internal/mnist"
)

// folders times the reading of a folder of small pictures.
func (b *bench) folders() {
	b.table("Folder of pictures", "Page, ms", "Command, ms", "Command, peak MB")
	for _, pictures := range []int{1_000, 10_000} {
		b.row("folder/"+rounded(float64(pictures))+" PNG files", func() []string {
			folder := b.pictureFolder(pictures)
			return append(milliseconds(b.chooseFolder(folder)), loadInCommand(folder)...)
		})
	}
}

// pictureFolder writes some of MNIST's images, with a folder for each digit.
func (b *bench) pictureFolder(pictures int) string {
	images, root := must(mnist.Load())[dataset.Train], filepath.Join(b.scratch, fmt.Sprint("pictures-", pictures))
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	for i := range pictures {
		var file bytes.Buffer
		check(encoder.Encode(&file, &image.Gray{Pix: images.Image(i), Stride: 28, Rect: image.Rect(0, 0, 28, 28)}))
		folder := filepath.Join(root, fmt.Sprint(images.Labels[i]))
		check(os.MkdirAll(folder, 0o755))
		check(os.WriteFile(filepath.Join(folder, fmt.Sprint(i, ".png")), file.Bytes(), 0o644))
	}
	return root
}

// chooseFolder returns the milliseconds from choosing a folder in the page to its count of images.
func (b *bench) chooseFolder(folder string) float64 {
	ctx, cancel := b.tab("/plain/#saved", noOfflineCopy)
	defer cancel()
	check(browser.Await(ctx, browser.Hook("open-folder")))
	start := time.Now()
	check(chromedp.Do(ctx, chromedp.SetUploadFiles(chromedp.CSS(`[data-inkling="open-folder"]`), []string{folder})))
	check(browser.Await(ctx, browser.Hook("data-status")+`.textContent.match(/^pictures-.*to train on/)`))
	return 1000 * time.Since(start).Seconds()
}
