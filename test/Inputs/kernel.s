// A hand-written kernel. As is common, it claims the largest workgroup whatever
// its registers allow, and its metadata has no counts of spills or AGPRs.

.text
.globl by_hand
.p2align 8
.type by_hand,@function
by_hand:
  s_endpgm

.rodata
.p2align 6
.amdhsa_kernel by_hand
  .amdhsa_next_free_vgpr 512
  .amdhsa_next_free_sgpr 16
  .amdhsa_accum_offset 256
.end_amdhsa_kernel

.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: by_hand
    .symbol: by_hand.kd
    .kernarg_segment_size: 0
    .kernarg_segment_align: 4
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 22
    .vgpr_count: 512
    .max_flat_workgroup_size: 1024
.end_amdgpu_metadata
