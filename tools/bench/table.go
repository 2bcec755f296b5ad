package main

import (
	"context"
	"fmt"
	"log"
	"slices"
	"strconv"
	"strings"
	"time"
)

// rowLimit is how long the browser may take over a row, so that one that hangs does not hold up the rest.
const rowLimit = 2 * time.Minute

// table is a Markdown table. Its first column's heading tells it from the others.
type table struct {
	columns []string
	rows    []string
}

func tableLine(cells []string) string { return "| " + strings.Join(cells, " | ") + " |\n" }

func (t *table) heading() string {
	return tableLine(t.columns) + "|---|" + strings.Repeat("--:|", len(t.columns)-1) + "\n"
}

// table begins a table, which is printed only if it gets a row.
func (b *bench) table(columns ...string) { b.tables = append(b.tables, &table{columns: columns}) }

// row adds and prints the cells that measure returns, if the row has been chosen.
func (b *bench) row(name string, measure func() []string) {
	if !b.only.MatchString(name) {
		return
	}
	t, cells := b.tables[len(b.tables)-1], b.attempt(name, measure)
	if len(t.rows) == 0 {
		fmt.Print("\n", t.heading())
	}
	line := make([]string, len(t.columns))
	line[0] = name
	copy(line[1:], cells)
	t.rows = append(t.rows, tableLine(line))
	fmt.Print(tableLine(line))
}

// attempt measures a row, and closes the pages that it leaves open. A panic fails that row alone.
func (b *bench) attempt(name string, measure func() []string) (cells []string) {
	chromium := b.chromium
	limited, cancel := context.WithTimeout(chromium, rowLimit)
	b.chromium = limited
	defer func() {
		cancel()
		b.chromium = chromium
		if problem := recover(); problem != nil {
			log.Printf("%s: %v", name, problem)
			b.failed = append(b.failed, name)
			cells = []string{"failed"}
		}
	}()
	return measure()
}

// rewrite puts each table in the place of the one in a Markdown text whose first cell is the same.
func rewrite(text string, tables []*table) (string, error) {
	lines := slices.Collect(strings.Lines(text))
	for _, t := range tables {
		start := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, "| "+t.columns[0]+" |") })
		if start < 0 {
			return "", fmt.Errorf("no table begins with %q", t.columns[0])
		}
		end := start
		for end < len(lines) && strings.HasPrefix(lines[end], "|") {
			end++
		}
		lines = slices.Replace(lines, start, end, t.heading()+strings.Join(t.rows, ""))
	}
	return strings.Join(lines, ""), nil
}

// rounded writes a number to three figures, with commas.
func rounded(x float64) string {
	text := strconv.FormatFloat(must(strconv.ParseFloat(fmt.Sprintf("%.3g", x), 64)), 'f', -1, 64)
	for i := len(text) - 3; i > 0 && x >= 999.5; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

// ratio writes how many times y goes into x.
func ratio(x, y float64) string { return rounded(x/y) + "×" }
