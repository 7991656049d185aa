// Written by `./dev instructions`. ../Schema.td explains the records.

def : Builtins<"gfx600..gfx1251 gfx9-generic..gfx12-generic", [
  "__builtin_amdgcn_alignbit", "__builtin_amdgcn_alignbyte",
  "__builtin_amdgcn_atomic_dec32", "__builtin_amdgcn_atomic_dec64",
  "__builtin_amdgcn_atomic_inc32", "__builtin_amdgcn_atomic_inc64",
  "__builtin_amdgcn_ballot_w64", "__builtin_amdgcn_class",
  "__builtin_amdgcn_classf", "__builtin_amdgcn_cosf",
  "__builtin_amdgcn_cvt_off_f32_i4", "__builtin_amdgcn_cvt_pk_i16",
  "__builtin_amdgcn_cvt_pk_u16", "__builtin_amdgcn_cvt_pk_u8_f32",
  "__builtin_amdgcn_cvt_pkrtz", "__builtin_amdgcn_dispatch_ptr",
  "__builtin_amdgcn_div_fixup", "__builtin_amdgcn_div_fixupf",
  "__builtin_amdgcn_div_fmas", "__builtin_amdgcn_div_fmasf",
  "__builtin_amdgcn_div_scale", "__builtin_amdgcn_div_scalef",
  "__builtin_amdgcn_ds_append", "__builtin_amdgcn_ds_consume",
  "__builtin_amdgcn_ds_faddf", "__builtin_amdgcn_ds_fmaxf",
  "__builtin_amdgcn_ds_fminf", "__builtin_amdgcn_ds_swizzle",
  "__builtin_amdgcn_endpgm", "__builtin_amdgcn_exp2f",
  "__builtin_amdgcn_fcmp", "__builtin_amdgcn_fcmpf",
  "__builtin_amdgcn_fence", "__builtin_amdgcn_fmed3f",
  "__builtin_amdgcn_fract", "__builtin_amdgcn_fractf",
  "__builtin_amdgcn_frexp_exp", "__builtin_amdgcn_frexp_expf",
  "__builtin_amdgcn_frexp_mant", "__builtin_amdgcn_frexp_mantf",
  "__builtin_amdgcn_get_fpenv", "__builtin_amdgcn_grid_size_x",
  "__builtin_amdgcn_grid_size_y", "__builtin_amdgcn_grid_size_z",
  "__builtin_amdgcn_groupstaticsize", "__builtin_amdgcn_iglp_opt",
  "__builtin_amdgcn_implicitarg_ptr", "__builtin_amdgcn_is_private",
  "__builtin_amdgcn_is_shared", "__builtin_amdgcn_kernarg_segment_ptr",
  "__builtin_amdgcn_ldexp", "__builtin_amdgcn_ldexpf",
  "__builtin_amdgcn_logf", "__builtin_amdgcn_make_buffer_rsrc",
  "__builtin_amdgcn_mbcnt_hi", "__builtin_amdgcn_mbcnt_lo",
  "__builtin_amdgcn_mqsad_pk_u16_u8", "__builtin_amdgcn_msad_u8",
  "__builtin_amdgcn_queue_ptr", "__builtin_amdgcn_raw_buffer_load_b128",
  "__builtin_amdgcn_raw_buffer_load_b16",
  "__builtin_amdgcn_raw_buffer_load_b32",
  "__builtin_amdgcn_raw_buffer_load_b64",
  "__builtin_amdgcn_raw_buffer_load_b8",
  "__builtin_amdgcn_raw_buffer_load_b96",
  "__builtin_amdgcn_raw_buffer_store_b128",
  "__builtin_amdgcn_raw_buffer_store_b16",
  "__builtin_amdgcn_raw_buffer_store_b32",
  "__builtin_amdgcn_raw_buffer_store_b64",
  "__builtin_amdgcn_raw_buffer_store_b8",
  "__builtin_amdgcn_raw_buffer_store_b96",
  "__builtin_amdgcn_raw_ptr_buffer_atomic_add_i32", "__builtin_amdgcn_rcp",
  "__builtin_amdgcn_rcpf", "__builtin_amdgcn_read_exec",
  "__builtin_amdgcn_read_exec_hi", "__builtin_amdgcn_read_exec_lo",
  "__builtin_amdgcn_readfirstlane", "__builtin_amdgcn_readlane",
  "__builtin_amdgcn_rsq", "__builtin_amdgcn_rsq_clamp",
  "__builtin_amdgcn_rsq_clampf", "__builtin_amdgcn_rsqf",
  "__builtin_amdgcn_s_barrier", "__builtin_amdgcn_s_dcache_inv",
  "__builtin_amdgcn_s_decperflevel", "__builtin_amdgcn_s_getpc",
  "__builtin_amdgcn_s_getreg", "__builtin_amdgcn_s_incperflevel",
  "__builtin_amdgcn_s_sendmsg", "__builtin_amdgcn_s_sendmsghalt",
  "__builtin_amdgcn_s_setprio", "__builtin_amdgcn_s_setreg",
  "__builtin_amdgcn_s_sleep", "__builtin_amdgcn_s_ttracedata",
  "__builtin_amdgcn_sbfe", "__builtin_amdgcn_sched_barrier",
  "__builtin_amdgcn_sched_group_barrier", "__builtin_amdgcn_set_fpenv",
  "__builtin_amdgcn_sicmp", "__builtin_amdgcn_sicmpl",
  "__builtin_amdgcn_sinf", "__builtin_amdgcn_sqrt", "__builtin_amdgcn_sqrtf",
  "__builtin_amdgcn_trig_preop", "__builtin_amdgcn_ubfe",
  "__builtin_amdgcn_uicmp", "__builtin_amdgcn_uicmpl",
  "__builtin_amdgcn_wave_barrier", "__builtin_amdgcn_wavefrontsize",
  "__builtin_amdgcn_workgroup_id_x", "__builtin_amdgcn_workgroup_id_y",
  "__builtin_amdgcn_workgroup_id_z", "__builtin_amdgcn_workgroup_size_x",
  "__builtin_amdgcn_workgroup_size_y", "__builtin_amdgcn_workgroup_size_z",
  "__builtin_amdgcn_workitem_id_x", "__builtin_amdgcn_workitem_id_y",
  "__builtin_amdgcn_workitem_id_z"]>;

def : Builtins<"gfx600..gfx1251 gfx9-generic..gfx12-generic", [
  "__builtin_amdgcn_cubeid", "__builtin_amdgcn_cubema",
  "__builtin_amdgcn_cubesc", "__builtin_amdgcn_cubetc"],
  feature="cube-insts">;

def : Builtins<"gfx600..gfx1251 gfx9-generic..gfx12-generic", [
  "__builtin_amdgcn_cvt_pknorm_i16", "__builtin_amdgcn_cvt_pknorm_u16"],
  feature="cvt-pknorm-vop2-insts">;

def : Builtins<"gfx600..gfx1251 gfx9-generic..gfx12-generic", [
  "__builtin_amdgcn_lerp"],
  feature="lerp-inst">;

def : Builtins<"gfx600..gfx1251 gfx9-generic..gfx12-generic", [
  "__builtin_amdgcn_sad_hi_u8", "__builtin_amdgcn_sad_u16",
  "__builtin_amdgcn_sad_u8"],
  feature="sad-insts">;

def : Builtins<"gfx600..gfx1201 gfx9-generic..gfx12-generic", [
  "__builtin_amdgcn_s_waitcnt"],
  frontend_only="gfx1250 gfx1251">;

def : Builtins<"gfx600..gfx1201 gfx9-generic..gfx12-generic", [
  "__builtin_amdgcn_inverse_ballot_w64"],
  wave64="gfx1010..gfx1201 gfx10-1-generic..gfx12-generic">;

def : Builtins<"gfx600..gfx1153 gfx9-generic..gfx11-generic", [
  "__builtin_amdgcn_ds_gws_barrier", "__builtin_amdgcn_ds_gws_init",
  "__builtin_amdgcn_ds_gws_sema_br", "__builtin_amdgcn_ds_gws_sema_p",
  "__builtin_amdgcn_ds_gws_sema_v"]>;

def : Builtins<"gfx600..gfx1036 gfx9-generic..gfx10-3-generic", [
  "__builtin_amdgcn_s_memtime"],
  feature="s-memtime-inst">;

def : Builtins<"gfx600..gfx90a gfx9-generic", [
  "__builtin_amdgcn_buffer_wbinvl1"],
  frontend_only="gfx942..gfx1251 gfx9-4-generic..gfx12-generic">;

def : Builtins<"gfx600..gfx908 gfx1010..gfx1036 gfx9-generic gfx10-1-generic gfx10-3-generic", [
  "__builtin_amdgcn_interp_mov", "__builtin_amdgcn_interp_p1",
  "__builtin_amdgcn_interp_p2"],
  frontend_only="gfx90a..gfx950 gfx1100..gfx1251 gfx9-4-generic gfx11-generic gfx12-generic">;

def : Builtins<"gfx600..gfx705 gfx90a..gfx1036 gfx1250 gfx1251 gfx9-4-generic..gfx10-3-generic", [
  "__builtin_amdgcn_raw_ptr_buffer_atomic_fmax_f64",
  "__builtin_amdgcn_raw_ptr_buffer_atomic_fmin_f64"],
  feature="atomic-fmin-fmax-global-f64">;

def : Builtins<"gfx600..gfx705 gfx1010..gfx1251 gfx10-1-generic..gfx12-generic", [
  "__builtin_amdgcn_raw_ptr_buffer_atomic_fmax_f32",
  "__builtin_amdgcn_raw_ptr_buffer_atomic_fmin_f32"],
  feature="atomic-fmin-fmax-global-f32">;

def : Builtins<"gfx600..gfx705", [
  "__builtin_amdgcn_log_clampf"],
  frontend_only="gfx801..gfx1251 gfx9-generic..gfx12-generic">;

def : Builtins<"gfx700..gfx1251 gfx9-generic..gfx12-generic", [
  "__builtin_amdgcn_qsad_pk_u16_u8"],
  feature="qsad-insts">;

def : Builtins<"gfx700..gfx1251 gfx9-generic..gfx12-generic", [
  "__builtin_amdgcn_mqsad_u32_u8"],
  frontend_only="gfx600..gfx602">;

def : Builtins<"gfx700..gfx1153 gfx9-generic..gfx11-generic", [
  "__builtin_amdgcn_ds_gws_sema_release_all"],
  frontend_only="gfx1200..gfx1251 gfx12-generic">;

def : Builtins<"gfx700..gfx950 gfx9-generic gfx9-4-generic", [
  "__builtin_amdgcn_s_dcache_inv_vol"],
  frontend_only="gfx1010..gfx1251 gfx10-1-generic..gfx12-generic">;

def : Builtins<"gfx700..gfx90a gfx1010..gfx1201 gfx9-generic gfx10-1-generic..gfx12-generic", [
  "__builtin_amdgcn_image_load_1d_v4f32_i32",
  "__builtin_amdgcn_image_load_1darray_v4f32_i32",
  "__builtin_amdgcn_image_load_2d_f32_i32",
  "__builtin_amdgcn_image_load_2d_v4f32_i32",
  "__builtin_amdgcn_image_load_2darray_f32_i32",
  "__builtin_amdgcn_image_load_2darray_v4f32_i32",
  "__builtin_amdgcn_image_load_3d_v4f32_i32",
  "__builtin_amdgcn_image_load_cube_v4f32_i32",
  "__builtin_amdgcn_image_load_mip_1d_v4f32_i32",
  "__builtin_amdgcn_image_load_mip_1darray_v4f32_i32",
  "__builtin_amdgcn_image_load_mip_2d_f32_i32",
  "__builtin_amdgcn_image_load_mip_2d_v4f32_i32",
  "__builtin_amdgcn_image_load_mip_2darray_f32_i32",
  "__builtin_amdgcn_image_load_mip_2darray_v4f32_i32",
  "__builtin_amdgcn_image_load_mip_3d_v4f32_i32",
  "__builtin_amdgcn_image_load_mip_cube_v4f32_i32",
  "__builtin_amdgcn_image_sample_1d_v4f32_f32",
  "__builtin_amdgcn_image_sample_1darray_v4f32_f32",
  "__builtin_amdgcn_image_sample_2d_f32_f32",
  "__builtin_amdgcn_image_sample_2d_v4f32_f32",
  "__builtin_amdgcn_image_sample_2darray_f32_f32",
  "__builtin_amdgcn_image_sample_2darray_v4f32_f32",
  "__builtin_amdgcn_image_sample_3d_v4f32_f32",
  "__builtin_amdgcn_image_sample_cube_v4f32_f32",
  "__builtin_amdgcn_image_store_1d_v4f32_i32",
  "__builtin_amdgcn_image_store_1darray_v4f32_i32",
  "__builtin_amdgcn_image_store_2d_f32_i32",
  "__builtin_amdgcn_image_store_2d_v4f32_i32",
  "__builtin_amdgcn_image_store_2darray_f32_i32",
  "__builtin_amdgcn_image_store_2darray_v4f32_i32",
  "__builtin_amdgcn_image_store_3d_v4f32_i32",
  "__builtin_amdgcn_image_store_cube_v4f32_i32",
  "__builtin_amdgcn_image_store_mip_1d_v4f32_i32",
  "__builtin_amdgcn_image_store_mip_1darray_v4f32_i32",
  "__builtin_amdgcn_image_store_mip_2d_f32_i32",
  "__builtin_amdgcn_image_store_mip_2d_v4f32_i32",
  "__builtin_amdgcn_image_store_mip_2darray_f32_i32",
  "__builtin_amdgcn_image_store_mip_2darray_v4f32_i32",
  "__builtin_amdgcn_image_store_mip_3d_v4f32_i32",
  "__builtin_amdgcn_image_store_mip_cube_v4f32_i32"],
  frontend_only="gfx600..gfx602">;

def : Builtins<"gfx700..gfx90a gfx9-generic", [
  "__builtin_amdgcn_buffer_wbinvl1_vol"],
  frontend_only="gfx942..gfx1251 gfx9-4-generic..gfx12-generic">;

def : Builtins<"gfx801..gfx1251 gfx9-generic..gfx12-generic", [
  "__builtin_amdgcn_ds_atomic_fadd_f32", "__builtin_amdgcn_perm"]>;

def : Builtins<"gfx801..gfx1251 gfx9-generic..gfx12-generic", [
  "__builtin_amdgcn_classh", "__builtin_amdgcn_cosh",
  "__builtin_amdgcn_div_fixuph", "__builtin_amdgcn_fracth",
  "__builtin_amdgcn_frexp_exph", "__builtin_amdgcn_frexp_manth",
  "__builtin_amdgcn_ldexph", "__builtin_amdgcn_rcph",
  "__builtin_amdgcn_rsqh", "__builtin_amdgcn_sinh", "__builtin_amdgcn_sqrth"],
  feature="16-bit-insts">;

def : Builtins<"gfx801..gfx1251 gfx9-generic..gfx12-generic", [
  "__builtin_amdgcn_mov_dpp", "__builtin_amdgcn_update_dpp"],
  feature="dpp">;

def : Builtins<"gfx801..gfx1251 gfx9-generic..gfx12-generic", [
  "__builtin_amdgcn_ds_bpermute", "__builtin_amdgcn_ds_permute",
  "__builtin_amdgcn_wave_reduce_add_u32",
  "__builtin_amdgcn_wave_reduce_add_u64",
  "__builtin_amdgcn_wave_reduce_and_b32",
  "__builtin_amdgcn_wave_reduce_and_b64",
  "__builtin_amdgcn_wave_reduce_fadd_f32",
  "__builtin_amdgcn_wave_reduce_fmax_f32",
  "__builtin_amdgcn_wave_reduce_fmin_f32",
  "__builtin_amdgcn_wave_reduce_fsub_f32",
  "__builtin_amdgcn_wave_reduce_max_i32",
  "__builtin_amdgcn_wave_reduce_max_i64",
  "__builtin_amdgcn_wave_reduce_max_u32",
  "__builtin_amdgcn_wave_reduce_max_u64",
  "__builtin_amdgcn_wave_reduce_min_i32",
  "__builtin_amdgcn_wave_reduce_min_i64",
  "__builtin_amdgcn_wave_reduce_min_u32",
  "__builtin_amdgcn_wave_reduce_min_u64",
  "__builtin_amdgcn_wave_reduce_or_b32",
  "__builtin_amdgcn_wave_reduce_or_b64",
  "__builtin_amdgcn_wave_reduce_sub_u32",
  "__builtin_amdgcn_wave_reduce_sub_u64",
  "__builtin_amdgcn_wave_reduce_xor_b32",
  "__builtin_amdgcn_wave_reduce_xor_b64"],
  frontend_only="gfx600..gfx705">;

def : Builtins<"gfx801..gfx1036 gfx9-generic..gfx10-3-generic", [
  "__builtin_amdgcn_s_memrealtime"],
  feature="s-memrealtime">;

def : Builtins<"gfx801..gfx1013 gfx9-generic..gfx10-1-generic", [
  "__builtin_amdgcn_s_dcache_wb"],
  frontend_only="gfx1030..gfx1251 gfx10-3-generic..gfx12-generic">;

def : Builtins<"gfx801..gfx90a gfx1010..gfx1201 gfx9-generic gfx10-1-generic..gfx12-generic", [
  "__builtin_amdgcn_image_load_1d_v4f16_i32",
  "__builtin_amdgcn_image_load_1darray_v4f16_i32",
  "__builtin_amdgcn_image_load_2d_v4f16_i32",
  "__builtin_amdgcn_image_load_2darray_v4f16_i32",
  "__builtin_amdgcn_image_load_3d_v4f16_i32",
  "__builtin_amdgcn_image_load_cube_v4f16_i32",
  "__builtin_amdgcn_image_load_mip_1d_v4f16_i32",
  "__builtin_amdgcn_image_load_mip_1darray_v4f16_i32",
  "__builtin_amdgcn_image_load_mip_2d_v4f16_i32",
  "__builtin_amdgcn_image_load_mip_2darray_v4f16_i32",
  "__builtin_amdgcn_image_load_mip_3d_v4f16_i32",
  "__builtin_amdgcn_image_load_mip_cube_v4f16_i32",
  "__builtin_amdgcn_image_sample_1d_v4f16_f32",
  "__builtin_amdgcn_image_sample_1darray_v4f16_f32",
  "__builtin_amdgcn_image_sample_2d_v4f16_f32",
  "__builtin_amdgcn_image_sample_2darray_v4f16_f32",
  "__builtin_amdgcn_image_sample_3d_v4f16_f32",
  "__builtin_amdgcn_image_sample_cube_v4f16_f32",
  "__builtin_amdgcn_image_store_1d_v4f16_i32",
  "__builtin_amdgcn_image_store_1darray_v4f16_i32",
  "__builtin_amdgcn_image_store_2d_v4f16_i32",
  "__builtin_amdgcn_image_store_2darray_v4f16_i32",
  "__builtin_amdgcn_image_store_3d_v4f16_i32",
  "__builtin_amdgcn_image_store_cube_v4f16_i32",
  "__builtin_amdgcn_image_store_mip_1d_v4f16_i32",
  "__builtin_amdgcn_image_store_mip_1darray_v4f16_i32",
  "__builtin_amdgcn_image_store_mip_2d_v4f16_i32",
  "__builtin_amdgcn_image_store_mip_2darray_v4f16_i32",
  "__builtin_amdgcn_image_store_mip_3d_v4f16_i32",
  "__builtin_amdgcn_image_store_mip_cube_v4f16_i32"],
  frontend_only="gfx600..gfx705">;

def : Builtins<"gfx801..gfx908 gfx1010..gfx1036 gfx9-generic gfx10-1-generic gfx10-3-generic", [
  "__builtin_amdgcn_interp_p1_f16", "__builtin_amdgcn_interp_p2_f16"],
  frontend_only="gfx600..gfx705 gfx90a..gfx950 gfx1100..gfx1251 gfx9-4-generic gfx11-generic gfx12-generic">;

def : Builtins<"gfx900..gfx1251 gfx9-generic..gfx12-generic", [
  "__builtin_amdgcn_fmed3h"]>;

def : Builtins<"gfx900..gfx1036 gfx9-generic..gfx10-3-generic", [
  "__builtin_amdgcn_global_load_lds", "__builtin_amdgcn_load_to_lds",
  "__builtin_amdgcn_raw_ptr_buffer_load_lds",
  "__builtin_amdgcn_struct_ptr_buffer_load_lds"]>;

def : Builtins<"gfx906 gfx908..gfx950 gfx1011 gfx1012 gfx1030..gfx1251 gfx9-4-generic gfx10-3-generic..gfx12-generic", [
  "__builtin_amdgcn_udot4", "__builtin_amdgcn_udot8"],
  feature="dot7-insts">;

def : Builtins<"gfx906 gfx908..gfx950 gfx1011 gfx1012 gfx1030..gfx1201 gfx9-4-generic gfx10-3-generic..gfx12-generic", [
  "__builtin_amdgcn_fdot2"],
  feature="dot10-insts">;

def : Builtins<"gfx906 gfx908..gfx950 gfx1011 gfx1012 gfx1030..gfx1036 gfx9-4-generic gfx10-3-generic", [
  "__builtin_amdgcn_sdot4", "__builtin_amdgcn_sdot8"],
  feature="dot1-insts">;

def : Builtins<"gfx906 gfx908..gfx950 gfx1011 gfx1012 gfx1030..gfx1036 gfx9-4-generic gfx10-3-generic", [
  "__builtin_amdgcn_sdot2", "__builtin_amdgcn_udot2"],
  feature="dot2-insts">;

def : Builtins<"gfx908..gfx950 gfx9-4-generic", [
  "__builtin_amdgcn_mfma_f32_16x16x16f16",
  "__builtin_amdgcn_mfma_f32_16x16x1f32",
  "__builtin_amdgcn_mfma_f32_16x16x4f16",
  "__builtin_amdgcn_mfma_f32_16x16x4f32",
  "__builtin_amdgcn_mfma_f32_32x32x1f32",
  "__builtin_amdgcn_mfma_f32_32x32x2f32",
  "__builtin_amdgcn_mfma_f32_32x32x4f16",
  "__builtin_amdgcn_mfma_f32_32x32x8f16",
  "__builtin_amdgcn_mfma_f32_4x4x1f32", "__builtin_amdgcn_mfma_f32_4x4x4f16",
  "__builtin_amdgcn_mfma_i32_16x16x4i8",
  "__builtin_amdgcn_mfma_i32_32x32x4i8", "__builtin_amdgcn_mfma_i32_4x4x4i8"],
  feature="mai-insts">;

def : Builtins<"gfx908 gfx90a", [
  "__builtin_amdgcn_mfma_f32_16x16x2bf16",
  "__builtin_amdgcn_mfma_f32_16x16x8bf16",
  "__builtin_amdgcn_mfma_f32_32x32x2bf16",
  "__builtin_amdgcn_mfma_f32_32x32x4bf16",
  "__builtin_amdgcn_mfma_f32_4x4x2bf16",
  "__builtin_amdgcn_mfma_i32_16x16x16i8",
  "__builtin_amdgcn_mfma_i32_32x32x8i8"],
  frontend_only="gfx942 gfx950 gfx9-4-generic">;

def : Builtins<"gfx90a..gfx950 gfx1100..gfx1251 gfx9-4-generic gfx11-generic gfx12-generic", [
  "__builtin_amdgcn_global_atomic_fadd_f32",
  "__builtin_amdgcn_raw_ptr_buffer_atomic_fadd_f32"],
  feature="atomic-fadd-rtn-insts">;

def : Builtins<"gfx90a..gfx950 gfx1200..gfx1251 gfx9-4-generic gfx12-generic", [
  "__builtin_amdgcn_global_atomic_fadd_v2f16",
  "__builtin_amdgcn_raw_ptr_buffer_atomic_fadd_v2f16"],
  feature="atomic-buffer-global-pk-add-f16-insts">;

def : Builtins<"gfx90a..gfx950 gfx9-4-generic", [
  "__builtin_amdgcn_ds_atomic_fadd_f64",
  "__builtin_amdgcn_flat_atomic_fadd_f64",
  "__builtin_amdgcn_flat_atomic_fmax_f64",
  "__builtin_amdgcn_flat_atomic_fmin_f64",
  "__builtin_amdgcn_global_atomic_fadd_f64",
  "__builtin_amdgcn_global_atomic_fmax_f64",
  "__builtin_amdgcn_global_atomic_fmin_f64"]>;

def : Builtins<"gfx90a..gfx950 gfx9-4-generic", [
  "__builtin_amdgcn_mfma_f32_16x16x16bf16_1k",
  "__builtin_amdgcn_mfma_f32_16x16x4bf16_1k",
  "__builtin_amdgcn_mfma_f32_32x32x4bf16_1k",
  "__builtin_amdgcn_mfma_f32_32x32x8bf16_1k",
  "__builtin_amdgcn_mfma_f32_4x4x4bf16_1k",
  "__builtin_amdgcn_mfma_f64_16x16x4f64",
  "__builtin_amdgcn_mfma_f64_4x4x4f64"],
  frontend_only="gfx908">;

def : Builtins<"gfx942 gfx950 gfx1200..gfx1251 gfx9-4-generic gfx12-generic", [
  "__builtin_amdgcn_ds_atomic_fadd_v2bf16",
  "__builtin_amdgcn_ds_atomic_fadd_v2f16"],
  feature="atomic-ds-pk-add-16-insts">;

def : Builtins<"gfx942 gfx950 gfx1200..gfx1251 gfx9-4-generic gfx12-generic", [
  "__builtin_amdgcn_flat_atomic_fadd_v2bf16",
  "__builtin_amdgcn_flat_atomic_fadd_v2f16"],
  feature="atomic-flat-pk-add-16-insts">;

def : Builtins<"gfx942 gfx950 gfx1200..gfx1251 gfx9-4-generic gfx12-generic", [
  "__builtin_amdgcn_global_atomic_fadd_v2bf16"],
  feature="atomic-global-pk-add-bf16-inst">;

def : Builtins<"gfx942 gfx950 gfx1200..gfx1251 gfx12-generic", [
  "__builtin_amdgcn_cvt_f32_bf8", "__builtin_amdgcn_cvt_f32_fp8",
  "__builtin_amdgcn_cvt_pk_bf8_f32", "__builtin_amdgcn_cvt_pk_f32_bf8",
  "__builtin_amdgcn_cvt_pk_f32_fp8", "__builtin_amdgcn_cvt_pk_fp8_f32",
  "__builtin_amdgcn_cvt_sr_bf8_f32", "__builtin_amdgcn_cvt_sr_fp8_f32"],
  feature="fp8-conversion-insts">;

def : Builtins<"gfx942 gfx950 gfx9-4-generic", [
  "__builtin_amdgcn_flat_atomic_fadd_f32"]>;

def : Builtins<"gfx942 gfx950 gfx9-4-generic", [
  "__builtin_amdgcn_mfma_i32_16x16x32_i8",
  "__builtin_amdgcn_mfma_i32_32x32x16_i8",
  "__builtin_amdgcn_smfmac_f32_16x16x32_bf16",
  "__builtin_amdgcn_smfmac_f32_16x16x32_f16",
  "__builtin_amdgcn_smfmac_f32_32x32x16_bf16",
  "__builtin_amdgcn_smfmac_f32_32x32x16_f16",
  "__builtin_amdgcn_smfmac_i32_16x16x64_i8",
  "__builtin_amdgcn_smfmac_i32_32x32x32_i8"],
  frontend_only="gfx908 gfx90a">;

def : Builtins<"gfx942 gfx950", [
  "__builtin_amdgcn_mfma_f32_16x16x32_bf8_bf8",
  "__builtin_amdgcn_mfma_f32_16x16x32_bf8_fp8",
  "__builtin_amdgcn_mfma_f32_16x16x32_fp8_bf8",
  "__builtin_amdgcn_mfma_f32_16x16x32_fp8_fp8",
  "__builtin_amdgcn_mfma_f32_32x32x16_bf8_bf8",
  "__builtin_amdgcn_mfma_f32_32x32x16_bf8_fp8",
  "__builtin_amdgcn_mfma_f32_32x32x16_fp8_bf8",
  "__builtin_amdgcn_mfma_f32_32x32x16_fp8_fp8",
  "__builtin_amdgcn_smfmac_f32_16x16x64_bf8_bf8",
  "__builtin_amdgcn_smfmac_f32_16x16x64_bf8_fp8",
  "__builtin_amdgcn_smfmac_f32_16x16x64_fp8_bf8",
  "__builtin_amdgcn_smfmac_f32_16x16x64_fp8_fp8",
  "__builtin_amdgcn_smfmac_f32_32x32x32_bf8_bf8",
  "__builtin_amdgcn_smfmac_f32_32x32x32_bf8_fp8",
  "__builtin_amdgcn_smfmac_f32_32x32x32_fp8_bf8",
  "__builtin_amdgcn_smfmac_f32_32x32x32_fp8_fp8"],
  feature="fp8-insts">;

def : Builtins<"gfx942", [
  "__builtin_amdgcn_mfma_f32_16x16x8_xf32",
  "__builtin_amdgcn_mfma_f32_32x32x4_xf32"],
  frontend_only="gfx908 gfx90a gfx950 gfx9-4-generic">;

def : Builtins<"gfx950 gfx1100..gfx1201 gfx11-generic gfx12-generic", [
  "__builtin_amdgcn_fdot2_f32_bf16"],
  feature="dot12-insts">;

def : Builtins<"gfx950 gfx1250 gfx1251", [
  "__builtin_amdgcn_ashr_pk_i8_i32", "__builtin_amdgcn_ashr_pk_u8_i32"],
  feature="ashr-pk-insts">;

def : Builtins<"gfx950 gfx1250 gfx1251", [
  "__builtin_amdgcn_bitop3_b16", "__builtin_amdgcn_bitop3_b32"],
  feature="bitop3-insts">;

def : Builtins<"gfx950 gfx1250 gfx1251", [
  "__builtin_amdgcn_permlane16_swap"],
  feature="permlane16-swap">;

def : Builtins<"gfx950 gfx1250 gfx1251", [
  "__builtin_amdgcn_prng_b32"],
  feature="prng-inst">;

def : Builtins<"gfx950", [
  "__builtin_amdgcn_cvt_scalef32_2xpk16_bf6_f32",
  "__builtin_amdgcn_cvt_scalef32_2xpk16_fp6_f32",
  "__builtin_amdgcn_ds_read_tr16_b64_v4bf16",
  "__builtin_amdgcn_ds_read_tr16_b64_v4f16",
  "__builtin_amdgcn_ds_read_tr16_b64_v4i16",
  "__builtin_amdgcn_ds_read_tr4_b64_v2i32",
  "__builtin_amdgcn_ds_read_tr6_b96_v3i32",
  "__builtin_amdgcn_ds_read_tr8_b64_v2i32",
  "__builtin_amdgcn_mfma_f32_16x16x32_bf16",
  "__builtin_amdgcn_mfma_f32_16x16x32_f16",
  "__builtin_amdgcn_mfma_f32_32x32x16_bf16",
  "__builtin_amdgcn_mfma_f32_32x32x16_f16",
  "__builtin_amdgcn_mfma_i32_16x16x64_i8",
  "__builtin_amdgcn_mfma_i32_32x32x32_i8",
  "__builtin_amdgcn_mfma_scale_f32_16x16x128_f8f6f4",
  "__builtin_amdgcn_mfma_scale_f32_32x32x64_f8f6f4",
  "__builtin_amdgcn_smfmac_f32_16x16x128_bf8_bf8",
  "__builtin_amdgcn_smfmac_f32_16x16x128_bf8_fp8",
  "__builtin_amdgcn_smfmac_f32_16x16x128_fp8_bf8",
  "__builtin_amdgcn_smfmac_f32_16x16x128_fp8_fp8",
  "__builtin_amdgcn_smfmac_f32_16x16x64_bf16",
  "__builtin_amdgcn_smfmac_f32_16x16x64_f16",
  "__builtin_amdgcn_smfmac_f32_32x32x32_bf16",
  "__builtin_amdgcn_smfmac_f32_32x32x32_f16",
  "__builtin_amdgcn_smfmac_f32_32x32x64_bf8_bf8",
  "__builtin_amdgcn_smfmac_f32_32x32x64_bf8_fp8",
  "__builtin_amdgcn_smfmac_f32_32x32x64_fp8_bf8",
  "__builtin_amdgcn_smfmac_f32_32x32x64_fp8_fp8",
  "__builtin_amdgcn_smfmac_i32_16x16x128_i8",
  "__builtin_amdgcn_smfmac_i32_32x32x64_i8"]>;

def : Builtins<"gfx950", [
  "__builtin_amdgcn_cvt_scalef32_f16_bf8",
  "__builtin_amdgcn_cvt_scalef32_f32_bf8",
  "__builtin_amdgcn_cvt_scalef32_pk_bf16_bf8",
  "__builtin_amdgcn_cvt_scalef32_pk_bf8_bf16",
  "__builtin_amdgcn_cvt_scalef32_pk_bf8_f16",
  "__builtin_amdgcn_cvt_scalef32_pk_bf8_f32",
  "__builtin_amdgcn_cvt_scalef32_pk_f16_bf8",
  "__builtin_amdgcn_cvt_scalef32_pk_f32_bf8",
  "__builtin_amdgcn_cvt_scalef32_sr_bf8_bf16",
  "__builtin_amdgcn_cvt_scalef32_sr_bf8_f16",
  "__builtin_amdgcn_cvt_scalef32_sr_bf8_f32"],
  feature="bf8-cvt-scale-insts">;

def : Builtins<"gfx950", [
  "__builtin_amdgcn_cvt_scalef32_pk32_bf6_bf16",
  "__builtin_amdgcn_cvt_scalef32_pk32_bf6_f16",
  "__builtin_amdgcn_cvt_scalef32_pk32_fp6_bf16",
  "__builtin_amdgcn_cvt_scalef32_pk32_fp6_f16",
  "__builtin_amdgcn_cvt_scalef32_sr_pk32_bf6_bf16",
  "__builtin_amdgcn_cvt_scalef32_sr_pk32_bf6_f16",
  "__builtin_amdgcn_cvt_scalef32_sr_pk32_bf6_f32",
  "__builtin_amdgcn_cvt_scalef32_sr_pk32_fp6_bf16",
  "__builtin_amdgcn_cvt_scalef32_sr_pk32_fp6_f16",
  "__builtin_amdgcn_cvt_scalef32_sr_pk32_fp6_f32"],
  feature="f16bf16-to-fp6bf6-cvt-scale-insts">;

def : Builtins<"gfx950", [
  "__builtin_amdgcn_cvt_sr_bf16_f32", "__builtin_amdgcn_cvt_sr_f16_f32"],
  feature="f32-to-f16bf16-cvt-sr-insts">;

def : Builtins<"gfx950", [
  "__builtin_amdgcn_cvt_scalef32_pk_bf16_fp4",
  "__builtin_amdgcn_cvt_scalef32_pk_f16_fp4",
  "__builtin_amdgcn_cvt_scalef32_pk_f32_fp4",
  "__builtin_amdgcn_cvt_scalef32_pk_fp4_bf16",
  "__builtin_amdgcn_cvt_scalef32_pk_fp4_f16",
  "__builtin_amdgcn_cvt_scalef32_pk_fp4_f32",
  "__builtin_amdgcn_cvt_scalef32_sr_pk_fp4_bf16",
  "__builtin_amdgcn_cvt_scalef32_sr_pk_fp4_f16",
  "__builtin_amdgcn_cvt_scalef32_sr_pk_fp4_f32"],
  feature="fp4-cvt-scale-insts">;

def : Builtins<"gfx950", [
  "__builtin_amdgcn_cvt_scalef32_pk32_bf16_bf6",
  "__builtin_amdgcn_cvt_scalef32_pk32_bf16_fp6",
  "__builtin_amdgcn_cvt_scalef32_pk32_f16_bf6",
  "__builtin_amdgcn_cvt_scalef32_pk32_f16_fp6",
  "__builtin_amdgcn_cvt_scalef32_pk32_f32_bf6",
  "__builtin_amdgcn_cvt_scalef32_pk32_f32_fp6"],
  feature="fp6bf6-cvt-scale-insts">;

def : Builtins<"gfx950", [
  "__builtin_amdgcn_cvt_scalef32_f16_fp8",
  "__builtin_amdgcn_cvt_scalef32_f32_fp8",
  "__builtin_amdgcn_cvt_scalef32_pk_bf16_fp8",
  "__builtin_amdgcn_cvt_scalef32_pk_f16_fp8",
  "__builtin_amdgcn_cvt_scalef32_pk_f32_fp8",
  "__builtin_amdgcn_cvt_scalef32_pk_fp8_bf16",
  "__builtin_amdgcn_cvt_scalef32_pk_fp8_f16",
  "__builtin_amdgcn_cvt_scalef32_pk_fp8_f32",
  "__builtin_amdgcn_cvt_scalef32_sr_fp8_bf16",
  "__builtin_amdgcn_cvt_scalef32_sr_fp8_f16",
  "__builtin_amdgcn_cvt_scalef32_sr_fp8_f32"],
  feature="fp8-cvt-scale-insts">;

def : Builtins<"gfx950", [
  "__builtin_amdgcn_permlane32_swap"],
  feature="permlane32-swap">;

def : Builtins<"gfx1010..gfx1251 gfx10-1-generic..gfx12-generic", [
  "__builtin_amdgcn_mov_dpp8", "__builtin_amdgcn_permlane16",
  "__builtin_amdgcn_permlanex16", "__builtin_amdgcn_s_ttracedata_imm"]>;

def : Builtins<"gfx1010..gfx1251 gfx10-1-generic..gfx12-generic", [
  "__builtin_amdgcn_ballot_w32", "__builtin_amdgcn_inverse_ballot_w32"],
  wave32="gfx1010..gfx1201 gfx10-1-generic..gfx12-generic">;

def : Builtins<"gfx1013..gfx1201 gfx10-3-generic..gfx12-generic", [
  "__builtin_amdgcn_image_bvh_intersect_ray",
  "__builtin_amdgcn_image_bvh_intersect_ray_h",
  "__builtin_amdgcn_image_bvh_intersect_ray_l",
  "__builtin_amdgcn_image_bvh_intersect_ray_lh"],
  frontend_only="gfx1010..gfx1012 gfx1250 gfx1251 gfx10-1-generic">;

def : Builtins<"gfx1100..gfx1251 gfx11-generic gfx12-generic", [
  "__builtin_amdgcn_permlane64", "__builtin_amdgcn_s_sendmsg_rtn",
  "__builtin_amdgcn_s_sendmsg_rtnl"]>;

def : Builtins<"gfx1100..gfx1251 gfx11-generic gfx12-generic", [
  "__builtin_amdgcn_sudot4", "__builtin_amdgcn_sudot8"],
  feature="dot8-insts">;

def : Builtins<"gfx1100..gfx1201 gfx11-generic gfx12-generic", [
  "__builtin_amdgcn_fdot2_bf16_bf16", "__builtin_amdgcn_fdot2_f16_f16"],
  feature="dot9-insts">;

def : Builtins<"gfx1100..gfx1201 gfx11-generic gfx12-generic", [
  "__builtin_amdgcn_ds_bvh_stack_push4_pop1_rtn",
  "__builtin_amdgcn_ds_bvh_stack_rtn",
  "__builtin_amdgcn_s_wait_event_export_ready"],
  frontend_only="gfx1250 gfx1251">;

def : Builtins<"gfx1100..gfx1153 gfx11-generic", [
  "__builtin_amdgcn_wmma_bf16_16x16x16_bf16_tied_w32",
  "__builtin_amdgcn_wmma_bf16_16x16x16_bf16_w32",
  "__builtin_amdgcn_wmma_f16_16x16x16_f16_tied_w32",
  "__builtin_amdgcn_wmma_f16_16x16x16_f16_w32",
  "__builtin_amdgcn_wmma_f32_16x16x16_bf16_w32",
  "__builtin_amdgcn_wmma_f32_16x16x16_f16_w32",
  "__builtin_amdgcn_wmma_i32_16x16x16_iu4_w32",
  "__builtin_amdgcn_wmma_i32_16x16x16_iu8_w32"],
  wave32="all",
  frontend_only="gfx1200..gfx1251 gfx12-generic">;

def : Builtins<"gfx1100..gfx1153 gfx11-generic", [
  "__builtin_amdgcn_wmma_bf16_16x16x16_bf16_tied_w64",
  "__builtin_amdgcn_wmma_bf16_16x16x16_bf16_w64",
  "__builtin_amdgcn_wmma_f16_16x16x16_f16_tied_w64",
  "__builtin_amdgcn_wmma_f16_16x16x16_f16_w64",
  "__builtin_amdgcn_wmma_f32_16x16x16_bf16_w64",
  "__builtin_amdgcn_wmma_f32_16x16x16_f16_w64",
  "__builtin_amdgcn_wmma_i32_16x16x16_iu4_w64",
  "__builtin_amdgcn_wmma_i32_16x16x16_iu8_w64"],
  wave64="all",
  frontend_only="gfx1200 gfx1201 gfx12-generic">;

def : Builtins<"gfx1200..gfx1251 gfx12-generic", [
  "__builtin_amdgcn_ds_bpermute_fi_b32", "__builtin_amdgcn_permlane16_var",
  "__builtin_amdgcn_permlanex16_var", "__builtin_amdgcn_s_barrier_init",
  "__builtin_amdgcn_s_barrier_join", "__builtin_amdgcn_s_barrier_leave",
  "__builtin_amdgcn_s_barrier_signal",
  "__builtin_amdgcn_s_barrier_signal_isfirst",
  "__builtin_amdgcn_s_barrier_signal_var", "__builtin_amdgcn_s_barrier_wait",
  "__builtin_amdgcn_s_buffer_prefetch_data",
  "__builtin_amdgcn_s_get_barrier_state",
  "__builtin_amdgcn_s_get_named_barrier_state",
  "__builtin_amdgcn_s_prefetch_data", "__builtin_amdgcn_s_sleep_var"]>;

def : Builtins<"gfx1200..gfx1251 gfx12-generic", [
  "__builtin_amdgcn_global_load_tr_b128_v8bf16",
  "__builtin_amdgcn_global_load_tr_b128_v8f16",
  "__builtin_amdgcn_global_load_tr_b128_v8i16",
  "__builtin_amdgcn_global_load_tr_b64_v2i32"],
  wave32="gfx1200 gfx1201 gfx12-generic">;

def : Builtins<"gfx1200 gfx1201 gfx12-generic", [
  "__builtin_amdgcn_dot4_f32_bf8_bf8", "__builtin_amdgcn_dot4_f32_bf8_fp8",
  "__builtin_amdgcn_dot4_f32_fp8_bf8", "__builtin_amdgcn_dot4_f32_fp8_fp8"],
  feature="dot11-insts">;

def : Builtins<"gfx1200 gfx1201 gfx12-generic", [
  "__builtin_amdgcn_ds_bvh_stack_push8_pop1_rtn",
  "__builtin_amdgcn_ds_bvh_stack_push8_pop2_rtn",
  "__builtin_amdgcn_image_bvh8_intersect_ray",
  "__builtin_amdgcn_image_bvh_dual_intersect_ray"],
  frontend_only="gfx1250 gfx1251">;

def : Builtins<"gfx1200 gfx1201 gfx12-generic", [
  "__builtin_amdgcn_swmmac_bf16_16x16x32_bf16_w32",
  "__builtin_amdgcn_swmmac_f16_16x16x32_f16_w32",
  "__builtin_amdgcn_swmmac_f32_16x16x32_bf16_w32",
  "__builtin_amdgcn_swmmac_f32_16x16x32_bf8_bf8_w32",
  "__builtin_amdgcn_swmmac_f32_16x16x32_bf8_fp8_w32",
  "__builtin_amdgcn_swmmac_f32_16x16x32_f16_w32",
  "__builtin_amdgcn_swmmac_f32_16x16x32_fp8_bf8_w32",
  "__builtin_amdgcn_swmmac_f32_16x16x32_fp8_fp8_w32",
  "__builtin_amdgcn_swmmac_i32_16x16x32_iu4_w32",
  "__builtin_amdgcn_swmmac_i32_16x16x32_iu8_w32",
  "__builtin_amdgcn_swmmac_i32_16x16x64_iu4_w32",
  "__builtin_amdgcn_wmma_bf16_16x16x16_bf16_w32_gfx12",
  "__builtin_amdgcn_wmma_f16_16x16x16_f16_w32_gfx12",
  "__builtin_amdgcn_wmma_f32_16x16x16_bf16_w32_gfx12",
  "__builtin_amdgcn_wmma_f32_16x16x16_bf8_bf8_w32_gfx12",
  "__builtin_amdgcn_wmma_f32_16x16x16_bf8_fp8_w32_gfx12",
  "__builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12",
  "__builtin_amdgcn_wmma_f32_16x16x16_fp8_bf8_w32_gfx12",
  "__builtin_amdgcn_wmma_f32_16x16x16_fp8_fp8_w32_gfx12",
  "__builtin_amdgcn_wmma_i32_16x16x16_iu4_w32_gfx12",
  "__builtin_amdgcn_wmma_i32_16x16x16_iu8_w32_gfx12",
  "__builtin_amdgcn_wmma_i32_16x16x32_iu4_w32_gfx12"],
  wave32="all",
  frontend_only="gfx1250 gfx1251">;

def : Builtins<"gfx1200 gfx1201 gfx12-generic", [
  "__builtin_amdgcn_global_load_tr_b128_v4bf16",
  "__builtin_amdgcn_global_load_tr_b128_v4f16",
  "__builtin_amdgcn_global_load_tr_b128_v4i16",
  "__builtin_amdgcn_global_load_tr_b64_i32",
  "__builtin_amdgcn_swmmac_bf16_16x16x32_bf16_w64",
  "__builtin_amdgcn_swmmac_f16_16x16x32_f16_w64",
  "__builtin_amdgcn_swmmac_f32_16x16x32_bf16_w64",
  "__builtin_amdgcn_swmmac_f32_16x16x32_bf8_bf8_w64",
  "__builtin_amdgcn_swmmac_f32_16x16x32_bf8_fp8_w64",
  "__builtin_amdgcn_swmmac_f32_16x16x32_f16_w64",
  "__builtin_amdgcn_swmmac_f32_16x16x32_fp8_bf8_w64",
  "__builtin_amdgcn_swmmac_f32_16x16x32_fp8_fp8_w64",
  "__builtin_amdgcn_swmmac_i32_16x16x32_iu4_w64",
  "__builtin_amdgcn_swmmac_i32_16x16x32_iu8_w64",
  "__builtin_amdgcn_swmmac_i32_16x16x64_iu4_w64",
  "__builtin_amdgcn_wmma_bf16_16x16x16_bf16_w64_gfx12",
  "__builtin_amdgcn_wmma_f16_16x16x16_f16_w64_gfx12",
  "__builtin_amdgcn_wmma_f32_16x16x16_bf16_w64_gfx12",
  "__builtin_amdgcn_wmma_f32_16x16x16_bf8_bf8_w64_gfx12",
  "__builtin_amdgcn_wmma_f32_16x16x16_bf8_fp8_w64_gfx12",
  "__builtin_amdgcn_wmma_f32_16x16x16_f16_w64_gfx12",
  "__builtin_amdgcn_wmma_f32_16x16x16_fp8_bf8_w64_gfx12",
  "__builtin_amdgcn_wmma_f32_16x16x16_fp8_fp8_w64_gfx12",
  "__builtin_amdgcn_wmma_i32_16x16x16_iu4_w64_gfx12",
  "__builtin_amdgcn_wmma_i32_16x16x16_iu8_w64_gfx12",
  "__builtin_amdgcn_wmma_i32_16x16x32_iu4_w64_gfx12"],
  wave64="all">;

def : Builtins<"gfx1250 gfx1251", [
  "__builtin_amdgcn_cluster_id_x", "__builtin_amdgcn_cluster_id_y",
  "__builtin_amdgcn_cluster_id_z",
  "__builtin_amdgcn_cluster_workgroup_flat_id",
  "__builtin_amdgcn_cluster_workgroup_id_x",
  "__builtin_amdgcn_cluster_workgroup_id_y",
  "__builtin_amdgcn_cluster_workgroup_id_z",
  "__builtin_amdgcn_cluster_workgroup_max_flat_id",
  "__builtin_amdgcn_cluster_workgroup_max_id_x",
  "__builtin_amdgcn_cluster_workgroup_max_id_y",
  "__builtin_amdgcn_cluster_workgroup_max_id_z",
  "__builtin_amdgcn_cooperative_atomic_load_16x8B",
  "__builtin_amdgcn_cooperative_atomic_load_32x4B",
  "__builtin_amdgcn_cooperative_atomic_load_8x16B",
  "__builtin_amdgcn_cooperative_atomic_store_16x8B",
  "__builtin_amdgcn_cooperative_atomic_store_32x4B",
  "__builtin_amdgcn_cooperative_atomic_store_8x16B",
  "__builtin_amdgcn_cvt_f16_bf8", "__builtin_amdgcn_cvt_f16_fp8",
  "__builtin_amdgcn_cvt_pk_bf8_f16", "__builtin_amdgcn_cvt_pk_f16_bf8",
  "__builtin_amdgcn_cvt_pk_f16_fp8", "__builtin_amdgcn_cvt_pk_fp8_f16",
  "__builtin_amdgcn_cvt_scale_pk16_bf16_bf6",
  "__builtin_amdgcn_cvt_scale_pk16_bf16_fp6",
  "__builtin_amdgcn_cvt_scale_pk16_f16_bf6",
  "__builtin_amdgcn_cvt_scale_pk16_f16_fp6",
  "__builtin_amdgcn_cvt_scale_pk16_f32_bf6",
  "__builtin_amdgcn_cvt_scale_pk16_f32_fp6",
  "__builtin_amdgcn_cvt_scale_pk8_bf16_bf8",
  "__builtin_amdgcn_cvt_scale_pk8_bf16_fp4",
  "__builtin_amdgcn_cvt_scale_pk8_bf16_fp8",
  "__builtin_amdgcn_cvt_scale_pk8_f16_bf8",
  "__builtin_amdgcn_cvt_scale_pk8_f16_fp4",
  "__builtin_amdgcn_cvt_scale_pk8_f16_fp8",
  "__builtin_amdgcn_cvt_scale_pk8_f32_bf8",
  "__builtin_amdgcn_cvt_scale_pk8_f32_fp4",
  "__builtin_amdgcn_cvt_scale_pk8_f32_fp8",
  "__builtin_amdgcn_cvt_scalef32_pk16_bf6_bf16",
  "__builtin_amdgcn_cvt_scalef32_pk16_bf6_f16",
  "__builtin_amdgcn_cvt_scalef32_pk16_bf6_f32",
  "__builtin_amdgcn_cvt_scalef32_pk16_fp6_bf16",
  "__builtin_amdgcn_cvt_scalef32_pk16_fp6_f16",
  "__builtin_amdgcn_cvt_scalef32_pk16_fp6_f32",
  "__builtin_amdgcn_cvt_scalef32_pk8_bf8_bf16",
  "__builtin_amdgcn_cvt_scalef32_pk8_bf8_f16",
  "__builtin_amdgcn_cvt_scalef32_pk8_bf8_f32",
  "__builtin_amdgcn_cvt_scalef32_pk8_fp4_bf16",
  "__builtin_amdgcn_cvt_scalef32_pk8_fp4_f16",
  "__builtin_amdgcn_cvt_scalef32_pk8_fp4_f32",
  "__builtin_amdgcn_cvt_scalef32_pk8_fp8_bf16",
  "__builtin_amdgcn_cvt_scalef32_pk8_fp8_f16",
  "__builtin_amdgcn_cvt_scalef32_pk8_fp8_f32",
  "__builtin_amdgcn_cvt_scalef32_sr_pk16_bf6_bf16",
  "__builtin_amdgcn_cvt_scalef32_sr_pk16_bf6_f16",
  "__builtin_amdgcn_cvt_scalef32_sr_pk16_bf6_f32",
  "__builtin_amdgcn_cvt_scalef32_sr_pk16_fp6_bf16",
  "__builtin_amdgcn_cvt_scalef32_sr_pk16_fp6_f16",
  "__builtin_amdgcn_cvt_scalef32_sr_pk16_fp6_f32",
  "__builtin_amdgcn_cvt_scalef32_sr_pk8_bf8_bf16",
  "__builtin_amdgcn_cvt_scalef32_sr_pk8_bf8_f16",
  "__builtin_amdgcn_cvt_scalef32_sr_pk8_bf8_f32",
  "__builtin_amdgcn_cvt_scalef32_sr_pk8_fp4_bf16",
  "__builtin_amdgcn_cvt_scalef32_sr_pk8_fp4_f16",
  "__builtin_amdgcn_cvt_scalef32_sr_pk8_fp4_f32",
  "__builtin_amdgcn_cvt_scalef32_sr_pk8_fp8_bf16",
  "__builtin_amdgcn_cvt_scalef32_sr_pk8_fp8_f16",
  "__builtin_amdgcn_cvt_scalef32_sr_pk8_fp8_f32",
  "__builtin_amdgcn_cvt_sr_bf8_f16", "__builtin_amdgcn_cvt_sr_fp8_f16",
  "__builtin_amdgcn_cvt_sr_pk_bf16_f32",
  "__builtin_amdgcn_cvt_sr_pk_f16_f32",
  "__builtin_amdgcn_ds_atomic_async_barrier_arrive_b64",
  "__builtin_amdgcn_ds_atomic_barrier_arrive_rtn_b64",
  "__builtin_amdgcn_ds_load_tr16_b128_v8bf16",
  "__builtin_amdgcn_ds_load_tr16_b128_v8f16",
  "__builtin_amdgcn_ds_load_tr16_b128_v8i16",
  "__builtin_amdgcn_ds_load_tr8_b64_v2i32",
  "__builtin_amdgcn_flat_load_monitor_b128",
  "__builtin_amdgcn_flat_load_monitor_b32",
  "__builtin_amdgcn_flat_load_monitor_b64",
  "__builtin_amdgcn_global_load_async_to_lds_b128",
  "__builtin_amdgcn_global_load_async_to_lds_b32",
  "__builtin_amdgcn_global_load_async_to_lds_b64",
  "__builtin_amdgcn_global_load_async_to_lds_b8",
  "__builtin_amdgcn_global_load_monitor_b128",
  "__builtin_amdgcn_global_load_monitor_b32",
  "__builtin_amdgcn_global_load_monitor_b64",
  "__builtin_amdgcn_global_load_tr16_b128_v8bf16",
  "__builtin_amdgcn_global_load_tr16_b128_v8f16",
  "__builtin_amdgcn_global_load_tr16_b128_v8i16",
  "__builtin_amdgcn_global_load_tr8_b64_v2i32",
  "__builtin_amdgcn_global_store_async_from_lds_b128",
  "__builtin_amdgcn_global_store_async_from_lds_b32",
  "__builtin_amdgcn_global_store_async_from_lds_b64",
  "__builtin_amdgcn_global_store_async_from_lds_b8",
  "__builtin_amdgcn_permlane_bcast", "__builtin_amdgcn_permlane_down",
  "__builtin_amdgcn_permlane_idx_gen", "__builtin_amdgcn_permlane_up",
  "__builtin_amdgcn_permlane_xor", "__builtin_amdgcn_s_cluster_barrier",
  "__builtin_amdgcn_s_monitor_sleep", "__builtin_amdgcn_s_wait_asynccnt",
  "__builtin_amdgcn_s_wait_tensorcnt", "__builtin_amdgcn_sat_pk4_i4_i8",
  "__builtin_amdgcn_sat_pk4_u4_u8",
  "__builtin_amdgcn_swmmac_bf16_16x16x64_bf16",
  "__builtin_amdgcn_swmmac_bf16f32_16x16x64_bf16",
  "__builtin_amdgcn_swmmac_f16_16x16x128_bf8_bf8",
  "__builtin_amdgcn_swmmac_f16_16x16x128_bf8_fp8",
  "__builtin_amdgcn_swmmac_f16_16x16x128_fp8_bf8",
  "__builtin_amdgcn_swmmac_f16_16x16x128_fp8_fp8",
  "__builtin_amdgcn_swmmac_f16_16x16x64_f16",
  "__builtin_amdgcn_swmmac_f32_16x16x128_bf8_bf8",
  "__builtin_amdgcn_swmmac_f32_16x16x128_bf8_fp8",
  "__builtin_amdgcn_swmmac_f32_16x16x128_fp8_bf8",
  "__builtin_amdgcn_swmmac_f32_16x16x128_fp8_fp8",
  "__builtin_amdgcn_swmmac_f32_16x16x64_bf16",
  "__builtin_amdgcn_swmmac_f32_16x16x64_f16",
  "__builtin_amdgcn_swmmac_i32_16x16x128_iu8",
  "__builtin_amdgcn_tensor_load_to_lds",
  "__builtin_amdgcn_tensor_load_to_lds_d2",
  "__builtin_amdgcn_tensor_store_from_lds",
  "__builtin_amdgcn_tensor_store_from_lds_d2",
  "__builtin_amdgcn_wmma_bf16_16x16x32_bf16",
  "__builtin_amdgcn_wmma_bf16f32_16x16x32_bf16",
  "__builtin_amdgcn_wmma_f16_16x16x128_bf8_bf8",
  "__builtin_amdgcn_wmma_f16_16x16x128_bf8_fp8",
  "__builtin_amdgcn_wmma_f16_16x16x128_fp8_bf8",
  "__builtin_amdgcn_wmma_f16_16x16x128_fp8_fp8",
  "__builtin_amdgcn_wmma_f16_16x16x32_f16",
  "__builtin_amdgcn_wmma_f16_16x16x64_bf8_bf8",
  "__builtin_amdgcn_wmma_f16_16x16x64_bf8_fp8",
  "__builtin_amdgcn_wmma_f16_16x16x64_fp8_bf8",
  "__builtin_amdgcn_wmma_f16_16x16x64_fp8_fp8",
  "__builtin_amdgcn_wmma_f32_16x16x128_bf8_bf8",
  "__builtin_amdgcn_wmma_f32_16x16x128_bf8_fp8",
  "__builtin_amdgcn_wmma_f32_16x16x128_f8f6f4",
  "__builtin_amdgcn_wmma_f32_16x16x128_fp8_bf8",
  "__builtin_amdgcn_wmma_f32_16x16x128_fp8_fp8",
  "__builtin_amdgcn_wmma_f32_16x16x32_bf16",
  "__builtin_amdgcn_wmma_f32_16x16x32_f16",
  "__builtin_amdgcn_wmma_f32_16x16x4_f32",
  "__builtin_amdgcn_wmma_f32_16x16x64_bf8_bf8",
  "__builtin_amdgcn_wmma_f32_16x16x64_bf8_fp8",
  "__builtin_amdgcn_wmma_f32_16x16x64_fp8_bf8",
  "__builtin_amdgcn_wmma_f32_16x16x64_fp8_fp8",
  "__builtin_amdgcn_wmma_f32_32x16x128_f4",
  "__builtin_amdgcn_wmma_i32_16x16x64_iu8",
  "__builtin_amdgcn_wmma_scale16_f32_16x16x128_f8f6f4",
  "__builtin_amdgcn_wmma_scale16_f32_32x16x128_f4",
  "__builtin_amdgcn_wmma_scale_f32_16x16x128_f8f6f4",
  "__builtin_amdgcn_wmma_scale_f32_32x16x128_f4"]>;

def : Builtins<"gfx1250 gfx1251", [
  "__builtin_amdgcn_add_max_i32", "__builtin_amdgcn_add_max_u32",
  "__builtin_amdgcn_add_min_i32", "__builtin_amdgcn_add_min_u32"],
  feature="add-min-max-insts">;

def : Builtins<"gfx1250 gfx1251", [
  "__builtin_amdgcn_cos_bf16", "__builtin_amdgcn_exp2_bf16",
  "__builtin_amdgcn_log_bf16", "__builtin_amdgcn_rcp_bf16",
  "__builtin_amdgcn_rsq_bf16", "__builtin_amdgcn_sin_bf16",
  "__builtin_amdgcn_sqrt_bf16", "__builtin_amdgcn_tanh_bf16"],
  feature="bf16-trans-insts">;

def : Builtins<"gfx1250 gfx1251", [
  "__builtin_amdgcn_cvt_f32_fp8_e5m3",
  "__builtin_amdgcn_cvt_pk_fp8_f32_e5m3",
  "__builtin_amdgcn_cvt_sr_fp8_f32_e5m3"],
  feature="fp8e5m3-insts">;

def : Builtins<"gfx1250 gfx1251", [
  "__builtin_amdgcn_cluster_load_async_to_lds_b128",
  "__builtin_amdgcn_cluster_load_async_to_lds_b32",
  "__builtin_amdgcn_cluster_load_async_to_lds_b64",
  "__builtin_amdgcn_cluster_load_async_to_lds_b8",
  "__builtin_amdgcn_cluster_load_b128", "__builtin_amdgcn_cluster_load_b32",
  "__builtin_amdgcn_cluster_load_b64"],
  feature="mcast-load-insts">;

def : Builtins<"gfx1250 gfx1251", [
  "__builtin_amdgcn_pk_add_max_i16", "__builtin_amdgcn_pk_add_max_u16",
  "__builtin_amdgcn_pk_add_min_i16", "__builtin_amdgcn_pk_add_min_u16"],
  feature="pk-add-min-max-insts">;

def : Builtins<"gfx1250 gfx1251", [
  "__builtin_amdgcn_s_wakeup_barrier"],
  feature="s-wakeup-barrier-inst">;

def : Builtins<"gfx1250 gfx1251", [
  "__builtin_amdgcn_s_setprio_inc_wg"],
  feature="setprio-inc-wg-inst">;

def : Builtins<"gfx1250 gfx1251", [
  "__builtin_amdgcn_tanhf", "__builtin_amdgcn_tanhh"],
  feature="tanh-insts">;

def : Builtins<"gfx1250 gfx1251", [
  "__builtin_amdgcn_perm_pk16_b4_u4", "__builtin_amdgcn_perm_pk16_b6_u4",
  "__builtin_amdgcn_perm_pk16_b8_u4"],
  feature="tensor-cvt-lut-insts">;

def : Builtins<"gfx1250 gfx1251", [
  "__builtin_amdgcn_ds_load_tr4_b64_v2i32",
  "__builtin_amdgcn_ds_load_tr6_b96_v3i32",
  "__builtin_amdgcn_global_load_tr4_b64_v2i32",
  "__builtin_amdgcn_global_load_tr6_b96_v3i32"],
  feature="transpose-load-f4f6-insts">;

def : Builtins<"gfx1250 gfx1251", [
  "__builtin_amdgcn_flat_prefetch", "__builtin_amdgcn_global_prefetch"],
  feature="vmem-pref-insts">;

def : Builtins<"", [
  "__builtin_amdgcn_image_gather4_lz_2d_v4f32_f32",
  "__builtin_amdgcn_image_sample_d_1d_v4f16_f32",
  "__builtin_amdgcn_image_sample_d_1d_v4f32_f32",
  "__builtin_amdgcn_image_sample_d_1darray_v4f16_f32",
  "__builtin_amdgcn_image_sample_d_1darray_v4f32_f32",
  "__builtin_amdgcn_image_sample_d_2d_f32_f32",
  "__builtin_amdgcn_image_sample_d_2d_v4f16_f32",
  "__builtin_amdgcn_image_sample_d_2d_v4f32_f32",
  "__builtin_amdgcn_image_sample_d_2darray_f32_f32",
  "__builtin_amdgcn_image_sample_d_2darray_v4f16_f32",
  "__builtin_amdgcn_image_sample_d_2darray_v4f32_f32",
  "__builtin_amdgcn_image_sample_d_3d_v4f16_f32",
  "__builtin_amdgcn_image_sample_d_3d_v4f32_f32",
  "__builtin_amdgcn_image_sample_l_1d_v4f16_f32",
  "__builtin_amdgcn_image_sample_l_1d_v4f32_f32",
  "__builtin_amdgcn_image_sample_l_1darray_v4f16_f32",
  "__builtin_amdgcn_image_sample_l_1darray_v4f32_f32",
  "__builtin_amdgcn_image_sample_l_2d_f32_f32",
  "__builtin_amdgcn_image_sample_l_2d_v4f16_f32",
  "__builtin_amdgcn_image_sample_l_2d_v4f32_f32",
  "__builtin_amdgcn_image_sample_l_2darray_f32_f32",
  "__builtin_amdgcn_image_sample_l_2darray_v4f16_f32",
  "__builtin_amdgcn_image_sample_l_2darray_v4f32_f32",
  "__builtin_amdgcn_image_sample_l_3d_v4f16_f32",
  "__builtin_amdgcn_image_sample_l_3d_v4f32_f32",
  "__builtin_amdgcn_image_sample_l_cube_v4f16_f32",
  "__builtin_amdgcn_image_sample_l_cube_v4f32_f32",
  "__builtin_amdgcn_image_sample_lz_1d_v4f16_f32",
  "__builtin_amdgcn_image_sample_lz_1d_v4f32_f32",
  "__builtin_amdgcn_image_sample_lz_1darray_v4f16_f32",
  "__builtin_amdgcn_image_sample_lz_1darray_v4f32_f32",
  "__builtin_amdgcn_image_sample_lz_2d_f32_f32",
  "__builtin_amdgcn_image_sample_lz_2d_v4f16_f32",
  "__builtin_amdgcn_image_sample_lz_2d_v4f32_f32",
  "__builtin_amdgcn_image_sample_lz_2darray_f32_f32",
  "__builtin_amdgcn_image_sample_lz_2darray_v4f16_f32",
  "__builtin_amdgcn_image_sample_lz_2darray_v4f32_f32",
  "__builtin_amdgcn_image_sample_lz_3d_v4f16_f32",
  "__builtin_amdgcn_image_sample_lz_3d_v4f32_f32",
  "__builtin_amdgcn_image_sample_lz_cube_v4f16_f32",
  "__builtin_amdgcn_image_sample_lz_cube_v4f32_f32"]>;

def : Builtins<"", [
  "__builtin_amdgcn_trig_preopf"],
  frontend_only="gfx600..gfx1251 gfx9-generic..gfx12-generic">;

def : Builtins<"", [
  "__builtin_amdgcn_fdot2c_f32_bf16"],
  frontend_only="gfx950">;
