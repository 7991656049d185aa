"""LDS bank conflicts, and the layouts that avoid them."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from ._bridge import Path, Size, ask, load


@dataclass(frozen=True)
class Conflicts:
    gpu: str
    base_cycles: int
    extra_cycles: int
    worst_way: int
    evidence: str
    banks: int = field(repr=False)


@dataclass(frozen=True)
class LaneGroup:
    lanes: list[int]
    cycles: int


@dataclass(frozen=True)
class Banks(Conflicts):
    target: str = field(repr=False)
    op: str = field(repr=False)
    wave_size: int = field(repr=False)
    sources: str | None = field(repr=False)
    addresses: list[int] = field(repr=False)
    groups: list[LaneGroup] = field(repr=False)
    covered_gpus: list[Conflicts] = field(repr=False)


@dataclass(frozen=True)
class Layout:
    c_expression: str
    read_extra_cycles: int
    write_extra_cycles: int
    xor_terms: list[tuple[int, int]] = field(repr=False)
    padding_elements: int = field(repr=False)
    iree: str | None = field(repr=False)
    triton: str | None = field(repr=False)
    cute: str | None = field(repr=False)
    read_op: str = field(repr=False)
    write_op: str = field(repr=False)
    evidence: str = field(repr=False)
    lds_bytes: int = field(repr=False)
    workgroups_by_lds: int = field(repr=False)


@dataclass(frozen=True)
class Swizzle(Layout):
    target: str = field(repr=False)
    mma: str = field(repr=False)
    type: str = field(repr=False)
    tile: tuple[int, int] = field(repr=False)
    note: str | None = field(repr=False)
    layouts: dict[str, Layout | None] = field(repr=False)


def banks(
    target: str, *, op: str, addresses: Iterable[int] | None = None,
    address: str | None = None, lanes: int | None = None,
    wave_size: int | None = None, topology: Path | None = None,
) -> Banks:
    """The cycles of one LDS instruction, from byte addresses or an expression."""
    return load(Banks, ask("banks", locals()))


def swizzle(
    target: str, *, mma: str, tile: Size, type: str | None = None,
    layout: str | Iterable[tuple[int, int]] | None = None, padding: bool = False,
    topology: Path | None = None,
) -> Swizzle:
    """The best layout of an operand tile, or the score of the given one."""
    if layout is not None and not isinstance(layout, str):
        layout = str([list(term) for term in layout])
    return load(Swizzle, ask("swizzle", locals()))
