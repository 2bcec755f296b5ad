package main

import "testing"

func TestOwnDataIsUsedWholeAndCounted(t *testing.T) {
	inFolderWithData(t)
	save("many.csv", table(12_600))
	const train = "train --epochs 1 --evaluate end --data "
	expect(t, inkling(t, train+"many.csv --layers", "dense 2"), "training on all 10500 training images, and testing on 2100")
	expect(t, inkling(t, train+"data --samples 7"), "training on the first 7 of 20 training images")
	expect(t, inkling(t, train+"data --json"), `"samples":20,`)
	expect(t, inkling(t, "baseline --data data"), "training on all 20 training images")
}

func TestOptionsWithNoEffectAreRefused(t *testing.T) {
	inFolderWithData(t)
	const train = "train --epochs 1 --data data "
	expect(t, inkling(t, train+"--momentum 0.9"), "error: momentum: it has no effect with adam")
	expect(t, inkling(t, train+"--momentum 0.9 --optimizer sgd"), "of the test images")
	expect(t, inkling(t, train+"--model classic --gain 2"), "error: gain: it has no effect")
	expect(t, inkling(t, train+"--model classic --init zero"), "error: init: it has no effect")
	expect(t, inkling(t, train+"--model classic --layers", "dense 10"), "error: --layers has no effect")
	expect(t, inkling(t, train+"--model classic --layers", "dense 30,Sigmoid,dense 10"), "of the test images")
}
