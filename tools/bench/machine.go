package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"runtime"
	"strings"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"
)

var allCores = fmt.Sprint(runtime.NumCPU(), " cores")

// machine says what the other tables were measured on.
func (b *bench) machine() {
	b.table("Measured on", "")
	b.row("machine/processor", func() []string {
		return []string{cmp.Or(procField("cpuinfo", "model name"), runtime.GOARCH) + ", " + allCores}
	})
	b.row("machine/browser", func() []string {
		chromium := chromedp.FromContext(b.chromium).Browser
		return []string{must(cdp.Call(b.chromium, chromium, cdpbrowser.GetVersion, cdp.Empty{})).Product}
	})
}

// processes lists all of the browser's processes.
func processes(ctx context.Context) []*systeminfo.ProcessInfo {
	return must(cdp.Call(ctx, chromedp.FromContext(ctx).Browser, systeminfo.GetProcessInfo, cdp.Empty{})).ProcessInfo
}

// procField returns a value from a file in Linux's /proc, or nothing.
func procField(file, name string) string {
	text, _ := os.ReadFile("/proc/" + file)
	for line := range strings.Lines(string(text)) {
		if key, value, _ := strings.Cut(line, ":"); strings.TrimSpace(key) == name {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

// processMegabytes returns a size from the status of a process, or 0 if it has ended or there is no /proc.
func processMegabytes(pid int, name string) float64 {
	var kibibytes float64
	_, _ = fmt.Sscan(procField(fmt.Sprint(pid, "/status"), name), &kibibytes)
	return kibibytes * 1024 / 1e6
}
