// Enough to write a kernel with clang alone.

using u16 = unsigned short;
using u32 = unsigned;
using u32x2 = u32 __attribute__((ext_vector_type(2)));
using u32x4 = u32 __attribute__((ext_vector_type(4)));
using u16x8 = u16 __attribute__((ext_vector_type(8)));

#define DEVICE __attribute__((device))
#define KERNEL_OF(size, name)                                                  \
  extern "C"                                                                   \
      __attribute__((global, amdgpu_flat_work_group_size(1, size))) void name
#define KERNEL(name) KERNEL_OF(64, name)
#define ID __builtin_amdgcn_workitem_id_x()
#define ROW __builtin_amdgcn_workitem_id_y()

/// Dynamic LDS, which the compiler must take to hold something.
template <typename T = u32> DEVICE inline T *lds() {
  extern __attribute__((shared, aligned(16))) char bytes[];
  return reinterpret_cast<T *>(bytes);
}

DEVICE inline void sync() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}
