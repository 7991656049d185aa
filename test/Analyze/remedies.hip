// Each padding is applied as a user would, to rows of 32 floats, and then the
// kernel must be clean.

// clang-format off
// DEFINE: %{build} = %hip --cuda-device-only -I %S/Inputs --offload-arch=gfx942 %s
// DEFINE: %{padding} = kernels.0.lds_accesses.0.worst.padding
// RUN: %{build} -DPAD=0 -o %t.co

#include "kernel.h"

using Row = float[32 + PAD];

// Sixteen columns from the middle of each row. Rows must move by half the banks.
// RUN: gfxspec analyze %t.co --kernel interior --json | json-is %{padding}.row_bytes=128 %{padding}.padding_bytes=64
// RUN: %{build} -DPAD=16 -o %t.16 && gfxspec analyze %t.16 --kernel interior --fail-on-conflicts
KERNEL_OF(256, interior)(float *out) { out[ID] = lds<Row>()[ID / 16 + 8][ID % 16 + 8]; }

// Two columns at a time, from each of 16 rows. Padding half a row would serve
// until the columns lie on both sides of it, in the last turn.
// RUN: gfxspec analyze %t.co --kernel walk --json | json-is %{padding}.row_bytes=128 %{padding}.padding_bytes=8
// RUN: %{build} -DPAD=2 -o %t.2 && gfxspec analyze %t.2 --kernel walk --fail-on-conflicts
KERNEL(walk)(float *out) {
#pragma nounroll
  for (u32 k = 0; k < 16; ++k) {
    out[ID + k * 64] = lds<Row>()[ID % 16][ID / 16 + k];
    sync();
  }
}

// Dynamic LDS of unknown size has no known cost.
// RUN: gfxspec analyze %t.co --kernel walk | tr '\n' ' ' | grep 'occupancy counts 0; give --lds.*depends on --lds'
// RUN: gfxspec analyze %t.co --kernel walk --lds 4K --json | json-is kernels.0.lds_in_doubt=false

// All five tiles grow: 160 rows by 4 bytes. 21504 bytes fit three times in 65536,
// and 22144 twice.
// RUN: gfxspec analyze %t.co --kernel stages | tr '\n' ' ' | grep '640 more bytes of LDS, with which 2 workgroups would fit in place of 3'
// RUN: %{build} -DPAD=1 -o %t.1 && gfxspec analyze %t.1 --kernel stages --fail-on-conflicts --json | json-is kernels.0.occupancy.workgroups=2
KERNEL_OF(256, stages)(float *out) {
  __attribute__((shared)) Row tiles[5][32];
  __attribute__((shared)) float bias[256];
  const u32 x = ID % 32, y = ID / 32;
  bias[ID] = out[ID];
#pragma unroll
  for (u32 row = 0; row < 160; row += 8)
    tiles[row / 32][row % 32 + y][x] = out[(row + y) * 32 + x];
  sync();
#pragma unroll
  for (u32 row = 0; row < 160; row += 8)
    out[(row + y) * 32 + x] = tiles[row / 32][x][row % 32 + y] + bias[x];
}
