// One kernel, whose name and resources the command line chooses.

#ifndef NAME
#define NAME kern
#endif
#ifndef LDS_BYTES
#define LDS_BYTES 4
#endif
#ifndef MAX_SIZE
#define MAX_SIZE 256
#endif
#ifndef LIVE_VALUES
#define LIVE_VALUES 1
#endif

struct dim3 {
  unsigned X, Y, Z;
};
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long,
                               void *);

// It is weak, so that two objects which both have it can be linked.
extern "C"
    __attribute__((global, weak, amdgpu_flat_work_group_size(1, MAX_SIZE))) void
    NAME(volatile float *Data, int Index) {
  __attribute__((shared)) volatile float Tile[LDS_BYTES / 4];
  Tile[Index] = 1;
#ifdef ARRAY_BYTES
  volatile char Array[ARRAY_BYTES];
  Array[Index] = 1;
#endif
#ifdef ALLOCA
  *static_cast<volatile char *>(__builtin_alloca(Index)) = 1;
#endif
  float Values[LIVE_VALUES];
#pragma unroll
  for (int I = 0; I < LIVE_VALUES; ++I)
    Values[I] = Data[I];
#pragma unroll
  for (int I = 0; I < LIVE_VALUES; ++I)
    Data[I] = Values[I];
}
