"""Facts about AMD GPUs, and answers computed from them.

Each function is a command of `gfxspec`, its keywords are that command's options,
and the fields of its result are the keys of its JSON.
"""

from . import _core
from ._binaries import (
    CodeObject, DamagedInputError, Diff, Finding, Inspection, Kernel, KernelChange,
    KernelSummary, Place, PlacedKernel, RunsOn, diff, inspect,
)
from ._errors import Error, InputError, NoGPUError
from ._kernels import (
    Budget, Launch, NextStep, Occupancy, Promotion, Residency, Rounds, budget, launch,
    occupancy, occupancy_html, promote, suggest,
)
from ._lds import Banks, Conflicts, LaneGroup, Layout, Swizzle, banks, swizzle
from ._targets import (
    Comparison, Compatibility, Cover, CoverEntry, Device, Info, MatrixOp, Processor,
    Product, compare, compat, cover, detect, info, iree_target, processors, products,
)
from ._tiling import (
    ConvConfig, ConvTiling, Estimate, MatmulConfig, MatmulTiling, Padding, TileConfig,
    TilingError, tile_conv, tile_matmul,
)

__version__ = _core.version

__all__ = [
    "Banks", "Budget", "CodeObject", "Comparison", "Compatibility", "Conflicts",
    "ConvConfig", "ConvTiling", "Cover", "CoverEntry", "DamagedInputError", "Device",
    "Diff", "Error", "Estimate", "Finding", "Info", "InputError", "Inspection",
    "Kernel", "KernelChange", "KernelSummary", "LaneGroup", "Launch", "Layout",
    "MatmulConfig", "MatmulTiling", "MatrixOp", "NextStep", "NoGPUError", "Occupancy",
    "Padding", "Place", "PlacedKernel", "Processor", "Product", "Promotion",
    "Residency", "Rounds", "RunsOn", "Swizzle", "TileConfig", "TilingError",
    "banks", "budget", "compare", "compat", "cover", "detect", "diff", "info",
    "inspect", "iree_target", "launch", "occupancy", "occupancy_html", "processors",
    "products", "promote", "suggest", "swizzle", "tile_conv", "tile_matmul",
]
