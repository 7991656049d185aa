"""The kernels in real binaries."""

import functools
import json
import os
from dataclasses import dataclass, field
from typing import Any

from . import _core
from ._bridge import Bytes, Path, Size, encode, load
from ._errors import InputError
from ._kernels import Residency

_CONTENT = (bytes, bytearray, memoryview)
Content = bytes | bytearray | memoryview


@dataclass(frozen=True)
class Kernel:
    name: str
    lds_bytes: int
    vgprs: int
    sgprs: int
    workgroup_size: int
    occupancy: Residency | None
    agprs: int | None = field(repr=False)
    reserved_vgprs: int | None = field(repr=False)
    reserved_sgprs: int | None = field(repr=False)
    limited_by_reservation: bool | None = field(repr=False)
    uses_dynamic_lds: bool | None = field(repr=False)
    scratch_bytes: int = field(repr=False)
    uses_dynamic_stack: bool = field(repr=False)
    vgpr_spills: int | None = field(repr=False)
    sgpr_spills: int | None = field(repr=False)
    wave_size: int = field(repr=False)
    cu_mode: bool | None = field(repr=False)
    workgroup_size_from: str = field(repr=False)
    max_workgroup_size: int = field(repr=False)
    cannot_launch: str | None = field(repr=False)


@dataclass(frozen=True)
class Place:
    target: str
    file: str = field(repr=False)
    offset: int = field(repr=False)


@dataclass(frozen=True)
class PlacedKernel(Kernel, Place):
    pass


@dataclass(frozen=True)
class CodeObject(Place):
    code_object_version: int | None
    form: str = field(repr=False)
    note: str | None = field(repr=False)
    kernels: list[Kernel] = field(repr=False)


@dataclass(frozen=True)
class Finding:
    file: str
    offset: int
    message: str


@dataclass(frozen=True)
class MissingCode:
    file: str
    reason: str
    offset: int = field(repr=False)
    device: str = field(repr=False)
    targets: list[str] = field(repr=False)
    kernels: list[str] = field(repr=False)


@dataclass(frozen=True)
class RunsOn:
    """True if all of the code runs on the device."""

    runs: bool
    reason: str
    verdict: str
    device: str = field(repr=False)
    override: str | None = field(repr=False)
    picks: list[Place] = field(repr=False)
    missing: list[MissingCode] = field(repr=False)

    def __bool__(self) -> bool:
        return self.runs


class Inspection:
    """What `inspect` found. True if there is GPU code, and it suits `runs_on`."""

    def __init__(self, report: _core.InspectReport) -> None:
        self._report = report
        self._keys: dict[str, Any] = json.loads(report.to_json())
        self.problems = load(list[Finding], self._keys["problems"])
        self.skipped = load(list[Finding], self._keys["skipped"])
        #: The `top` kernels with the fewest waves per SIMD.
        self.worst = load(list[PlacedKernel], self._keys["worst"])
        runs_on = self._keys["runs_on"]
        self.runs_on = None if runs_on is None else load(RunsOn, runs_on)

    @functools.cached_property
    def code_objects(self) -> list[CodeObject]:
        return load(list[CodeObject], self._keys.pop("code_objects"))

    @property
    def kernels(self) -> list[Kernel]:
        return [kernel for o in self.code_objects for kernel in o.kernels]

    @property
    def targets(self) -> list[str]:
        return list(dict.fromkeys(o.target for o in self.code_objects))

    def to_json(self) -> str:
        """The report that `diff` reads back."""
        return self._report.to_json()

    def to_csv(self) -> str:
        return self._report.to_csv()

    def to_html(self, title: str = "Kernels") -> str:
        return self._report.to_html(title)

    def __bool__(self) -> bool:
        return bool(self.code_objects if self.runs_on is None else self.runs_on)

    def __repr__(self) -> str:
        return f"<Inspection of {len(self.kernels)} kernels for {self.targets}>"


class DamagedInputError(InputError):
    """Some part of the input could not be read."""

    __module__ = "gfxspec"

    #: All the rest, and every problem.
    inspection: Inspection

    def __reduce__(self) -> tuple[Any, ...]:
        # An inspection holds the library's memory, so it stays in its process.
        return type(self), self.args


@dataclass(frozen=True)
class KernelSummary:
    target: str
    name: str
    waves_per_simd: float | None
    spills: bool | None
    file: str = field(repr=False)
    vgpr_spills: int | None = field(repr=False)
    sgpr_spills: int | None = field(repr=False)
    scratch_bytes: int | None = field(repr=False)
    uses_dynamic_stack: bool | None = field(repr=False)
    lds_bytes: int = field(repr=False)
    vgprs: int = field(repr=False)
    sgprs: int = field(repr=False)
    workgroup_size: int = field(repr=False)


@dataclass(frozen=True)
class KernelChange:
    old: KernelSummary
    new: KernelSummary
    gpu: str | None = field(repr=False)


@dataclass(frozen=True, repr=False)
class Diff:
    verdict: str
    reason: str | None
    matched: int
    unjudged: int
    lost_occupancy: list[KernelChange]
    gained_occupancy: list[KernelChange]
    began_to_spill: list[KernelChange]
    stopped_spilling: list[KernelChange]
    spilled_more: list[KernelChange]
    dropped_targets: list[str]
    added: list[KernelSummary]
    removed: list[KernelSummary]

    def __bool__(self) -> bool:
        raise TypeError("the truth of a Diff is ambiguous; test its verdict")

    def __repr__(self) -> str:
        lists = [(k, v) for k, v in vars(self).items() if v and isinstance(v, list)]
        changes = "".join(f", {len(v)} {k}" for k, v in lists)
        return f"<Diff of {self.matched} matched kernels{changes}>"


def inspect(
    *files: Path | Content, target: str | None = None, kernel: str | None = None,
    top: int = 10, runs_on: str | None = None, lds: Bytes = 0,
    workgroup_size: Size | None = None, threads: int | None = None,
    topology: Path | None = None,
) -> Inspection:
    """Every kernel in some files or folders, or in the bytes of one binary.

    `lds` is the dynamic LDS, which no binary records.
    """
    arguments = dict(locals())
    contents = [bytes(file) for file in files if isinstance(file, _CONTENT)]
    if not files or (contents and len(files) > 1):
        raise InputError("give one or more paths, or the bytes of one binary")
    arguments["files"] = [os.fspath(f) for f in files if not isinstance(f, _CONTENT)]
    found = Inspection(_core.inspect(encode(arguments), next(iter(contents), None)))
    if not found.problems:
        return found
    first = found.problems[0]
    offset = f", at offset {first.offset}" if first.offset else ""
    error = DamagedInputError(f"{first.file}{offset}: {first.message}")
    error.inspection = found
    raise error


def _get_content(side: Path | Content | Inspection) -> bytes | None:
    if isinstance(side, Inspection):
        return side.to_json().encode()
    return bytes(side) if isinstance(side, _CONTENT) else None


def diff(
    old: Path | Content | Inspection, new: Path | Content | Inspection, *,
    lds: Bytes = 0, workgroup_size: Size | None = None,
) -> Diff:
    """What changed between two builds: binaries, folders or saved reports."""
    arguments = dict(locals())
    contents = {"old": _get_content(old), "new": _get_content(new)}
    for side, content in contents.items():
        arguments[side] = os.fspath(arguments[side]) if content is None else None
    report = _core.diff(encode(arguments), contents["old"], contents["new"])
    return load(Diff, json.loads(report))
