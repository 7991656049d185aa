// A kernel with a required size and 32 KiB of LDS.

kernel __attribute__((reqd_work_group_size(16, 8, 1))) void
reduce(global float *Data, int Index) {
  local float Tile[8192];
  Tile[Index] = *Data;
  __builtin_amdgcn_s_barrier();
  *Data = Tile[__builtin_amdgcn_workitem_id_x()];
}
