// Describe describes a GPU from the module alone: go run . gfx942
package main

import (
	"fmt"
	"os"

	"gfxspec"
)

func spell(answer, known bool) string {
	switch {
	case !known:
		return "not established"
	case answer:
		return "yes"
	}
	return "no"
}

func main() {
	target := "gfx942"
	if len(os.Args) > 1 {
		target = os.Args[1]
	}
	gpu := gfxspec.Lookup(target)
	if gpu == nil {
		fmt.Fprintf(os.Stderr, "unknown target '%s'\n", target)
		os.Exit(2)
	}

	fmt.Println(gpu.Name)
	if bytes, known := gpu.LDSAllocGranule.Get(); known {
		fmt.Println("LDS granule:", bytes, "bytes")
	} else {
		fmt.Println("LDS granule: not established")
	}
	fmt.Println("MFMA:", spell(gpu.HasFeature(gfxspec.FeatureMAIInsts)))
	fmt.Println("Runs gfx9-4-generic code:", spell(gfxspec.RunsOn("gfx9-4-generic", target)))
}
