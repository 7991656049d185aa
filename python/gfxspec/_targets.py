"""What is known of GPUs, and which code runs on which."""

import warnings
from dataclasses import dataclass, field
from typing import Any

from ._bridge import Names, Path, ask, load


@dataclass(frozen=True)
class Processor:
    name: str
    kind: str
    families: list[str]
    aliases: list[str] = field(repr=False)
    products: list[str] = field(repr=False)


@dataclass(frozen=True)
class Product:
    name: str
    processor: str
    compute_units: int | None
    memory_gib: int | None
    kind: str = field(repr=False)
    graphics: str | None = field(repr=False)
    wgps: int | None = field(repr=False)
    dies: int = field(repr=False)
    l2_mib: int | None = field(repr=False)
    l3_mib: int | None = field(repr=False)
    memory_bandwidth_tbps: float | None = field(repr=False)
    peak_tflops: dict[str, float] | None = field(repr=False)
    sources: str = field(repr=False)


@dataclass(frozen=True)
class MatrixOp:
    name: str
    mnemonic: str
    m: int = field(repr=False)
    n: int = field(repr=False)
    k: int = field(repr=False)
    blocks: int = field(repr=False)
    wave_size: int = field(repr=False)
    elements_per_lane: int = field(repr=False)
    a_type: str = field(repr=False)
    b_type: str = field(repr=False)
    c_type: str = field(repr=False)
    scaled_types: list[str] = field(repr=False)


@dataclass(frozen=True)
class Info(Processor):
    product: Product | None
    target_id: str = field(repr=False)
    properties: dict[str, int | None] = field(repr=False)
    covered_gpus: list[str] = field(repr=False)
    covered_by: str | None = field(repr=False)
    isa_version: str | None = field(repr=False)
    subarch: str | None = field(repr=False)
    elf_mach: int | None = field(repr=False)
    generic_version: int | None = field(repr=False)
    in_llvm22: bool = field(repr=False)
    wave_sizes: list[int] = field(repr=False)
    wgp_mode: bool | None = field(repr=False)
    xnack: str | None = field(repr=False)
    sramecc: str | None = field(repr=False)
    agpr_mode: str | None = field(repr=False)
    sgprs_limit_occupancy: bool | None = field(repr=False)
    features: list[str] = field(repr=False)
    instructions: list[str] = field(repr=False)
    capabilities: list[str] = field(repr=False)
    bugs: list[str] = field(repr=False)
    matrix_ops: list[MatrixOp] = field(repr=False)


@dataclass(frozen=True)
class Comparison:
    #: For each fact that differs, its value on each target.
    differences: dict[str, list[Any]]
    targets: list[Info] = field(repr=False)
    extra_features: list[list[str]] = field(repr=False)


@dataclass(frozen=True)
class Compatibility:
    """True if the code runs."""

    compatible: bool
    reason: str
    code: str = field(repr=False)
    device: str = field(repr=False)
    device_needs: str | None = field(repr=False)
    override: str | None = field(repr=False)

    def __bool__(self) -> bool:
        return self.compatible


@dataclass(frozen=True)
class CoverEntry:
    target: str
    serves: list[str]
    lost_features: list[str]
    changed_properties: list[str]


@dataclass(frozen=True)
class Cover:
    targets: list[str]
    details: list[CoverEntry] = field(repr=False)


@dataclass(frozen=True)
class Device:
    node: int
    name: str
    compute_units: int | None
    known: bool = field(repr=False)
    gfx_target_version: int = field(repr=False)


def processors(
    *, family: Names = (), feature: Names = (), kind: Names = ()
) -> list[Processor]:
    """Those in any of the families, of any of the kinds, with all the features."""
    return load(list[Processor], ask("processors", locals()))


def products(
    *, family: Names = (), feature: Names = (), kind: Names = ()
) -> list[Product]:
    """The products that are built on the processors which pass these filters."""
    return load(list[Product], ask("products", locals()))


def info(target: str | int, *, topology: Path | None = None) -> Info:
    """All that is known of a GPU, by any name: "gfx942", "MI300X", 90402."""
    return load(Info, ask("info", locals()))


def iree_target(target: str | int, *, topology: Path | None = None) -> str:
    """IREE's #iree_gpu.target attribute."""
    return load(str, ask("iree_target", locals()))


def compare(*targets: Names, topology: Path | None = None) -> Comparison:
    """How two or more GPUs differ."""
    return load(Comparison, ask("compare", locals()))


def compat(code: str, device: str, *, topology: Path | None = None) -> Compatibility:
    """Whether code built for one target runs on a device."""
    return load(Compatibility, ask("compat", locals()))


def cover(*targets: Names, topology: Path | None = None) -> Cover:
    """The shortest list of targets to build for some GPUs."""
    return load(Cover, ask("cover", locals()))


def detect(*, topology: Path | None = None) -> list[Device]:
    """This machine's AMD GPUs. It warns of each node that cannot be read."""
    found = ask("detect", locals())
    for message in found["skipped"]:
        warnings.warn(message, RuntimeWarning, stacklevel=2)
    return load(list[Device], found["gpus"])
