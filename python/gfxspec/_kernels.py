"""Occupancy, budgets and launches."""

from dataclasses import dataclass, field

from . import _core
from ._bridge import Bytes, Path, Size, ask, encode, load


@dataclass(frozen=True)
class Residency:
    """What one CU or WGP holds."""

    gpu: str
    workgroups: int
    waves_per_simd: float
    limiters: list[str]
    lds_allocated_bytes: int = field(repr=False)
    lds_encoded_blocks: int | None = field(repr=False)
    vgprs_allocated: int = field(repr=False)
    sgprs_allocated: int = field(repr=False)


@dataclass(frozen=True)
class NextStep:
    text: str
    workgroups: int = field(repr=False)
    fewer_lds_bytes: int = field(repr=False)
    fewer_vgprs: int = field(repr=False)
    fewer_sgprs: int = field(repr=False)


@dataclass(frozen=True)
class Occupancy(Residency):
    """True if the kernel can launch. For a generic, it is the worst GPU's."""

    workgroup_size: int
    target: str = field(repr=False)
    per: str = field(repr=False)
    wave_size: int = field(repr=False)
    waves_per_workgroup: int = field(repr=False)
    max_waves_per_simd: int = field(repr=False)
    limits: dict[str, int | None] = field(repr=False)
    reason: str | None = field(repr=False)
    suggested_workgroup_size: int | None = field(repr=False)
    covered_gpus: list[Residency] = field(repr=False)
    next_step: NextStep | None = field(repr=False)

    def __bool__(self) -> bool:
        return self.workgroups > 0


@dataclass(frozen=True)
class Budget:
    """True if the goal can be reached."""

    workgroups: int
    max_lds_bytes: int | None
    max_vgprs: int | None
    max_sgprs: int | None
    target: str = field(repr=False)
    reachable: bool = field(repr=False)
    reason: str | None = field(repr=False)
    suggested_workgroup_size: int | None = field(repr=False)

    def __bool__(self) -> bool:
        return self.reachable


@dataclass(frozen=True)
class Promotion:
    """True if the array fits."""

    fits: bool
    max_workgroup_size: int
    lds_bytes: int
    target: str = field(repr=False)
    reason: str | None = field(repr=False)
    max_workgroup_size_from: str = field(repr=False)
    array_bytes: int = field(repr=False)
    lds_addressable_bytes: int = field(repr=False)
    occupancy_before: Residency | None = field(repr=False)
    occupancy_after: Residency | None = field(repr=False)

    def __bool__(self) -> bool:
        return self.fits


@dataclass(frozen=True)
class Rounds:
    count: int
    workgroups_per_round: int
    workgroups_in_last: int
    last_fill: float = field(repr=False)
    fill: float = field(repr=False)


@dataclass(frozen=True)
class Launch:
    """True if the launch is valid."""

    valid: bool
    problems: list[str]
    block_dim: tuple[int, int, int]
    grid_dim: tuple[int, int, int] | None
    global_size: tuple[int, int, int] | None
    target: str = field(repr=False)
    max_workgroup_size: int = field(repr=False)
    has_partial_workgroups: bool = field(repr=False)
    rounds: Rounds | None = field(repr=False)

    def __bool__(self) -> bool:
        return self.valid


def occupancy(
    target: str, *, workgroup_size: Size, lds: Bytes = 0, vgprs: int = 0,
    agprs: int = 0, sgprs: int = 0, wave_size: int | None = None,
    cu_mode: bool = False, topology: Path | None = None,
) -> Occupancy:
    """The workgroups that are resident at once on a CU or WGP."""
    return load(Occupancy, ask("occupancy", locals()))


def occupancy_html(
    target: str, *, workgroup_size: Size, lds: Bytes = 0, vgprs: int = 0,
    agprs: int = 0, sgprs: int = 0, wave_size: int | None = None,
    cu_mode: bool = False, topology: Path | None = None,
) -> str:
    """A page with the occupancy against LDS, VGPRs and workgroup size."""
    return _core.draw_occupancy_page(encode(locals()))


def suggest(
    target: str, *, lds: Bytes = 0, lds_per_lane: Bytes = 0, vgprs: int = 0,
    agprs: int = 0, sgprs: int = 0, wave_size: int | None = None,
    cu_mode: bool = False, topology: Path | None = None,
) -> Occupancy:
    """The occupancy at the workgroup size that keeps the most waves resident."""
    return load(Occupancy, ask("suggest", locals()))


def budget(
    target: str, *, workgroup_size: Size, workgroups: int | None = None,
    waves_per_simd: float | None = None, wave_size: int | None = None,
    cu_mode: bool = False, topology: Path | None = None,
) -> Budget:
    """The most LDS and registers that reach `workgroups` or `waves_per_simd`."""
    return load(Budget, ask("budget", locals()))


def promote(
    target: str, *, bytes_per_lane: Bytes, workgroup_size: Size | None = None,
    features: str = "", runtime: str = "hip", lds: Bytes = 0, vgprs: int = 0,
    agprs: int = 0, sgprs: int = 0, wave_size: int | None = None,
    cu_mode: bool = False, topology: Path | None = None,
) -> Promotion:
    """Whether a per-lane private array can move to LDS."""
    return load(Promotion, ask("promote", locals()))


def launch(
    target: str, *, block: Size, grid: Size | None = None,
    global_size: Size | None = None, workgroup_size: Size | None = None,
    features: str = "", runtime: str = "hip", lds: Bytes = 0, vgprs: int = 0,
    agprs: int = 0, sgprs: int = 0, wave_size: int | None = None,
    cu_mode: bool = False, topology: Path | None = None,
) -> Launch:
    """Checks a launch. `grid` counts workgroups, and `global_size` work-items."""
    return load(Launch, ask("launch", locals()))
