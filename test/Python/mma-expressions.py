"""clang compiles the C expressions of every layout, and they agree with --element."""

# RUN: %python %s %t

import random
import sys

import gfxspec
from oracles import output

CHECK = """
for (unsigned lane = 0, held = 0; lane < {lanes}; ++lane) {{
  for (unsigned slot = 0; slot < {slots}; ++slot) {{
    if (!({used})) continue;
    unsigned {row} = {e.row}, {column} = {e.column}, block = {e.block};
    unsigned copy = lane / ({lanes} / {o.copies});
    assert({row} < {o.rows} && {column} < {o.columns} && block < {blocks});
    assert(({e.lane}) == lane && ({e.slot}) == slot);
    ++held;
  }}
  assert(lane + 1 < {lanes} ||
         held * {o.k_per_slot} == {o.rows} * {o.columns} * {blocks} * {o.copies});
}}
{{
  unsigned {row} = {at[0]}, {column} = {at[1]}, block = {at[2]}, copy = 0;
  unsigned slot = {e.slot};
  assert(({e.lane}) == {found.lane} && ({e.register}) == {found.register} &&
         ({e.low_bit}) == {found.low_bit});
}}"""

random.seed(950)
checks = {}
for gpu, wave, types in [
    ("gfx90a", 64, None), ("gfx950", 64, None), ("gfx950", 64, "fp6"),
    ("gfx1100", 32, None), ("gfx1100", 64, None), ("gfx1201", 32, None),
    ("gfx1201", 64, None), ("gfx1250", 32, None), ("gfx1250", 32, "fp4"),
]:
    choice = dict(wave_size=wave, type=types)
    for listed in gfxspec.mma(gpu, **choice).instructions:
        for o in gfxspec.mma(gpu, listed.mnemonic, **choice).operands:
            key = (getattr(listed, o.name.lower() + "_layout"), o.name[0], o.slot_bits)
            if not o.expressions or key in checks:
                continue
            at = [random.randrange(n) for n in (o.rows, o.columns, listed.blocks)]
            asked = gfxspec.mma(gpu, listed.mnemonic, element=(o.name, *at), **choice)
            row, column = {"B": "kj", "C": "ij", "D": "ij"}.get(o.name[0], "ik")
            # Some operands fill only part of a register.
            slots = o.registers * 32 // o.slot_bits
            if o.name in ("index", "A_scale", "B_scale"):
                slots = o.rows * o.columns * o.copies // o.k_per_slot // wave
                slots *= 2 if o.expressions.is_used else 1
            checks[key] = CHECK.format(
                o=o, e=o.expressions, used=o.expressions.is_used or 1, lanes=wave,
                slots=slots, blocks=listed.blocks, row=row, column=column, at=at,
                found=asked.locations[0],
            )

assert len(checks) > 100
source = "#include <assert.h>\nint main() {" + "".join(checks.values()) + "}"
output("clang", "-x", "c", "-", "-o", sys.argv[1], stdin=source)
output(sys.argv[1])
