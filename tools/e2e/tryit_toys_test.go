//go:build e2e

package e2e

import (
	"fmt"
	"math"
	"strings"
)

var partOne = map[string]tryIt{
	"rule":        {"data", tryARule},
	"nand":        {"perceptron", tryNAND},
	"sigmoid":     {"sigmoid", trySigmoid},
	"matrix":      {"forward", tryMatrix},
	"signal":      {"network", trySignal},
	"switch-off":  {"weights", trySwitchingOff},
	"four-bits":   {"train", tryFourBits},
	"cost":        {"cost", tryCost},
	"descent":     {"descent", tryDescent},
	"race":        {"race", tryRace},
	"chain":       {"chain", tryChain},
	"backprop":    {"backprop", tryBackprop},
	"training":    {"train draw", tryTraining},
	"overfitting": {"train", tryOverfitting},
	"filters":     {"train network", tryFilters},
	"number":      {"draw", tryANumber},
}

func tryARule(r *reader) {
	const pictures = `[...document.querySelectorAll(".thumbnails canvas")].map((c) => c.toDataURL()).join()`
	showsOnly := func(digit string) {
		r.await(fmt.Sprintf(`((captions) => captions.length > 10 && captions.every((c) => c.textContent === %q))(
			[...document.querySelectorAll(".thumbnails li > span")])`, digit))
	}
	showsOnly("7")
	eval[bool](r.page, "window.firstPage = "+pictures+", true")
	r.click("next-page")
	r.await("firstPage !== " + pictures)
	showsOnly("7")
	for _, digit := range []string{"1", "9"} {
		r.click("digit-" + digit)
		showsOnly(digit)
	}
}

func tryNAND(r *reader) {
	r.turn("w1", -2)
	r.turn("w2", -2)
	r.turn("bias", 3)
	r.awaitText("note", "This is the NAND gate")

	// Lowering the bias loses the two that should fire, before it loses 00.
	r.turn("bias", 1)
	r.awaitFacts(`d.outputs === "1000"`)
	r.turn("w1", 2)
	r.turn("w2", 2)
	r.turn("bias", -1)
	r.awaitFacts(`d.outputs === "0111"`)
}

func trySigmoid(r *reader) {
	outputs := func(bias float64) (sigmoid, perceptron float64) {
		r.turn("bias", bias)
		sigmoid = r.fact("output")
		r.awaitText("table", fmt.Sprintf("Sigmoid\\s*%.3f", sigmoid))
		return sigmoid, r.numbers("tbody td:nth-child(2)")[1]
	}
	jumps := 0.0
	sigmoid, perceptron := outputs(-1.2)
	for _, bias := range []float64{-1, -0.8, -0.6, -0.4} {
		a, step := outputs(bias)
		r.expect(a > sigmoid && a < sigmoid+0.06, "the sigmoid rises a little", sigmoid, a)
		sigmoid, perceptron, jumps = a, step, jumps+math.Abs(step-perceptron)
	}
	r.expect(jumps == 1, "the perceptron jumps once", jumps)
	r.turn("scale", 50)
	for _, bias := range []float64{-1, -0.6} {
		a, step := outputs(bias)
		r.expect(within(a, step, 0.01), "scaled up, it is a perceptron", a, step)
	}
}

func tryMatrix(r *reader) {
	r.turn("x1", 1)
	r.turn("x2", 0)
	r.turn("x3", 0)
	r.awaitText("note", fmt.Sprintf("%.3f", r.fact("output")))
	matrix := func(place int) []float64 {
		return r.numbers(fmt.Sprintf(".equation:first-of-type > :nth-child(%d) figure > div > span", place))
	}
	w, b, z := matrix(1), matrix(3), matrix(4)
	if len(w) != 15 || len(z) != 5 {
		r.Fatalf("W₁ is %v, and z₁ is %v", w, z)
	}
	for row := range z {
		r.expect(within(z[row], w[3*row]+b[row], 0.011), "z is w + b", z[row], w[3*row], b[row])
	}
}

func tryCost(r *reader) {
	r.turn("bias", -11)
	mistakes, cost := r.fact("mistakes"), r.fact("cost")
	r.turn("bias", -10.4)
	r.expect(r.fact("mistakes") == mistakes, "the mistakes are flat", mistakes)
	r.expect(r.fact("cost") < cost, "the cost shows the way", cost, r.fact("cost"))
	r.turn("bias", -6)
	r.expect(r.fact("mistakes") < mistakes, "that way has fewer mistakes", r.fact("mistakes"))
}

func tryDescent(r *reader) {
	// bounces counts the turns, left and right, in the second half of the ball's path.
	bounces := func() (turns int) {
		r.awaitText("note", fmt.Sprintf("the cost is %.3f", r.fact("cost")))
		path := numbersIn(eval[string](r.page, `document.querySelector(".chart path.series-1").getAttribute("d")`))
		for i := len(path) / 4 * 2; i+4 < len(path); i += 2 {
			if (path[i+2]-path[i])*(path[i+4]-path[i+2]) < 0 {
				turns++
			}
		}
		return turns
	}
	r.turn("rate", 8)
	r.expect(bounces() > 10, "large steps bounce", bounces())
	r.turn("rate", 1)
	r.expect(bounces() < 2, "small steps do not", bounces())
	plain := r.fact("cost")
	r.turn("momentum", 0.5)
	r.expect(r.fact("steps") == 40 && r.fact("cost") < plain-0.01, "momentum gets further", plain, r.fact("cost"))
}

func tryRace(r *reader) {
	race := func(rate float64) (full, mini, online float64) {
		r.turn("rate", rate)
		r.click("play")
		r.awaitText("table", "30,000")
		r.awaitFacts(fmt.Sprintf("Math.abs(100 * d.online - %g) < 0.06", r.numbers("tbody td:last-child")[2]))
		return r.fact("full"), r.fact("mini"), r.fact("online")
	}
	full, _, online := race(0.5)
	_, mini, wild := race(2)
	r.expect(wild < online-0.1 && mini > 0.85, "online suffers from large steps", online, wild, mini)
	slow, mini, _ := race(0.1)
	r.expect(slow < full-0.1 && mini > 0.85, "the full batch suffers from small ones", full, slow, mini)
}

func tryChain(r *reader) {
	step := func() {
		before := r.fact("b2")
		r.click("play")
		r.awaitFacts(fmt.Sprintf("d.b2 !== %g", before))
	}
	for range 3 {
		before := r.fact("cost")
		step()
		r.expect(r.fact("cost") < before, "the cost falls", before, r.fact("cost"))
	}
	r.turn("w2", 0)
	w1 := r.fact("w1")
	step()
	r.expect(r.fact("w1") == w1 && r.fact("w2") != 0, "the first step moves w₂ and not w₁", w1, r.fact("w1"))
	step()
	r.expect(r.fact("w1") != w1, "the second moves w₁", w1, r.fact("w1"))
}

func tryBackprop(r *reader) {
	r.rewrite("3")
	r.choose("target", "8")
	for stage := range 5 {
		button := fmt.Sprint("stage-", stage)
		r.click(button)
		r.await(hook(button) + `.ariaPressed === "true"`)
		if stage != 3 {
			continue
		}
		r.awaitText("working", "by nudging")
		result := func(line int) float64 {
			text := eval[string](r.page, fmt.Sprintf(`%s.children[%d].querySelector("p.numbers").textContent`, hook("working"), line))
			_, after, _ := strings.Cut(text, " = ")
			return numbersIn(after)[0]
		}
		rule, nudge := result(1), result(2)
		r.expect(rule != 0 && within(nudge/rule, 1, 0.01), "the chain rule agrees with a nudge", rule, nudge)
	}
}
