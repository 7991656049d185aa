"""What is known of GPUs, and which code runs on which."""

import warnings
from dataclasses import dataclass
from typing import Any

from ._bridge import Names, Path, ask, detail, load


@dataclass(frozen=True)
class Processor:
    name: str
    kind: str
    families: list[str]
    aliases: list[str] = detail()
    products: list[str] = detail()


@dataclass(frozen=True)
class Product:
    name: str
    processor: str
    compute_units: int | None
    memory_gib: int | None
    kind: str = detail()
    graphics: str | None = detail()
    wgps: int | None = detail()
    dies: int = detail()
    l2_mib: int | None = detail()
    l3_mib: int | None = detail()
    memory_bandwidth_tbps: float | None = detail()
    peak_tflops: dict[str, float] | None = detail()
    sources: str = detail()


@dataclass(frozen=True)
class MatrixOp:
    name: str
    mnemonic: str
    m: int = detail()
    n: int = detail()
    k: int = detail()
    blocks: int = detail()
    wave_size: int = detail()
    elements_per_lane: int = detail()
    a_type: str = detail()
    b_type: str = detail()
    c_type: str = detail()
    scaled_types: list[str] = detail()


@dataclass(frozen=True)
class Info(Processor):
    product: Product | None
    target_id: str = detail()
    properties: dict[str, int | None] = detail()
    covered_gpus: list[str] = detail()
    covered_by: str | None = detail()
    isa_version: str | None = detail()
    subarch: str | None = detail()
    elf_mach: int | None = detail()
    generic_version: int | None = detail()
    in_llvm22: bool = detail()
    wave_sizes: list[int] = detail()
    wgp_mode: bool | None = detail()
    xnack: str | None = detail()
    sramecc: str | None = detail()
    agpr_mode: str | None = detail()
    sgprs_limit_occupancy: bool | None = detail()
    features: list[str] = detail()
    instructions: list[str] = detail()
    capabilities: list[str] = detail()
    bugs: list[str] = detail()
    matrix_ops: list[MatrixOp] = detail()


@dataclass(frozen=True)
class Comparison:
    #: For each fact that differs, its value on each target.
    differences: dict[str, list[Any]]
    targets: list[Info] = detail()
    extra_features: list[list[str]] = detail()


@dataclass(frozen=True)
class Compatibility:
    """True if the code runs."""

    compatible: bool
    reason: str
    code: str = detail()
    device: str = detail()
    device_needs: str | None = detail()
    override: str | None = detail()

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
    details: list[CoverEntry] = detail()


@dataclass(frozen=True)
class Device:
    node: int
    name: str
    compute_units: int | None
    known: bool = detail()
    gfx_target_version: int = detail()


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
