// Transposes a 32x32 tile through LDS. It builds with clang alone.

extern "C" __attribute__((global)) void transpose(float *matrix) {
  __attribute__((shared)) float tile[32][32];
  const unsigned x = __builtin_amdgcn_workitem_id_x();
  const unsigned y = __builtin_amdgcn_workitem_id_y();
  tile[y][x] = matrix[y * 32 + x];
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
  matrix[y * 32 + x] = tile[x][y];
}
