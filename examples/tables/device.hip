// A kernel that suits itself to its GPU, with no list of GPUs:
//   hipcc -I tables/c --offload-arch=gfx942 -c examples/tables/device.hip

#include "gfxspec_tables.h"

using Float4 = float __attribute__((ext_vector_type(4)));

// The macros exist only in the device's pass of the compiler.
#ifdef __HIP_DEVICE_COMPILE__
#if !defined(GFXSPEC_DEVICE_HAS_MAI_INSTS) || !defined(GFXSPEC_DEVICE_LDS_BANKS)
#error "gfxspec_tables.h does not know enough of this GPU: copy a newer one"
#endif
constexpr unsigned Banks = GFXSPEC_DEVICE_LDS_BANKS;
#else
constexpr unsigned Banks = 1;
#endif

extern "C" __attribute__((global)) void square(const float *In, Float4 *Out) {
  // One word of padding puts the elements of a column in different banks.
  __attribute__((shared)) float Tile[64][Banks + 1];
  const unsigned Lane = __builtin_amdgcn_workitem_id_x() % 64;
  Tile[Lane][0] = In[Lane];
  __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup");
  __builtin_amdgcn_s_barrier();
  const float X = Tile[63 - Lane][0];

#if defined(__HIP_DEVICE_COMPILE__) && GFXSPEC_DEVICE_HAS_MAI_INSTS
  Out[Lane] = __builtin_amdgcn_mfma_f32_4x4x1f32(X, X, Out[Lane], 0, 0, 0);
#else
  for (unsigned Row = 0; Row < 4; ++Row)
    Out[Lane][Row] += Tile[63 - (Lane / 4 * 4 + Row)][0] * X;
#endif
}
