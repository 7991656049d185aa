// Compiled kernels give the counters that others have measured.

// clang-format off
// RUN: %hip --cuda-device-only -I %S/Inputs --offload-arch=gfx942 %s -o %t.co
// RUN: gfxspec analyze %t.co --json | lds-answers | FileCheck %s

#include "kernel.h"

// Strided reads on gfx942, from nod-ai/amd-shark-ai@efa471ae,
// docs/empirical-lds/cdna3info.md.
template <typename T, int Stride> __attribute__((global, amdgpu_flat_work_group_size(1, 64)))
void strided(T *out) {
  out[ID] = lds<T>()[ID * Stride];
}
#define STRIDED(type, stride) template __attribute__((global)) void strided<type, stride>(type *);

// CHECK-DAG: Li4E{{.*}} ds_read_b32 6;
// CHECK-DAG: Li16E{{.*}} ds_read_b32 30;
// CHECK-DAG: Li128E{{.*}} ds_read_b32 62;
STRIDED(u32, 4) STRIDED(u32, 16) STRIDED(u32, 128)
// CHECK-DAG: Li1E{{.*}} ds_read_b64 0;
// CHECK-DAG: Li2E{{.*}} ds_read_b64 4;
// CHECK-DAG: Li8E{{.*}} ds_read_b64 28;
// CHECK-DAG: Li32E{{.*}} ds_read_b64 60;
STRIDED(u32x2, 1) STRIDED(u32x2, 2) STRIDED(u32x2, 8) STRIDED(u32x2, 32)
// CHECK-DAG: Li2E{{.*}} ds_read_b128 8;
// CHECK-DAG: Li4E{{.*}} ds_read_b128 24;
// CHECK-DAG: Li16E{{.*}} ds_read_b128 56;
STRIDED(u32x4, 2) STRIDED(u32x4, 4) STRIDED(u32x4, 16)

// "LDS Bank Conflicts on CDNA", in ROCm/composable_kernel@393ebc1a, transposes
// eight 64x32 tiles of halves in each of 1024 workgroups. Its three layouts count
// 3,670,016, 1,572,864 and 786,432. These kernels follow its description.
template <int RowStep, int ColumnStep> DEVICE void transpose(u16x8 *data) {
  auto at = [](u32 row, u32 column) -> u16 & {
    return lds<u16>()[row * RowStep + column * ColumnStep];
  };
#pragma nounroll
  for (u32 tile = 0; tile < 8; ++tile) {
    u16x8 &mine = data[tile * 256 + ID];
    u16x8 halves = mine;
    for (u32 i = 0; i < 8; ++i)
      at(ID / 4, ID % 4 * 8 + i) = halves[i];
    sync();
    for (u32 i = 0; i < 8; ++i)
      halves[i] = at(ID % 8 * 8 + i, ID / 8);
    sync();
    mine = halves;
  }
}

// CHECK-DAG: <row_major> {{.*}} total 3584.
KERNEL_OF(256, row_major)(u16x8 *data) { transpose<32, 1>(data); }
// CHECK-DAG: <column_major> {{.*}} total 1536.
KERNEL_OF(256, column_major)(u16x8 *data) { transpose<1, 64>(data); }
// CHECK-DAG: <padded> {{.*}} total 768.
KERNEL_OF(256, padded)(u16x8 *data) { transpose<34, 1>(data); }
