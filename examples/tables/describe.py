"""Describes a GPU from the copied module alone:

PYTHONPATH=tables/python python3 examples/tables/describe.py gfx942
"""

import sys

import gfxspec_tables

ANSWERS = {True: "yes", False: "no", None: "not established"}


def main(target: str = "gfx942") -> int:
    gpu = gfxspec_tables.lookup(target)
    if gpu is None:
        print(f"unknown target '{target}'", file=sys.stderr)
        return 2

    granule = gpu.lds_alloc_granule
    runs = gfxspec_tables.runs_on("gfx9-4-generic", target)
    print(gpu.name)
    print("LDS granule:", "not established" if granule is None else f"{granule} bytes")
    print("MFMA:", ANSWERS[gfxspec_tables.has_feature(gpu, "mai-insts")])
    print("Runs gfx9-4-generic code:", ANSWERS[runs])
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:2]))
