package widget

import (
	"fmt"

	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/dataset"
	"github.com/inkling-nn/inkling/web/protocol"
	"github.com/inkling-nn/inkling/web/words"
)

// Comparison is a table of accuracies before and after a change.
type Comparison struct {
	Caption string
	Rows    []ComparisonRow
}

// ComparisonRow is the two accuracies on one set of images, as text.
type ComparisonRow struct{ Images, Before, After string }

// Scores is how a network does on the first test images, and on all. A score that is still to come is zero.
type Scores struct{ Sample, Whole protocol.Score }

// Compare returns the rows for two networks' scores on the same test images.
func Compare(data protocol.Data, before, after Scores) []ComparisonRow {
	_, whole := dataset.Scored(data.Source(), data.Whole)
	all := ComparisonRow{tr("All %s", words.Count(whole)), accuracy(before.Whole, 2), accuracy(after.Whole, 2)}
	if whole <= protocol.SampleSize {
		return []ComparisonRow{all}
	}
	first := tr("First %s", words.Count(protocol.SampleSize))
	return []ComparisonRow{{first, accuracy(before.Sample, 1), accuracy(after.Sample, 1)}, all}
}

func accuracy(s protocol.Score, decimals int) string {
	if s.Total == 0 {
		return "…"
	}
	return fmt.Sprintf("%.*f%%", decimals, 100*s.Accuracy)
}

// Unscored says why a network that has some classes has no score.
func Unscored(classes class.Names) string {
	return tr("The test images have other classes than this network (%s), so it is not scored.", ListClasses(classes))
}

// ListClasses names the first few classes, in a line or two.
func ListClasses(classes class.Names) string { return words.Abridge(classes.String(), 160) }
