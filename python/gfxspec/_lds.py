"""LDS bank conflicts, and the layouts that avoid them."""

from collections.abc import Iterable
from dataclasses import dataclass

from ._bridge import Path, Size, ask, detail, load


@dataclass(frozen=True)
class Conflicts:
    gpu: str
    base_cycles: int
    extra_cycles: int
    worst_way: int
    evidence: str
    banks: int = detail()


@dataclass(frozen=True)
class LaneGroup:
    lanes: list[int]
    cycles: int


@dataclass(frozen=True)
class Banks(Conflicts):
    target: str = detail()
    op: str = detail()
    wave_size: int = detail()
    sources: str | None = detail()
    addresses: list[int] = detail()
    groups: list[LaneGroup] = detail()
    covered_gpus: list[Conflicts] = detail()


@dataclass(frozen=True)
class Layout:
    c_expression: str
    read_extra_cycles: int
    write_extra_cycles: int
    xor_terms: list[tuple[int, int]] = detail()
    padding_elements: int = detail()
    iree: str | None = detail()
    triton: str | None = detail()
    cute: str | None = detail()
    read_op: str = detail()
    write_op: str = detail()
    evidence: str = detail()
    lds_bytes: int = detail()
    workgroups_by_lds: int = detail()


@dataclass(frozen=True)
class Swizzle(Layout):
    target: str = detail()
    mma: str = detail()
    type: str = detail()
    tile: tuple[int, int] = detail()
    note: str | None = detail()
    layouts: dict[str, Layout | None] = detail()


def banks(
    target: str, *, op: str, addresses: Iterable[int] | None = None,
    address: str | None = None, lanes: int | None = None,
    wave_size: int | None = None, topology: Path | None = None,
) -> Banks:
    """The cycles of one LDS instruction, from byte addresses or an expression."""
    return load(Banks, ask("banks", locals()))


def swizzle(
    target: str, *, mma: str, tile: Size, type: str | None = None,
    layout: str | None = None, padding: bool = False, topology: Path | None = None,
) -> Swizzle:
    """The best layout of an operand tile, or the score of the given one."""
    return load(Swizzle, ask("swizzle", locals()))
