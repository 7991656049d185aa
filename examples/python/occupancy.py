"""Asks about gfx950 through the Python module."""

import sys

import gfxspec

gpu = gfxspec.info(sys.argv[1] if len(sys.argv) > 1 else "gfx950")
fit = gfxspec.occupancy(gpu.name, workgroup_size=256, lds="32K")
granule = gpu.properties["lds_alloc_granule"]
print(f"{gpu.name}: LDS granule {granule}, {fit.workgroups} workgroups")
