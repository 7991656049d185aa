"""Tile configurations for matmul and convolution."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ._bridge import Path, Size, ask, load
from ._errors import Error
from ._kernels import Residency, Rounds
from ._lds import Layout


@dataclass(frozen=True)
class Padding:
    dimension: str
    size: int
    padded_size: int


class TilingError(Error):
    """The shape is valid, but cannot be tiled."""

    __module__ = "gfxspec"

    #: Sizes that could be, if there are any.
    padding: list[Padding]


@dataclass(frozen=True)
class Estimate:
    score: float
    memory_reuse: float = field(repr=False)
    local_reuse: float = field(repr=False)
    waves_per_simd: float = field(repr=False)
    grid_fill: float = field(repr=False)
    step_bytes: int = field(repr=False)
    vgprs: int = field(repr=False)


@dataclass(frozen=True)
class TileConfig:
    workgroup_tile: tuple[int, int, int]
    workgroup_size: tuple[int, int, int]
    grid_dim: tuple[int, int, int] = field(repr=False)
    global_size: tuple[int, int, int] = field(repr=False)
    wave_size: int = field(repr=False)
    lds_bytes: int = field(repr=False)
    lds_allocated_bytes: int = field(repr=False)
    occupancy: Residency = field(repr=False)
    estimate: Estimate = field(repr=False)


@dataclass(frozen=True)
class MatmulConfig(TileConfig):
    strategy: str
    mma: str | None
    pipeline_depth: int
    store_stage: int
    subgroup_tile: tuple[int, int] | None = field(repr=False)
    thread_tile: tuple[int, int] | None = field(repr=False)


@dataclass(frozen=True)
class ConvConfig(TileConfig):
    thread_tile: tuple[int, int, int]


@dataclass(frozen=True)
class _Choice:
    target: str = field(repr=False)
    tiled: bool = field(repr=False)
    reasons: list[str] = field(repr=False)
    rounds: Rounds | None = field(repr=False)
    ranking: str = field(repr=False)


@dataclass(frozen=True)
class MatmulTiling(_Choice, MatmulConfig):
    swizzle_a: Layout | None = field(repr=False)
    swizzle_b: Layout | None = field(repr=False)
    candidates: list[MatmulConfig] = field(repr=False)


@dataclass(frozen=True)
class ConvTiling(_Choice, ConvConfig):
    candidates: list[ConvConfig] = field(repr=False)


def _tile(command: str, arguments: Mapping[str, object]) -> Any:
    report = ask(command, arguments)
    if report["tiled"]:
        return report
    error = TilingError(report["reason"])
    error.padding = [
        Padding(p["dimension"], p["from"], p["to"]) for p in report["padding"]
    ]
    raise error


def tile_matmul(
    target: str, *, m: int, n: int, k: int, type: str, acc: str | None = None,
    batch: int = 1, transpose_a: bool = False, transpose_b: bool = False,
    candidates: int = 0, topology: Path | None = None,
) -> MatmulTiling:
    """A starting configuration for C[m x n] = A[m x k] * B[k x n]."""
    return load(MatmulTiling, _tile("tile_matmul", locals()))


def tile_conv(
    target: str, *, output: Size, type: str, input_channels: int | None = None,
    layout: str = "nhwc", depthwise: bool = False, padded: bool = False,
    candidates: int = 0, topology: Path | None = None,
) -> ConvTiling:
    """A starting configuration for a convolution. `output` is (n, h, w, c)."""
    return load(ConvTiling, _tile("tile_conv", locals()))
