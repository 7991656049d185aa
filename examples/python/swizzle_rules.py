"""Counts the ordinary tiles on which each way to choose a layout leaves conflicts.

The tiles have 64 rows of 32 to 512 bytes, for each single-block matrix instruction
of 4 to 32 bits. Instructions that read LDS alike count once.
"""

import re
from collections.abc import Iterator

import gfxspec

GPUS = ["gfx942", "gfx950", "gfx1100", "gfx1201"]
RULES = {
    "plain": "Plain", "iree_rule": "IREE's rule", "triton_rule": "Triton's rule",
    "padding": "Padding", "best": "gfxspec",
}


def solve_tiles(gpu: str) -> Iterator[gfxspec.Swizzle]:
    distinct = {
        (op.m, op.k, op.elements_per_lane, int(re.findall(r"\d+", type)[0])): (op, type)
        for op in gfxspec.info(gpu).matrix_ops if op.blocks == 1
        for type in op.scaled_types or [op.a_type]
    }
    for (*_, bits), (op, type) in distinct.items():
        for row_bytes in 32, 64, 128, 256, 512:
            columns = row_bytes * 8 // bits
            if bits <= 32 and columns >= op.k:
                yield gfxspec.swizzle(gpu, mma=op.name, tile=(64, columns), type=type)


def print_row(title: str, tiles: list[gfxspec.Swizzle]) -> None:
    cells = []
    for rule in RULES:
        scores = [score for tile in tiles if (score := tile.layouts[rule])]
        assert len(scores) == len(tiles)
        reads = sum(score.read_extra_cycles > 0 for score in scores)
        writes = sum(score.write_extra_cycles > 0 for score in scores)
        cells.append(f"{reads} / {writes}")
    print(f"{title:8}{len(tiles):6}", *(f"{cell:>13}" for cell in cells))


print("Tiles with read conflicts / with write conflicts (simulated)")
print(f"{'GPU':8}{'Tiles':>6}", *(f"{name:>13}" for name in RULES.values()))
grid = {gpu: list(solve_tiles(gpu)) for gpu in GPUS}
for name, solved in grid.items():
    print_row(name, solved)
print_row("All", sum(grid.values(), []))
