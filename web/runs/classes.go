package runs

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/inkling-nn/inkling/nn"
	"github.com/inkling-nn/inkling/nn/class"
	"github.com/inkling-nn/inkling/nn/digit"
	"github.com/inkling-nn/inkling/nn/preset"
	"github.com/inkling-nn/inkling/web/protocol"
)

// This file keeps the settings true to the classes of the chosen images.

// followClasses follows a choice of other images. Among digits, a last layer that suits them stays as it is.
func (s *Settings) followClasses(before protocol.Source, classesBefore class.Names) {
	staysRight := classesBefore == class.Digits && s.classes == class.Digits && digit.Check(s.Plan, s.Recipe.Loss) == nil
	s.FitOutputs = s.author["layers"] == "" && (s.FitOutputs || !staysRight)
	if before != (protocol.Source{}) && s.author == nil {
		s.Form["classes"] = "" // they were the names of the other images' labels
	}
}

// fittedLayers returns the form's layers, with as many neurons in the last as the preset would have for the images.
func (s *Settings) fittedLayers() string {
	recipe := s.Form.Preset().Recipe()
	recipe.Names = s.Form.Recipe().Names
	_ = recipe.Fit(nil, s.images.Data().Source()) // checkClasses reports what is wrong
	outputs := recipe.Layers[len(recipe.Layers)-1].Units

	fitted, rows := s.Form.With(nil), s.Form.Rows()
	if last := len(rows) - 1; rows[last].Kind == string(nn.Dense) {
		fitted.Edit(last, 1, Row{rows[last].Kind, fmt.Sprint(outputs)})
	}
	return fitted["layers"]
}

// checkClasses notes a last layer, or names, that do not suit the images.
func (s *Settings) checkClasses() {
	recipe, images := s.Recipe, s.images.Data().Source()
	recipe.Layers = slices.Clone(recipe.Layers)
	_, err := recipe.Rename(images.Classes)
	if s.startsAtRandom() && s.Problems["layers"] == nil && s.Problems["classes"] == nil {
		err = recipe.Fit(s.Form, images)
	}
	if bad, ok := errors.AsType[*preset.OptionError](err); ok && s.Problems[bad.Option] == nil {
		s.Problems[bad.Option] = bad.Err
	}
}

// knowsClasses reports whether a network that has some classes can go on to learn from the images.
func (s *Settings) knowsClasses(known class.Names) bool {
	recipe := s.Recipe
	return s.images.Missing() || recipe.FitFurther(s.Form, s.images.Data().Source(), known) == nil
}

// TakesNames reports whether the classes option is of use: the images' labels are numbers, or it has been given.
func (s *Settings) TakesNames() bool {
	return s.Form["classes"] != "" || !slices.ContainsFunc(s.images.Data().Classes.List(), func(label string) bool {
		_, err := strconv.Atoi(label)
		return err != nil
	})
}
