// Kernels with known resources, which compile without ROCm.

#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define SIZE(Least, Most)                                                      \
  __attribute__((amdgpu_flat_work_group_size(Least, Most)))

struct dim3 {
  unsigned X, Y, Z;
};
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long,
                               void *);

#ifndef SPACE
#define SPACE demo
#endif
#ifndef TILE_FLOATS
#define TILE_FLOATS 8192
#endif

namespace SPACE {

template <int Floats>
__global__ SIZE(1, 256) void transpose(float *Data, int Stride) {
  __shared__ float Tile[Floats];
  const unsigned Lane = __builtin_amdgcn_workitem_id_x();
  Tile[Lane * Stride % Floats] = Data[Lane];
  __builtin_amdgcn_s_barrier();
  Data[Lane] = Tile[Lane];
}
template __global__ void transpose<1024>(float *, int);

__global__ SIZE(1, 256) void gemm(float *Data, int Stride) {
  __shared__ float Tile[TILE_FLOATS];
  Tile[Stride] = *Data;
  __builtin_amdgcn_s_barrier();
  *Data = Tile[__builtin_amdgcn_workitem_id_x()];
}

// It uses a few VGPRs, and reserves enough to keep to two waves.
__global__ SIZE(1, 256)
    __attribute__((amdgpu_waves_per_eu(1, 2))) void reserve(float *Data) {
  *Data = 1;
}

#ifdef SPILL
constexpr int Live = 160;
#else
constexpr int Live = 2;
#endif

__global__ void accumulate(volatile float *Data) {
  float Values[Live];
#pragma unroll
  for (int I = 0; I < Live; ++I)
    Values[I] = Data[I];
#pragma unroll
  for (int I = 0; I < Live; ++I)
    Data[I] = Values[I];
}

} // namespace SPACE
