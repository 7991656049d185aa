// Written by `./dev instructions`. ../Schema.td explains the records.

def : Mnemonics<"gfx600..gfx1251 gfx9-generic..gfx12-generic", [
  "buffer_atomic_add", "buffer_atomic_add_x2", "buffer_atomic_and",
  "buffer_atomic_and_x2", "buffer_atomic_cmpswap",
  "buffer_atomic_cmpswap_x2", "buffer_atomic_dec", "buffer_atomic_dec_x2",
  "buffer_atomic_inc", "buffer_atomic_inc_x2", "buffer_atomic_or",
  "buffer_atomic_or_x2", "buffer_atomic_smax", "buffer_atomic_smax_x2",
  "buffer_atomic_smin", "buffer_atomic_smin_x2", "buffer_atomic_sub",
  "buffer_atomic_sub_x2", "buffer_atomic_swap", "buffer_atomic_swap_x2",
  "buffer_atomic_umax", "buffer_atomic_umax_x2", "buffer_atomic_umin",
  "buffer_atomic_umin_x2", "buffer_atomic_xor", "buffer_atomic_xor_x2",
  "buffer_load_dword", "buffer_load_dwordx2", "buffer_load_dwordx3",
  "buffer_load_dwordx4", "buffer_load_sbyte", "buffer_load_sshort",
  "buffer_load_ubyte", "buffer_load_ushort", "buffer_store_byte",
  "buffer_store_dword", "buffer_store_dwordx2", "buffer_store_dwordx3",
  "buffer_store_dwordx4", "buffer_store_short", "ds_add_rtn_u32",
  "ds_add_rtn_u64", "ds_add_u32", "ds_add_u64", "ds_and_b32", "ds_and_b64",
  "ds_and_rtn_b32", "ds_and_rtn_b64", "ds_append", "ds_consume",
  "ds_dec_rtn_u32", "ds_dec_rtn_u64", "ds_dec_u32", "ds_dec_u64",
  "ds_inc_rtn_u32", "ds_inc_rtn_u64", "ds_inc_u32", "ds_inc_u64",
  "ds_max_f32", "ds_max_f64", "ds_max_i32", "ds_max_i64", "ds_max_rtn_f32",
  "ds_max_rtn_f64", "ds_max_rtn_i32", "ds_max_rtn_i64", "ds_max_rtn_u32",
  "ds_max_rtn_u64", "ds_max_u32", "ds_max_u64", "ds_min_f32", "ds_min_f64",
  "ds_min_i32", "ds_min_i64", "ds_min_rtn_f32", "ds_min_rtn_f64",
  "ds_min_rtn_i32", "ds_min_rtn_i64", "ds_min_rtn_u32", "ds_min_rtn_u64",
  "ds_min_u32", "ds_min_u64", "ds_mskor_b32", "ds_mskor_b64",
  "ds_mskor_rtn_b32", "ds_mskor_rtn_b64", "ds_or_b32", "ds_or_b64",
  "ds_or_rtn_b32", "ds_or_rtn_b64", "ds_read2_b32", "ds_read2_b64",
  "ds_read2st64_b32", "ds_read2st64_b64", "ds_read_b32", "ds_read_b64",
  "ds_read_i16", "ds_read_i8", "ds_read_u16", "ds_read_u8",
  "ds_rsub_rtn_u32", "ds_rsub_rtn_u64", "ds_rsub_u32", "ds_rsub_u64",
  "ds_sub_rtn_u32", "ds_sub_rtn_u64", "ds_sub_u32", "ds_sub_u64",
  "ds_swizzle_b32", "ds_write2_b32", "ds_write2_b64", "ds_write2st64_b32",
  "ds_write2st64_b64", "ds_write_b16", "ds_write_b32", "ds_write_b64",
  "ds_write_b8", "ds_wrxchg2_rtn_b32", "ds_wrxchg2_rtn_b64",
  "ds_wrxchg2st64_rtn_b32", "ds_wrxchg2st64_rtn_b64", "ds_wrxchg_rtn_b32",
  "ds_wrxchg_rtn_b64", "ds_xor_b32", "ds_xor_b64", "ds_xor_rtn_b32",
  "ds_xor_rtn_b64", "s_abs_i32", "s_absdiff_i32", "s_add_i32", "s_add_u32",
  "s_addc_u32", "s_addk_i32", "s_and_b32", "s_and_b64", "s_and_saveexec_b64",
  "s_andn2_b32", "s_andn2_b64", "s_andn2_saveexec_b64", "s_ashr_i32",
  "s_ashr_i64", "s_bcnt0_i32_b32", "s_bcnt0_i32_b64", "s_bcnt1_i32_b32",
  "s_bcnt1_i32_b64", "s_bfe_i32", "s_bfe_i64", "s_bfe_u32", "s_bfe_u64",
  "s_bfm_b32", "s_bfm_b64", "s_bitcmp0_b32", "s_bitcmp0_b64",
  "s_bitcmp1_b32", "s_bitcmp1_b64", "s_bitset0_b32", "s_bitset0_b64",
  "s_bitset1_b32", "s_bitset1_b64", "s_branch", "s_brev_b32", "s_brev_b64",
  "s_buffer_load_dword", "s_buffer_load_dwordx16", "s_buffer_load_dwordx2",
  "s_buffer_load_dwordx4", "s_buffer_load_dwordx8", "s_cbranch_execnz",
  "s_cbranch_execz", "s_cbranch_scc0", "s_cbranch_scc1", "s_cbranch_vccnz",
  "s_cbranch_vccz", "s_cmov_b32", "s_cmov_b64", "s_cmovk_i32",
  "s_cmp_eq_i32", "s_cmp_eq_u32", "s_cmp_ge_i32", "s_cmp_ge_u32",
  "s_cmp_gt_i32", "s_cmp_gt_u32", "s_cmp_le_i32", "s_cmp_le_u32",
  "s_cmp_lg_i32", "s_cmp_lg_u32", "s_cmp_lt_i32", "s_cmp_lt_u32",
  "s_cselect_b32", "s_cselect_b64", "s_dcache_inv", "s_decperflevel",
  "s_endpgm", "s_ff1_i32_b32", "s_ff1_i32_b64", "s_flbit_i32",
  "s_flbit_i32_b32", "s_flbit_i32_b64", "s_flbit_i32_i64", "s_getpc_b64",
  "s_getreg_b32", "s_icache_inv", "s_incperflevel", "s_load_dword",
  "s_load_dwordx16", "s_load_dwordx2", "s_load_dwordx4", "s_load_dwordx8",
  "s_lshl_b32", "s_lshl_b64", "s_lshr_b32", "s_lshr_b64", "s_max_i32",
  "s_max_u32", "s_min_i32", "s_min_u32", "s_mov_b32", "s_mov_b64",
  "s_movk_i32", "s_movreld_b32", "s_movreld_b64", "s_movrels_b32",
  "s_movrels_b64", "s_mul_i32", "s_mulk_i32", "s_nand_b32", "s_nand_b64",
  "s_nand_saveexec_b64", "s_nop", "s_nor_b32", "s_nor_b64",
  "s_nor_saveexec_b64", "s_not_b32", "s_not_b64", "s_or_b32", "s_or_b64",
  "s_or_saveexec_b64", "s_orn2_b32", "s_orn2_b64", "s_orn2_saveexec_b64",
  "s_quadmask_b32", "s_quadmask_b64", "s_rfe_b64", "s_sendmsg",
  "s_sendmsghalt", "s_sethalt", "s_setpc_b64", "s_setprio", "s_setreg_b32",
  "s_setreg_imm32_b32", "s_sext_i32_i16", "s_sext_i32_i8", "s_sleep",
  "s_sub_i32", "s_sub_u32", "s_subb_u32", "s_swappc_b64", "s_trap",
  "s_ttracedata", "s_wqm_b32", "s_wqm_b64", "s_xnor_b32", "s_xnor_b64",
  "s_xnor_saveexec_b64", "s_xor_b32", "s_xor_b64", "s_xor_saveexec_b64"]>;

def : Mnemonics<"gfx600..gfx1251 gfx9-generic..gfx12-generic", [
  "v_readfirstlane_b32", "v_readlane_b32", "v_writelane_b32"],
  e32="all">;

def : Mnemonics<"gfx600..gfx1251 gfx9-generic..gfx12-generic", [
  "v_cmp_class_f64", "v_cmp_eq_f64", "v_cmp_eq_i64", "v_cmp_eq_u64",
  "v_cmp_ge_f64", "v_cmp_ge_i64", "v_cmp_ge_u64", "v_cmp_gt_f64",
  "v_cmp_gt_i64", "v_cmp_gt_u64", "v_cmp_le_f64", "v_cmp_le_i64",
  "v_cmp_le_u64", "v_cmp_lg_f64", "v_cmp_lt_f64", "v_cmp_lt_i64",
  "v_cmp_lt_u64", "v_cmp_ne_i64", "v_cmp_ne_u64", "v_cmp_neq_f64",
  "v_cmp_nge_f64", "v_cmp_ngt_f64", "v_cmp_nle_f64", "v_cmp_nlg_f64",
  "v_cmp_nlt_f64", "v_cmp_o_f64", "v_cmp_u_f64", "v_cmpx_class_f64",
  "v_cmpx_eq_f64", "v_cmpx_eq_i64", "v_cmpx_eq_u64", "v_cmpx_ge_f64",
  "v_cmpx_ge_i64", "v_cmpx_ge_u64", "v_cmpx_gt_f64", "v_cmpx_gt_i64",
  "v_cmpx_gt_u64", "v_cmpx_le_f64", "v_cmpx_le_i64", "v_cmpx_le_u64",
  "v_cmpx_lg_f64", "v_cmpx_lt_f64", "v_cmpx_lt_i64", "v_cmpx_lt_u64",
  "v_cmpx_ne_i64", "v_cmpx_ne_u64", "v_cmpx_neq_f64", "v_cmpx_nge_f64",
  "v_cmpx_ngt_f64", "v_cmpx_nle_f64", "v_cmpx_nlg_f64", "v_cmpx_nlt_f64",
  "v_cmpx_o_f64", "v_cmpx_u_f64"],
  e32="all",
  e64="all">;

def : Mnemonics<"gfx600..gfx1251 gfx9-generic..gfx12-generic", [
  "v_cvt_f32_f64", "v_cvt_f64_f32", "v_cvt_f64_i32", "v_cvt_f64_u32",
  "v_cvt_i32_f64", "v_cvt_u32_f64", "v_fract_f64", "v_frexp_exp_i32_f64",
  "v_frexp_mant_f64"],
  e32="all",
  e64="all",
  dpp="gfx801..gfx950 gfx1251 gfx9-generic gfx9-4-generic",
  e64_dpp="gfx1251">;

def : Mnemonics<"gfx600..gfx1251 gfx9-generic..gfx12-generic", [
  "v_rcp_f64", "v_rsq_f64", "v_sqrt_f64"],
  e32="all",
  e64="all",
  dpp="gfx801..gfx950 gfx9-generic gfx9-4-generic">;

def : Mnemonics<"gfx600..gfx1251 gfx9-generic..gfx12-generic", [
  "v_cmp_class_f32", "v_cmp_eq_f32", "v_cmp_eq_i32", "v_cmp_eq_u32",
  "v_cmp_ge_f32", "v_cmp_ge_i32", "v_cmp_ge_u32", "v_cmp_gt_f32",
  "v_cmp_gt_i32", "v_cmp_gt_u32", "v_cmp_le_f32", "v_cmp_le_i32",
  "v_cmp_le_u32", "v_cmp_lg_f32", "v_cmp_lt_f32", "v_cmp_lt_i32",
  "v_cmp_lt_u32", "v_cmp_ne_i32", "v_cmp_ne_u32", "v_cmp_neq_f32",
  "v_cmp_nge_f32", "v_cmp_ngt_f32", "v_cmp_nle_f32", "v_cmp_nlg_f32",
  "v_cmp_nlt_f32", "v_cmp_o_f32", "v_cmp_u_f32", "v_cmpx_class_f32",
  "v_cmpx_eq_f32", "v_cmpx_eq_i32", "v_cmpx_eq_u32", "v_cmpx_ge_f32",
  "v_cmpx_ge_i32", "v_cmpx_ge_u32", "v_cmpx_gt_f32", "v_cmpx_gt_i32",
  "v_cmpx_gt_u32", "v_cmpx_le_f32", "v_cmpx_le_i32", "v_cmpx_le_u32",
  "v_cmpx_lg_f32", "v_cmpx_lt_f32", "v_cmpx_lt_i32", "v_cmpx_lt_u32",
  "v_cmpx_ne_i32", "v_cmpx_ne_u32", "v_cmpx_neq_f32", "v_cmpx_nge_f32",
  "v_cmpx_ngt_f32", "v_cmpx_nle_f32", "v_cmpx_nlg_f32", "v_cmpx_nlt_f32",
  "v_cmpx_o_f32", "v_cmpx_u_f32"],
  e32="all",
  e64="all",
  sdwa="gfx801..gfx1036 gfx9-generic..gfx10-3-generic",
  dpp="gfx1100..gfx1251 gfx11-generic gfx12-generic",
  e64_dpp="gfx1100..gfx1251 gfx11-generic gfx12-generic">;

def : Mnemonics<"gfx600..gfx1251 gfx9-generic..gfx12-generic", [
  "v_nop"],
  e32="all",
  e64="all",
  sdwa="gfx801..gfx1036 gfx9-generic..gfx10-3-generic",
  dpp="gfx801..gfx1036 gfx9-generic..gfx10-3-generic">;

def : Mnemonics<"gfx600..gfx1251 gfx9-generic..gfx12-generic", [
  "v_add_f32", "v_and_b32", "v_ashrrev_i32", "v_bfrev_b32", "v_ceil_f32",
  "v_cndmask_b32", "v_cos_f32", "v_cvt_f16_f32", "v_cvt_f32_f16",
  "v_cvt_f32_i32", "v_cvt_f32_u32", "v_cvt_f32_ubyte0", "v_cvt_f32_ubyte1",
  "v_cvt_f32_ubyte2", "v_cvt_f32_ubyte3", "v_cvt_flr_i32_f32",
  "v_cvt_i32_f32", "v_cvt_off_f32_i4", "v_cvt_rpi_i32_f32", "v_cvt_u32_f32",
  "v_exp_f32", "v_ffbh_i32", "v_ffbh_u32", "v_ffbl_b32", "v_floor_f32",
  "v_fract_f32", "v_frexp_exp_i32_f32", "v_frexp_mant_f32", "v_log_f32",
  "v_lshlrev_b32", "v_lshrrev_b32", "v_max_f32", "v_max_i32", "v_max_u32",
  "v_min_f32", "v_min_i32", "v_min_u32", "v_mov_b32", "v_mul_f32",
  "v_mul_hi_i32_i24", "v_mul_hi_u32_u24", "v_mul_i32_i24", "v_mul_u32_u24",
  "v_not_b32", "v_or_b32", "v_rcp_f32", "v_rcp_iflag_f32", "v_rndne_f32",
  "v_rsq_f32", "v_sin_f32", "v_sqrt_f32", "v_sub_f32", "v_subrev_f32",
  "v_trunc_f32", "v_xor_b32"],
  e32="all",
  e64="all",
  sdwa="gfx801..gfx1036 gfx9-generic..gfx10-3-generic",
  dpp="gfx801..gfx1251 gfx9-generic..gfx12-generic",
  e64_dpp="gfx1100..gfx1251 gfx11-generic gfx12-generic">;

def : Mnemonics<"gfx600..gfx1251 gfx9-generic..gfx12-generic", [
  "v_add_f64", "v_max_f64", "v_min_f64", "v_mul_f64"],
  e32="gfx1200..gfx1251 gfx12-generic",
  e64="all",
  dpp="gfx1251",
  e64_dpp="gfx1251">;

def : Mnemonics<"gfx600..gfx1251 gfx9-generic..gfx12-generic", [
  "v_cvt_pkrtz_f16_f32"],
  e32="gfx600..gfx705 gfx1010..gfx1251 gfx10-1-generic..gfx12-generic",
  e64="all",
  sdwa="gfx1010..gfx1036 gfx10-1-generic gfx10-3-generic",
  dpp="gfx1010..gfx1251 gfx10-1-generic..gfx12-generic",
  e64_dpp="gfx1100..gfx1251 gfx11-generic gfx12-generic">;

def : Mnemonics<"gfx600..gfx1251 gfx9-generic..gfx12-generic", [
  "v_bcnt_u32_b32", "v_bfm_b32", "v_cvt_pk_i16_i32", "v_cvt_pk_u16_u32",
  "v_ldexp_f32", "v_mbcnt_hi_u32_b32", "v_mbcnt_lo_u32_b32"],
  e32="gfx600..gfx705",
  e64="all",
  e64_dpp="gfx1100..gfx1251 gfx11-generic gfx12-generic">;

def : Mnemonics<"gfx600..gfx1251 gfx9-generic..gfx12-generic", [
  "v_cvt_pknorm_i16_f32", "v_cvt_pknorm_u16_f32"],
  e32="gfx600..gfx705",
  e64="all",
  e64_dpp="gfx1100..gfx1251 gfx11-generic gfx12-generic",
  feature="cvt-pknorm-vop2-insts">;

def : Mnemonics<"gfx600..gfx1251 gfx9-generic..gfx12-generic", [
  "v_mul_legacy_f32"],
  e32="gfx600..gfx908 gfx1010..gfx1251 gfx9-generic gfx10-1-generic..gfx12-generic",
  e64="all",
  sdwa="gfx801..gfx908 gfx1010..gfx1036 gfx9-generic gfx10-1-generic gfx10-3-generic",
  dpp="gfx801..gfx908 gfx1010..gfx1251 gfx9-generic gfx10-1-generic..gfx12-generic",
  e64_dpp="gfx1100..gfx1251 gfx11-generic gfx12-generic">;

def : Mnemonics<"gfx600..gfx1251 gfx9-generic..gfx12-generic", [
  "v_div_fixup_f32", "v_div_fmas_f32", "v_div_scale_f32",
  "v_mqsad_pk_u16_u8", "v_trig_preop_f64"],
  e64="all">;

def : Mnemonics<"gfx600..gfx1251 gfx9-generic..gfx12-generic", [
  "v_alignbit_b32", "v_alignbyte_b32", "v_bfe_i32", "v_bfe_u32", "v_bfi_b32",
  "v_cvt_pk_u8_f32", "v_fma_f32", "v_mad_i32_i24", "v_mad_u32_u24",
  "v_max3_f32", "v_max3_i32", "v_max3_u32", "v_med3_f32", "v_med3_i32",
  "v_med3_u32", "v_min3_f32", "v_min3_i32", "v_min3_u32", "v_msad_u8"],
  e64="all",
  e64_dpp="gfx1100..gfx1251 gfx11-generic gfx12-generic">;

def : Mnemonics<"gfx600..gfx1251 gfx9-generic..gfx12-generic", [
  "v_cubeid_f32", "v_cubema_f32", "v_cubesc_f32", "v_cubetc_f32"],
  e64="all",
  e64_dpp="gfx1100..gfx1251 gfx11-generic gfx12-generic",
  feature="cube-insts">;

def : Mnemonics<"gfx600..gfx1251 gfx9-generic..gfx12-generic", [
  "v_lerp_u8"],
  e64="all",
  e64_dpp="gfx1100..gfx1251 gfx11-generic gfx12-generic",
  feature="lerp-inst">;

def : Mnemonics<"gfx600..gfx1251 gfx9-generic..gfx12-generic", [
  "v_sad_hi_u8", "v_sad_u16", "v_sad_u32", "v_sad_u8"],
  e64="all",
  e64_dpp="gfx1100..gfx1251 gfx11-generic gfx12-generic",
  feature="sad-insts">;

def : Mnemonics<"gfx600..gfx1251 gfx9-generic..gfx12-generic", [
  "v_div_fixup_f64", "v_div_fmas_f64", "v_div_scale_f64", "v_fma_f64",
  "v_ldexp_f64", "v_mul_hi_i32", "v_mul_hi_u32", "v_mul_lo_u32"],
  e64="all",
  e64_dpp="gfx1251">;

def : Mnemonics<"gfx600..gfx1201 gfx9-generic..gfx12-generic", [
  "buffer_load_format_x", "buffer_load_format_xy", "buffer_load_format_xyz",
  "buffer_load_format_xyzw", "buffer_store_format_x",
  "buffer_store_format_xy", "buffer_store_format_xyz",
  "buffer_store_format_xyzw", "s_setkill", "s_waitcnt",
  "tbuffer_load_format_x", "tbuffer_load_format_xy",
  "tbuffer_load_format_xyz", "tbuffer_load_format_xyzw",
  "tbuffer_store_format_x", "tbuffer_store_format_xy",
  "tbuffer_store_format_xyz", "tbuffer_store_format_xyzw"]>;

def : Mnemonics<"gfx600..gfx1153 gfx9-generic..gfx11-generic", [
  "ds_gws_barrier", "ds_gws_init", "ds_gws_sema_br", "ds_gws_sema_p",
  "ds_gws_sema_v", "s_barrier", "s_cbranch_cdbgsys",
  "s_cbranch_cdbgsys_and_user", "s_cbranch_cdbgsys_or_user",
  "s_cbranch_cdbguser", "s_cmpk_eq_i32", "s_cmpk_eq_u32", "s_cmpk_ge_i32",
  "s_cmpk_ge_u32", "s_cmpk_gt_i32", "s_cmpk_gt_u32", "s_cmpk_le_i32",
  "s_cmpk_le_u32", "s_cmpk_lg_i32", "s_cmpk_lg_u32", "s_cmpk_lt_i32",
  "s_cmpk_lt_u32"]>;

def : Mnemonics<"gfx600..gfx1153 gfx9-generic..gfx11-generic", [
  "v_cmp_f_f64", "v_cmp_f_i64", "v_cmp_f_u64", "v_cmp_t_i64", "v_cmp_t_u64",
  "v_cmp_tru_f64", "v_cmpx_f_f64", "v_cmpx_f_i64", "v_cmpx_f_u64",
  "v_cmpx_t_i64", "v_cmpx_t_u64", "v_cmpx_tru_f64"],
  e32="all",
  e64="all">;

def : Mnemonics<"gfx600..gfx1153 gfx9-generic..gfx11-generic", [
  "v_cmp_f_f32", "v_cmp_f_i32", "v_cmp_f_u32", "v_cmp_t_i32", "v_cmp_t_u32",
  "v_cmp_tru_f32", "v_cmpx_f_f32", "v_cmpx_f_i32", "v_cmpx_f_u32",
  "v_cmpx_t_i32", "v_cmpx_t_u32", "v_cmpx_tru_f32"],
  e32="all",
  e64="all",
  sdwa="gfx801..gfx1036 gfx9-generic..gfx10-3-generic",
  dpp="gfx1100..gfx1153 gfx11-generic",
  e64_dpp="gfx1100..gfx1153 gfx11-generic">;

def : Mnemonics<"gfx600..gfx1036 gfx9-generic..gfx10-3-generic", [
  "ds_cmpst_b32", "ds_cmpst_b64", "ds_cmpst_f32", "ds_cmpst_f64",
  "ds_cmpst_rtn_b32", "ds_cmpst_rtn_b64", "ds_cmpst_rtn_f32",
  "ds_cmpst_rtn_f64", "s_ff0_i32_b32", "s_ff0_i32_b64"]>;

def : Mnemonics<"gfx600..gfx1036 gfx9-generic..gfx10-3-generic", [
  "v_clrexcp"],
  e32="all",
  e64="all">;

def : Mnemonics<"gfx600..gfx1036 gfx9-generic..gfx10-3-generic", [
  "s_memtime"],
  feature="s-memtime-inst">;

def : Mnemonics<"gfx600..gfx1013 gfx9-generic..gfx10-1-generic", [
  "v_mul_lo_i32"],
  e64="all">;

def : Mnemonics<"gfx600..gfx950 gfx9-generic gfx9-4-generic", [
  "s_cbranch_g_fork", "s_cbranch_i_fork", "s_cbranch_join", "s_setvskip"]>;

def : Mnemonics<"gfx600..gfx950 gfx9-generic gfx9-4-generic", [
  "v_cvt_pkaccum_u8_f32"],
  e32="gfx600..gfx705",
  e64="all">;

def : Mnemonics<"gfx600..gfx90a gfx1010..gfx1201 gfx9-generic gfx10-1-generic..gfx12-generic", [
  "image_atomic_add", "image_atomic_and", "image_atomic_cmpswap",
  "image_atomic_dec", "image_atomic_inc", "image_atomic_or",
  "image_atomic_smax", "image_atomic_smin", "image_atomic_sub",
  "image_atomic_swap", "image_atomic_umax", "image_atomic_umin",
  "image_atomic_xor", "image_get_resinfo", "image_load", "image_load_mip",
  "image_load_mip_pck", "image_load_mip_pck_sgn", "image_load_pck",
  "image_load_pck_sgn", "image_sample", "image_store", "image_store_mip",
  "image_store_mip_pck", "image_store_pck"],
  feature="image-insts">;

def : Mnemonics<"gfx600..gfx90a gfx1010..gfx1013 gfx9-generic gfx10-1-generic", [
  "v_mac_f32"],
  e32="all",
  e64="all",
  sdwa="gfx801..gfx810",
  dpp="gfx801..gfx90a gfx1010..gfx1013 gfx9-generic gfx10-1-generic",
  feature="mad-mac-f32-insts">;

def : Mnemonics<"gfx600..gfx90a gfx1010..gfx1013 gfx9-generic gfx10-1-generic", [
  "v_madak_f32", "v_madmk_f32"],
  e32="all",
  feature="mad-mac-f32-insts">;

def : Mnemonics<"gfx600..gfx90a gfx1010..gfx1013 gfx9-generic gfx10-1-generic", [
  "v_mad_f32", "v_mad_legacy_f32"],
  e64="all",
  feature="mad-mac-f32-insts">;

def : Mnemonics<"gfx600..gfx90a gfx9-generic", [
  "buffer_wbinvl1"]>;

def : Mnemonics<"gfx600..gfx908 gfx1010..gfx1201 gfx9-generic gfx10-1-generic..gfx12-generic", [
  "exp"]>;

def : Mnemonics<"gfx600..gfx908 gfx1010..gfx1201 gfx9-generic gfx10-1-generic..gfx12-generic", [
  "v_interp_p2_f32"],
  e32="gfx600..gfx908 gfx1010..gfx1036 gfx9-generic gfx10-1-generic gfx10-3-generic",
  e64="gfx801..gfx908 gfx1010..gfx1201 gfx9-generic gfx10-1-generic..gfx12-generic">;

def : Mnemonics<"gfx600..gfx908 gfx1010..gfx1201 gfx9-generic gfx10-1-generic..gfx12-generic", [
  "image_gather4", "image_gather4_b", "image_gather4_b_cl",
  "image_gather4_c", "image_gather4_c_b", "image_gather4_c_b_cl",
  "image_gather4_c_cl", "image_gather4_c_l", "image_gather4_c_lz",
  "image_gather4_c_lz_o", "image_gather4_cl", "image_gather4_l",
  "image_gather4_lz", "image_gather4_lz_o", "image_gather4_o",
  "image_get_lod", "image_sample_b", "image_sample_b_cl",
  "image_sample_b_cl_o", "image_sample_b_o", "image_sample_c",
  "image_sample_c_b", "image_sample_c_b_cl", "image_sample_c_b_cl_o",
  "image_sample_c_b_o", "image_sample_c_cl", "image_sample_c_cl_o",
  "image_sample_c_d", "image_sample_c_d_cl", "image_sample_c_d_cl_o",
  "image_sample_c_d_o", "image_sample_c_l", "image_sample_c_l_o",
  "image_sample_c_lz", "image_sample_c_lz_o", "image_sample_c_o",
  "image_sample_cl", "image_sample_cl_o", "image_sample_d",
  "image_sample_d_cl", "image_sample_d_cl_o", "image_sample_d_o",
  "image_sample_l", "image_sample_l_o", "image_sample_lz",
  "image_sample_lz_o", "image_sample_o"],
  feature="extended-image-insts">;

def : Mnemonics<"gfx600..gfx908 gfx1010..gfx1153 gfx9-generic gfx10-1-generic..gfx11-generic", [
  "ds_ordered_count"]>;

def : Mnemonics<"gfx600..gfx908 gfx1010..gfx1036 gfx9-generic gfx10-1-generic gfx10-3-generic", [
  "image_gather4_b_cl_o", "image_gather4_b_o", "image_gather4_c_b_cl_o",
  "image_gather4_c_b_o", "image_gather4_c_cl_o", "image_gather4_c_l_o",
  "image_gather4_c_o", "image_gather4_cl_o", "image_gather4_l_o",
  "image_sample_c_cd", "image_sample_c_cd_cl", "image_sample_c_cd_cl_o",
  "image_sample_c_cd_o", "image_sample_cd", "image_sample_cd_cl",
  "image_sample_cd_cl_o", "image_sample_cd_o"]>;

def : Mnemonics<"gfx600..gfx908 gfx1010..gfx1036 gfx9-generic gfx10-1-generic gfx10-3-generic", [
  "v_interp_mov_f32", "v_interp_p1_f32"],
  e32="all",
  e64="gfx801..gfx908 gfx1010..gfx1036 gfx9-generic gfx10-1-generic gfx10-3-generic">;

def : Mnemonics<"gfx600..gfx908 gfx1010..gfx1013 gfx9-generic gfx10-1-generic", [
  "ds_add_src2_u32", "ds_add_src2_u64", "ds_and_src2_b32", "ds_and_src2_b64",
  "ds_dec_src2_u32", "ds_dec_src2_u64", "ds_inc_src2_u32", "ds_inc_src2_u64",
  "ds_max_src2_f32", "ds_max_src2_f64", "ds_max_src2_i32", "ds_max_src2_i64",
  "ds_max_src2_u32", "ds_max_src2_u64", "ds_min_src2_f32", "ds_min_src2_f64",
  "ds_min_src2_i32", "ds_min_src2_i64", "ds_min_src2_u32", "ds_min_src2_u64",
  "ds_or_src2_b32", "ds_or_src2_b64", "ds_rsub_src2_u32", "ds_rsub_src2_u64",
  "ds_sub_src2_u32", "ds_sub_src2_u64", "ds_write_src2_b32",
  "ds_write_src2_b64", "ds_xor_src2_b32", "ds_xor_src2_b64"],
  feature="ds-src2-insts">;

def : Mnemonics<"gfx600..gfx810 gfx1010..gfx1251 gfx10-1-generic..gfx12-generic", [
  "v_movreld_b32", "v_movrels_b32", "v_movrelsd_b32"],
  e32="all",
  e64="all",
  sdwa="gfx1010..gfx1036 gfx10-1-generic gfx10-3-generic",
  dpp="gfx1010..gfx1251 gfx10-1-generic..gfx12-generic",
  e64_dpp="gfx1100..gfx1251 gfx11-generic gfx12-generic">;

def : Mnemonics<"gfx600..gfx810", [
  "v_addc_u32", "v_subb_u32", "v_subbrev_u32"],
  e32="all",
  e64="all",
  sdwa="gfx801..gfx810",
  dpp="gfx801..gfx810">;

def : Mnemonics<"gfx600..gfx705 gfx900..gfx1251 gfx9-generic..gfx12-generic", [
  "v_add_co_u32", "v_sub_co_u32", "v_subrev_co_u32"],
  e32="gfx600..gfx705 gfx900..gfx950 gfx9-generic gfx9-4-generic",
  e64="all",
  sdwa="gfx900..gfx950 gfx9-generic gfx9-4-generic",
  dpp="gfx900..gfx950 gfx9-generic gfx9-4-generic",
  e64_dpp="gfx1100..gfx1251 gfx11-generic gfx12-generic">;

def : Mnemonics<"gfx600..gfx705 gfx900..gfx950 gfx1100..gfx1251 gfx9-generic gfx9-4-generic gfx11-generic gfx12-generic", [
  "v_add_i32", "v_sub_i32"],
  e32="gfx600..gfx705",
  e64="all",
  e64_dpp="gfx1100..gfx1251 gfx11-generic gfx12-generic">;

def : Mnemonics<"gfx600..gfx705 gfx1010..gfx1251 gfx10-1-generic..gfx12-generic", [
  "v_mullit_f32"],
  e64="all",
  e64_dpp="gfx1100..gfx1251 gfx11-generic gfx12-generic">;

def : Mnemonics<"gfx600..gfx705 gfx1010..gfx1251 gfx10-1-generic..gfx12-generic", [
  "buffer_atomic_fmax", "buffer_atomic_fmin"],
  feature="atomic-fmin-fmax-global-f32">;

def : Mnemonics<"gfx600..gfx705 gfx1010..gfx1153 gfx10-1-generic..gfx11-generic", [
  "buffer_atomic_fcmpswap"]>;

def : Mnemonics<"gfx600..gfx705 gfx1010..gfx1036 gfx1200 gfx1201 gfx10-1-generic gfx10-3-generic gfx12-generic", [
  "image_atomic_fmax", "image_atomic_fmin"]>;

def : Mnemonics<"gfx600..gfx705 gfx1010..gfx1036 gfx10-1-generic gfx10-3-generic", [
  "buffer_atomic_fcmpswap_x2", "buffer_atomic_fmax_x2",
  "buffer_atomic_fmin_x2", "image_atomic_fcmpswap"]>;

def : Mnemonics<"gfx600..gfx705 gfx1010..gfx1013 gfx10-1-generic", [
  "v_mac_legacy_f32"],
  e32="all",
  e64="all">;

def : Mnemonics<"gfx600..gfx705", [
  "image_atomic_rsub"]>;

def : Mnemonics<"gfx600..gfx705", [
  "v_ashr_i32", "v_cmps_eq_f32", "v_cmps_eq_f64", "v_cmps_f_f32",
  "v_cmps_f_f64", "v_cmps_ge_f32", "v_cmps_ge_f64", "v_cmps_gt_f32",
  "v_cmps_gt_f64", "v_cmps_le_f32", "v_cmps_le_f64", "v_cmps_lg_f32",
  "v_cmps_lg_f64", "v_cmps_lt_f32", "v_cmps_lt_f64", "v_cmps_neq_f32",
  "v_cmps_neq_f64", "v_cmps_nge_f32", "v_cmps_nge_f64", "v_cmps_ngt_f32",
  "v_cmps_ngt_f64", "v_cmps_nle_f32", "v_cmps_nle_f64", "v_cmps_nlg_f32",
  "v_cmps_nlg_f64", "v_cmps_nlt_f32", "v_cmps_nlt_f64", "v_cmps_o_f32",
  "v_cmps_o_f64", "v_cmps_tru_f32", "v_cmps_tru_f64", "v_cmps_u_f32",
  "v_cmps_u_f64", "v_cmpsx_eq_f32", "v_cmpsx_eq_f64", "v_cmpsx_f_f32",
  "v_cmpsx_f_f64", "v_cmpsx_ge_f32", "v_cmpsx_ge_f64", "v_cmpsx_gt_f32",
  "v_cmpsx_gt_f64", "v_cmpsx_le_f32", "v_cmpsx_le_f64", "v_cmpsx_lg_f32",
  "v_cmpsx_lg_f64", "v_cmpsx_lt_f32", "v_cmpsx_lt_f64", "v_cmpsx_neq_f32",
  "v_cmpsx_neq_f64", "v_cmpsx_nge_f32", "v_cmpsx_nge_f64", "v_cmpsx_ngt_f32",
  "v_cmpsx_ngt_f64", "v_cmpsx_nle_f32", "v_cmpsx_nle_f64", "v_cmpsx_nlg_f32",
  "v_cmpsx_nlg_f64", "v_cmpsx_nlt_f32", "v_cmpsx_nlt_f64", "v_cmpsx_o_f32",
  "v_cmpsx_o_f64", "v_cmpsx_tru_f32", "v_cmpsx_tru_f64", "v_cmpsx_u_f32",
  "v_cmpsx_u_f64", "v_log_clamp_f32", "v_lshl_b32", "v_lshr_b32",
  "v_max_legacy_f32", "v_min_legacy_f32", "v_rcp_clamp_f32",
  "v_rcp_clamp_f64", "v_rcp_legacy_f32", "v_rsq_clamp_f32",
  "v_rsq_clamp_f64", "v_rsq_legacy_f32", "v_subrev_i32"],
  e32="all",
  e64="all">;

def : Mnemonics<"gfx600..gfx705", [
  "v_ashr_i64", "v_lshl_b64", "v_lshr_b64"],
  e64="all">;

def : Mnemonics<"gfx600..gfx602", [
  "buffer_wbinvl1_sc"],
  feature="southern-islands">;

def : Mnemonics<"gfx700..gfx1251 gfx9-generic..gfx12-generic", [
  "ds_condxchg32_rtn_b64", "ds_nop", "ds_read_b128", "ds_read_b96",
  "ds_write_b128", "ds_write_b96"]>;

def : Mnemonics<"gfx700..gfx1251 gfx9-generic..gfx12-generic", [
  "v_ceil_f64", "v_floor_f64", "v_rndne_f64", "v_trunc_f64"],
  e32="all",
  e64="all",
  dpp="gfx801..gfx950 gfx1251 gfx9-generic gfx9-4-generic",
  e64_dpp="gfx1251">;

def : Mnemonics<"gfx700..gfx1251 gfx9-generic..gfx12-generic", [
  "v_mqsad_u32_u8"],
  e64="all">;

def : Mnemonics<"gfx700..gfx1251 gfx9-generic..gfx12-generic", [
  "v_mad_i64_i32", "v_mad_u64_u32"],
  e64="all",
  e64_dpp="gfx1251">;

def : Mnemonics<"gfx700..gfx1251 gfx9-generic..gfx12-generic", [
  "v_qsad_pk_u16_u8"],
  e64="all",
  feature="qsad-insts">;

def : Mnemonics<"gfx700..gfx1251 gfx9-generic..gfx12-generic", [
  "flat_atomic_add", "flat_atomic_add_x2", "flat_atomic_and",
  "flat_atomic_and_x2", "flat_atomic_cmpswap", "flat_atomic_cmpswap_x2",
  "flat_atomic_dec", "flat_atomic_dec_x2", "flat_atomic_inc",
  "flat_atomic_inc_x2", "flat_atomic_or", "flat_atomic_or_x2",
  "flat_atomic_smax", "flat_atomic_smax_x2", "flat_atomic_smin",
  "flat_atomic_smin_x2", "flat_atomic_sub", "flat_atomic_sub_x2",
  "flat_atomic_swap", "flat_atomic_swap_x2", "flat_atomic_umax",
  "flat_atomic_umax_x2", "flat_atomic_umin", "flat_atomic_umin_x2",
  "flat_atomic_xor", "flat_atomic_xor_x2", "flat_load_dword",
  "flat_load_dwordx2", "flat_load_dwordx3", "flat_load_dwordx4",
  "flat_load_sbyte", "flat_load_sshort", "flat_load_ubyte",
  "flat_load_ushort", "flat_store_byte", "flat_store_dword",
  "flat_store_dwordx2", "flat_store_dwordx3", "flat_store_dwordx4",
  "flat_store_short"],
  feature="flat-address-space">;

def : Mnemonics<"gfx700..gfx1153 gfx9-generic..gfx11-generic", [
  "ds_gws_sema_release_all", "ds_wrap_rtn_b32"]>;

def : Mnemonics<"gfx700..gfx950 gfx9-generic gfx9-4-generic", [
  "s_dcache_inv_vol"]>;

def : Mnemonics<"gfx700..gfx950 gfx9-generic gfx9-4-generic", [
  "v_exp_legacy_f32", "v_log_legacy_f32"],
  e32="all",
  e64="all",
  sdwa="gfx801..gfx950 gfx9-generic gfx9-4-generic",
  dpp="gfx801..gfx950 gfx9-generic gfx9-4-generic">;

def : Mnemonics<"gfx700..gfx90a gfx9-generic", [
  "buffer_wbinvl1_vol"]>;

def : Mnemonics<"gfx700..gfx705 gfx1010..gfx1251 gfx10-1-generic..gfx12-generic", [
  "flat_atomic_fmax", "flat_atomic_fmin"]>;

def : Mnemonics<"gfx700..gfx705 gfx1010..gfx1153 gfx10-1-generic..gfx11-generic", [
  "flat_atomic_fcmpswap"]>;

def : Mnemonics<"gfx700..gfx705 gfx1010..gfx1036 gfx10-1-generic gfx10-3-generic", [
  "flat_atomic_fcmpswap_x2", "flat_atomic_fmax_x2", "flat_atomic_fmin_x2"]>;

def : Mnemonics<"gfx801..gfx1251 gfx9-generic..gfx12-generic", [
  "ds_add_f32", "ds_add_rtn_f32", "ds_bpermute_b32", "ds_permute_b32",
  "s_atc_probe", "s_atc_probe_buffer", "s_cmp_eq_u64", "s_cmp_lg_u64",
  "s_endpgm_saved", "s_wakeup"]>;

def : Mnemonics<"gfx801..gfx1251 gfx9-generic..gfx12-generic", [
  "v_add_f16", "v_ceil_f16", "v_cos_f16", "v_cvt_f16_i16", "v_cvt_f16_u16",
  "v_cvt_i16_f16", "v_cvt_u16_f16", "v_exp_f16", "v_floor_f16",
  "v_fract_f16", "v_frexp_exp_i16_f16", "v_frexp_mant_f16", "v_ldexp_f16",
  "v_log_f16", "v_max_f16", "v_min_f16", "v_mul_f16", "v_rcp_f16",
  "v_rndne_f16", "v_rsq_f16", "v_sin_f16", "v_sqrt_f16", "v_sub_f16",
  "v_subrev_f16", "v_trunc_f16"],
  e32="all",
  e64="all",
  sdwa="gfx801..gfx1036 gfx9-generic..gfx10-3-generic",
  dpp="all",
  e64_dpp="gfx1100..gfx1251 gfx11-generic gfx12-generic",
  feature="16-bit-insts">;

def : Mnemonics<"gfx801..gfx1251 gfx9-generic..gfx12-generic", [
  "v_cmp_class_f16", "v_cmp_eq_f16", "v_cmp_eq_i16", "v_cmp_eq_u16",
  "v_cmp_ge_f16", "v_cmp_ge_i16", "v_cmp_ge_u16", "v_cmp_gt_f16",
  "v_cmp_gt_i16", "v_cmp_gt_u16", "v_cmp_le_f16", "v_cmp_le_i16",
  "v_cmp_le_u16", "v_cmp_lg_f16", "v_cmp_lt_f16", "v_cmp_lt_i16",
  "v_cmp_lt_u16", "v_cmp_ne_i16", "v_cmp_ne_u16", "v_cmp_neq_f16",
  "v_cmp_nge_f16", "v_cmp_ngt_f16", "v_cmp_nle_f16", "v_cmp_nlg_f16",
  "v_cmp_nlt_f16", "v_cmp_o_f16", "v_cmp_u_f16", "v_cmpx_class_f16",
  "v_cmpx_eq_f16", "v_cmpx_eq_i16", "v_cmpx_eq_u16", "v_cmpx_ge_f16",
  "v_cmpx_ge_i16", "v_cmpx_ge_u16", "v_cmpx_gt_f16", "v_cmpx_gt_i16",
  "v_cmpx_gt_u16", "v_cmpx_le_f16", "v_cmpx_le_i16", "v_cmpx_le_u16",
  "v_cmpx_lg_f16", "v_cmpx_lt_f16", "v_cmpx_lt_i16", "v_cmpx_lt_u16",
  "v_cmpx_ne_i16", "v_cmpx_ne_u16", "v_cmpx_neq_f16", "v_cmpx_nge_f16",
  "v_cmpx_ngt_f16", "v_cmpx_nle_f16", "v_cmpx_nlg_f16", "v_cmpx_nlt_f16",
  "v_cmpx_o_f16", "v_cmpx_u_f16"],
  e32="all",
  e64="all",
  sdwa="gfx801..gfx1036 gfx9-generic..gfx10-3-generic",
  dpp="gfx1100..gfx1251 gfx11-generic gfx12-generic",
  e64_dpp="gfx1100..gfx1251 gfx11-generic gfx12-generic">;

def : Mnemonics<"gfx801..gfx1251 gfx9-generic..gfx12-generic", [
  "v_lshlrev_b64"],
  e32="gfx1200..gfx1251 gfx12-generic",
  e64="all",
  dpp="gfx1251",
  e64_dpp="gfx1251">;

def : Mnemonics<"gfx801..gfx1251 gfx9-generic..gfx12-generic", [
  "v_ashrrev_i16", "v_lshlrev_b16", "v_lshrrev_b16", "v_max_i16",
  "v_max_u16", "v_min_i16", "v_min_u16", "v_mul_lo_u16"],
  e32="gfx801..gfx950 gfx9-generic gfx9-4-generic",
  e64="all",
  sdwa="gfx801..gfx950 gfx9-generic gfx9-4-generic",
  dpp="gfx801..gfx950 gfx9-generic gfx9-4-generic",
  e64_dpp="gfx1100..gfx1251 gfx11-generic gfx12-generic",
  feature="16-bit-insts">;

def : Mnemonics<"gfx801..gfx1251 gfx9-generic..gfx12-generic", [
  "v_div_fixup_f16", "v_fma_f16", "v_mad_i16", "v_mad_u16", "v_perm_b32"],
  e64="all",
  e64_dpp="gfx1100..gfx1251 gfx11-generic gfx12-generic">;

def : Mnemonics<"gfx801..gfx1251 gfx9-generic..gfx12-generic", [
  "v_ashrrev_i64", "v_lshrrev_b64"],
  e64="all",
  e64_dpp="gfx1251">;

def : Mnemonics<"gfx801..gfx1201 gfx9-generic..gfx12-generic", [
  "buffer_load_format_d16_x", "buffer_load_format_d16_xy",
  "buffer_load_format_d16_xyz", "buffer_load_format_d16_xyzw",
  "buffer_store_format_d16_x", "buffer_store_format_d16_xy",
  "buffer_store_format_d16_xyz", "buffer_store_format_d16_xyzw",
  "tbuffer_load_format_d16_x", "tbuffer_load_format_d16_xy",
  "tbuffer_load_format_d16_xyz", "tbuffer_load_format_d16_xyzw",
  "tbuffer_store_format_d16_x", "tbuffer_store_format_d16_xy",
  "tbuffer_store_format_d16_xyz", "tbuffer_store_format_d16_xyzw"]>;

def : Mnemonics<"gfx801..gfx1153 gfx9-generic..gfx11-generic", [
  "v_cmp_f_f16", "v_cmp_tru_f16", "v_cmpx_f_f16", "v_cmpx_tru_f16"],
  e32="all",
  e64="all",
  sdwa="gfx801..gfx1036 gfx9-generic..gfx10-3-generic",
  dpp="gfx1100..gfx1153 gfx11-generic",
  e64_dpp="gfx1100..gfx1153 gfx11-generic">;

def : Mnemonics<"gfx801..gfx1036 gfx9-generic..gfx10-3-generic", [
  "s_memrealtime"],
  feature="s-memrealtime">;

def : Mnemonics<"gfx801..gfx1013 gfx9-generic..gfx10-1-generic", [
  "s_buffer_store_dword", "s_buffer_store_dwordx2", "s_buffer_store_dwordx4",
  "s_dcache_wb", "s_store_dword", "s_store_dwordx2", "s_store_dwordx4"],
  feature="scalar-stores">;

def : Mnemonics<"gfx801..gfx950 gfx1100..gfx1251 gfx9-generic gfx9-4-generic gfx11-generic gfx12-generic", [
  "v_add_u32", "v_sub_u32", "v_subrev_u32"],
  e32="all",
  e64="all",
  sdwa="gfx801..gfx950 gfx9-generic gfx9-4-generic",
  dpp="all",
  e64_dpp="gfx1100..gfx1251 gfx11-generic gfx12-generic">;

def : Mnemonics<"gfx801..gfx950 gfx9-generic gfx9-4-generic", [
  "s_dcache_wb_vol", "s_rfe_restore_b64"]>;

def : Mnemonics<"gfx801..gfx950 gfx9-generic gfx9-4-generic", [
  "v_madak_f16", "v_madmk_f16"],
  e32="all">;

def : Mnemonics<"gfx801..gfx950 gfx9-generic gfx9-4-generic", [
  "v_cmp_f_i16", "v_cmp_f_u16", "v_cmp_t_i16", "v_cmp_t_u16", "v_cmpx_f_i16",
  "v_cmpx_f_u16", "v_cmpx_t_i16", "v_cmpx_t_u16"],
  e32="all",
  e64="all",
  sdwa="all">;

def : Mnemonics<"gfx801..gfx950 gfx9-generic gfx9-4-generic", [
  "v_add_u16", "v_sub_u16", "v_subrev_u16"],
  e32="all",
  e64="all",
  sdwa="all",
  dpp="all">;

def : Mnemonics<"gfx801..gfx950 gfx9-generic gfx9-4-generic", [
  "v_mac_f16"],
  e32="all",
  e64="all",
  sdwa="gfx801..gfx810",
  dpp="all">;

def : Mnemonics<"gfx801..gfx950 gfx9-generic gfx9-4-generic", [
  "v_mad_f16"],
  e64="all">;

def : Mnemonics<"gfx801..gfx950 gfx9-generic gfx9-4-generic", [
  "s_set_gpr_idx_idx", "s_set_gpr_idx_mode", "s_set_gpr_idx_off",
  "s_set_gpr_idx_on"],
  feature="vgpr-index-mode">;

def : Mnemonics<"gfx801..gfx90a gfx9-generic", [
  "buffer_store_lds_dword"]>;

def : Mnemonics<"gfx801..gfx908 gfx1010..gfx1036 gfx9-generic gfx10-1-generic gfx10-3-generic", [
  "v_interp_p1ll_f16", "v_interp_p1lv_f16", "v_interp_p2_f16"],
  e64="all">;

def : Mnemonics<"gfx801..gfx908 gfx1010..gfx1013 gfx9-generic gfx10-1-generic", [
  "ds_add_src2_f32"]>;

def : Mnemonics<"gfx900..gfx1251 gfx9-generic..gfx12-generic", [
  "buffer_load_sbyte_d16", "buffer_load_sbyte_d16_hi",
  "buffer_load_short_d16", "buffer_load_short_d16_hi",
  "buffer_load_ubyte_d16", "buffer_load_ubyte_d16_hi",
  "buffer_store_byte_d16_hi", "buffer_store_short_d16_hi",
  "ds_read_addtid_b32", "ds_read_i8_d16", "ds_read_i8_d16_hi",
  "ds_read_u16_d16", "ds_read_u16_d16_hi", "ds_read_u8_d16",
  "ds_read_u8_d16_hi", "ds_write_addtid_b32", "ds_write_b16_d16_hi",
  "ds_write_b8_d16_hi", "flat_load_sbyte_d16", "flat_load_sbyte_d16_hi",
  "flat_load_short_d16", "flat_load_short_d16_hi", "flat_load_ubyte_d16",
  "flat_load_ubyte_d16_hi", "flat_store_byte_d16_hi",
  "flat_store_short_d16_hi", "s_andn1_saveexec_b64", "s_andn1_wrexec_b64",
  "s_andn2_wrexec_b64", "s_bitreplicate_b64_b32", "s_call_b64",
  "s_lshl1_add_u32", "s_lshl2_add_u32", "s_lshl3_add_u32", "s_lshl4_add_u32",
  "s_mul_hi_i32", "s_mul_hi_u32", "s_orn1_saveexec_b64", "s_pack_hh_b32_b16",
  "s_pack_lh_b32_b16", "s_pack_ll_b32_b16"]>;

def : Mnemonics<"gfx900..gfx1251 gfx9-generic..gfx12-generic", [
  "v_swap_b32"],
  e32="all">;

def : Mnemonics<"gfx900..gfx1251 gfx9-generic..gfx12-generic", [
  "v_sat_pk_u8_i16"],
  e32="all",
  e64="all",
  sdwa="gfx900..gfx1036 gfx9-generic..gfx10-3-generic",
  dpp="all",
  e64_dpp="gfx1100..gfx1251 gfx11-generic gfx12-generic">;

def : Mnemonics<"gfx900..gfx1251 gfx9-generic..gfx12-generic", [
  "v_cvt_norm_i16_f16", "v_cvt_norm_u16_f16"],
  e32="all",
  e64="all",
  sdwa="gfx900..gfx1036 gfx9-generic..gfx10-3-generic",
  dpp="all",
  e64_dpp="gfx1100..gfx1251 gfx11-generic gfx12-generic",
  feature="cvt-norm-insts">;

def : Mnemonics<"gfx900..gfx1251 gfx9-generic..gfx12-generic", [
  "v_pk_add_f16", "v_pk_add_i16", "v_pk_add_u16", "v_pk_ashrrev_i16",
  "v_pk_fma_f16", "v_pk_lshlrev_b16", "v_pk_lshrrev_b16", "v_pk_mad_i16",
  "v_pk_mad_u16", "v_pk_max_f16", "v_pk_max_i16", "v_pk_max_u16",
  "v_pk_min_f16", "v_pk_min_i16", "v_pk_min_u16", "v_pk_mul_f16",
  "v_pk_mul_lo_u16", "v_pk_sub_i16", "v_pk_sub_u16"],
  e64="all">;

def : Mnemonics<"gfx900..gfx1251 gfx9-generic..gfx12-generic", [
  "v_add3_u32", "v_add_lshl_u32", "v_and_or_b32", "v_lshl_add_u32",
  "v_lshl_or_b32", "v_mad_i32_i16", "v_mad_u32_u16", "v_max3_f16",
  "v_max3_i16", "v_max3_u16", "v_med3_f16", "v_med3_i16", "v_med3_u16",
  "v_min3_f16", "v_min3_i16", "v_min3_u16", "v_or3_b32", "v_pack_b32_f16",
  "v_xad_u32"],
  e64="all",
  e64_dpp="gfx1100..gfx1251 gfx11-generic gfx12-generic">;

def : Mnemonics<"gfx900..gfx1251 gfx9-generic..gfx12-generic", [
  "v_cvt_pknorm_i16_f16", "v_cvt_pknorm_u16_f16"],
  e64="all",
  e64_dpp="gfx1100..gfx1251 gfx11-generic gfx12-generic",
  feature="cvt-pknorm-vop3-insts">;

def : Mnemonics<"gfx900..gfx1251 gfx9-generic..gfx12-generic", [
  "global_atomic_add", "global_atomic_add_x2", "global_atomic_and",
  "global_atomic_and_x2", "global_atomic_cmpswap",
  "global_atomic_cmpswap_x2", "global_atomic_dec", "global_atomic_dec_x2",
  "global_atomic_inc", "global_atomic_inc_x2", "global_atomic_or",
  "global_atomic_or_x2", "global_atomic_smax", "global_atomic_smax_x2",
  "global_atomic_smin", "global_atomic_smin_x2", "global_atomic_sub",
  "global_atomic_sub_x2", "global_atomic_swap", "global_atomic_swap_x2",
  "global_atomic_umax", "global_atomic_umax_x2", "global_atomic_umin",
  "global_atomic_umin_x2", "global_atomic_xor", "global_atomic_xor_x2",
  "global_load_dword", "global_load_dwordx2", "global_load_dwordx3",
  "global_load_dwordx4", "global_load_sbyte", "global_load_sbyte_d16",
  "global_load_sbyte_d16_hi", "global_load_short_d16",
  "global_load_short_d16_hi", "global_load_sshort", "global_load_ubyte",
  "global_load_ubyte_d16", "global_load_ubyte_d16_hi", "global_load_ushort",
  "global_store_byte", "global_store_byte_d16_hi", "global_store_dword",
  "global_store_dwordx2", "global_store_dwordx3", "global_store_dwordx4",
  "global_store_short", "global_store_short_d16_hi"],
  feature="flat-global-insts">;

def : Mnemonics<"gfx900..gfx1251 gfx9-generic..gfx12-generic", [
  "scratch_load_dword", "scratch_load_dwordx2", "scratch_load_dwordx3",
  "scratch_load_dwordx4", "scratch_load_sbyte", "scratch_load_sbyte_d16",
  "scratch_load_sbyte_d16_hi", "scratch_load_short_d16",
  "scratch_load_short_d16_hi", "scratch_load_sshort", "scratch_load_ubyte",
  "scratch_load_ubyte_d16", "scratch_load_ubyte_d16_hi",
  "scratch_load_ushort", "scratch_store_byte", "scratch_store_byte_d16_hi",
  "scratch_store_dword", "scratch_store_dwordx2", "scratch_store_dwordx3",
  "scratch_store_dwordx4", "scratch_store_short",
  "scratch_store_short_d16_hi"],
  feature="flat-scratch-insts">;

def : Mnemonics<"gfx900..gfx1201 gfx9-generic..gfx12-generic", [
  "buffer_load_format_d16_hi_x", "buffer_store_format_d16_hi_x"]>;

def : Mnemonics<"gfx900..gfx1153 gfx9-generic..gfx11-generic", [
  "s_endpgm_ordered_ps_done"]>;

def : Mnemonics<"gfx900..gfx1013 gfx9-generic..gfx10-1-generic", [
  "s_atomic_add", "s_atomic_add_x2", "s_atomic_and", "s_atomic_and_x2",
  "s_atomic_cmpswap", "s_atomic_cmpswap_x2", "s_atomic_dec",
  "s_atomic_dec_x2", "s_atomic_inc", "s_atomic_inc_x2", "s_atomic_or",
  "s_atomic_or_x2", "s_atomic_smax", "s_atomic_smax_x2", "s_atomic_smin",
  "s_atomic_smin_x2", "s_atomic_sub", "s_atomic_sub_x2", "s_atomic_swap",
  "s_atomic_swap_x2", "s_atomic_umax", "s_atomic_umax_x2", "s_atomic_umin",
  "s_atomic_umin_x2", "s_atomic_xor", "s_atomic_xor_x2",
  "s_buffer_atomic_add", "s_buffer_atomic_add_x2", "s_buffer_atomic_and",
  "s_buffer_atomic_and_x2", "s_buffer_atomic_cmpswap",
  "s_buffer_atomic_cmpswap_x2", "s_buffer_atomic_dec",
  "s_buffer_atomic_dec_x2", "s_buffer_atomic_inc", "s_buffer_atomic_inc_x2",
  "s_buffer_atomic_or", "s_buffer_atomic_or_x2", "s_buffer_atomic_smax",
  "s_buffer_atomic_smax_x2", "s_buffer_atomic_smin",
  "s_buffer_atomic_smin_x2", "s_buffer_atomic_sub", "s_buffer_atomic_sub_x2",
  "s_buffer_atomic_swap", "s_buffer_atomic_swap_x2", "s_buffer_atomic_umax",
  "s_buffer_atomic_umax_x2", "s_buffer_atomic_umin",
  "s_buffer_atomic_umin_x2", "s_buffer_atomic_xor", "s_buffer_atomic_xor_x2",
  "s_dcache_discard", "s_dcache_discard_x2"],
  feature="scalar-atomics">;

def : Mnemonics<"gfx900..gfx1013 gfx9-generic..gfx10-1-generic", [
  "s_scratch_load_dword", "s_scratch_load_dwordx2", "s_scratch_load_dwordx4",
  "s_scratch_store_dword", "s_scratch_store_dwordx2",
  "s_scratch_store_dwordx4"],
  feature="scalar-flat-scratch-insts">;

def : Mnemonics<"gfx900..gfx950 gfx9-generic gfx9-4-generic", [
  "v_addc_co_u32", "v_screen_partition_4se_b32", "v_subb_co_u32",
  "v_subbrev_co_u32"],
  e32="all",
  e64="all",
  sdwa="all",
  dpp="all">;

def : Mnemonics<"gfx900..gfx950 gfx9-generic gfx9-4-generic", [
  "v_add_i16", "v_div_fixup_legacy_f16", "v_fma_legacy_f16",
  "v_mad_legacy_f16", "v_mad_legacy_i16", "v_mad_legacy_u16", "v_sub_i16"],
  e64="all">;

def : Mnemonics<"gfx900..gfx908 gfx1010..gfx1201 gfx9-generic gfx10-1-generic..gfx12-generic", [
  "image_gather4h"]>;

def : Mnemonics<"gfx900..gfx908 gfx9-generic", [
  "v_interp_p2_legacy_f16"],
  e64="all">;

def : Mnemonics<"gfx900 gfx902 gfx909 gfx90c", [
  "v_mad_mix_f32", "v_mad_mixhi_f16", "v_mad_mixlo_f16"],
  e64="all",
  feature="mad-mix-insts">;

def : Mnemonics<"gfx904 gfx906 gfx908..gfx1251 gfx9-4-generic..gfx12-generic", [
  "v_fma_mix_f32", "v_fma_mixhi_f16", "v_fma_mixlo_f16"],
  e64="all",
  e64_dpp="gfx1100..gfx1251 gfx11-generic gfx12-generic",
  feature="fma-mix-insts">;

def : Mnemonics<"gfx906 gfx908..gfx1251 gfx9-4-generic..gfx12-generic", [
  "v_fmac_f32"],
  e32="all",
  e64="all",
  dpp="all",
  e64_dpp="gfx1100..gfx1251 gfx11-generic gfx12-generic",
  feature="dl-insts">;

def : Mnemonics<"gfx906 gfx908..gfx1251 gfx9-4-generic..gfx12-generic", [
  "v_xnor_b32"],
  e32="all",
  e64="all",
  sdwa="gfx906 gfx908..gfx1036 gfx9-4-generic..gfx10-3-generic",
  dpp="all",
  e64_dpp="gfx1100..gfx1251 gfx11-generic gfx12-generic",
  feature="dl-insts">;

def : Mnemonics<"gfx906 gfx908..gfx950 gfx1011 gfx1012 gfx1030..gfx1251 gfx9-4-generic gfx10-3-generic..gfx12-generic", [
  "v_dot4_i32_i8", "v_dot8_i32_i4"],
  e64="all">;

def : Mnemonics<"gfx906 gfx908..gfx950 gfx1011 gfx1012 gfx1030..gfx1251 gfx9-4-generic gfx10-3-generic..gfx12-generic", [
  "v_dot4_u32_u8", "v_dot8_u32_u4"],
  e64="all",
  feature="dot7-insts">;

def : Mnemonics<"gfx906 gfx908..gfx950 gfx1011 gfx1012 gfx1030..gfx1201 gfx9-4-generic gfx10-3-generic..gfx12-generic", [
  "v_dot2_f32_f16"],
  e64="all",
  e64_dpp="gfx1100..gfx1201 gfx11-generic gfx12-generic",
  feature="dot10-insts">;

def : Mnemonics<"gfx906 gfx908..gfx950 gfx1011 gfx1012 gfx1030..gfx1036 gfx9-4-generic gfx10-3-generic", [
  "v_dot2_i32_i16", "v_dot2_u32_u16"],
  e64="all",
  feature="dot2-insts">;

def : Mnemonics<"gfx908..gfx1251 gfx9-4-generic..gfx12-generic", [
  "v_pk_fmac_f16"],
  e32="all",
  e64="gfx908..gfx950 gfx9-4-generic",
  sdwa="gfx908..gfx950 gfx9-4-generic",
  dpp="gfx908..gfx1036 gfx9-4-generic..gfx10-3-generic",
  feature="pk-fmac-f16-inst">;

def : Mnemonics<"gfx908..gfx950 gfx1011 gfx1012 gfx1030..gfx1153 gfx9-4-generic gfx10-3-generic gfx11-generic", [
  "v_dot2c_f32_f16"],
  e32="all",
  e64="gfx908..gfx950 gfx9-4-generic",
  dpp="all",
  feature="dot5-insts">;

def : Mnemonics<"gfx908..gfx950 gfx1011 gfx1012 gfx1030..gfx1036 gfx9-4-generic gfx10-3-generic", [
  "v_dot4c_i32_i8"],
  e32="all",
  e64="gfx908..gfx950 gfx9-4-generic",
  dpp="all",
  feature="dot6-insts">;

def : Mnemonics<"gfx908..gfx950 gfx1100..gfx1251 gfx9-4-generic gfx11-generic gfx12-generic", [
  "buffer_atomic_add_f32", "global_atomic_add_f32"]>;

def : Mnemonics<"gfx908..gfx950 gfx1200..gfx1251 gfx9-4-generic gfx12-generic", [
  "buffer_atomic_pk_add_f16", "global_atomic_pk_add_f16"]>;

def : Mnemonics<"gfx908..gfx950 gfx9-4-generic", [
  "v_dot8c_i32_i4"],
  e32="all",
  e64="all",
  dpp="all",
  feature="dot3-insts">;

def : Mnemonics<"gfx908..gfx950 gfx9-4-generic", [
  "v_dot2c_i32_i16"],
  e32="all",
  e64="all",
  dpp="all",
  feature="dot4-insts">;

def : Mnemonics<"gfx908..gfx950 gfx9-4-generic", [
  "v_mfma_f32_32x32x4bf16"],
  e32="gfx942 gfx950 gfx9-4-generic",
  e64="all",
  sdwa="gfx942 gfx950 gfx9-4-generic",
  dpp="gfx942 gfx950 gfx9-4-generic",
  e64_dpp="gfx942 gfx950 gfx9-4-generic">;

def : Mnemonics<"gfx908..gfx950 gfx9-4-generic", [
  "v_mfma_f32_16x16x16f16", "v_mfma_f32_16x16x1f32", "v_mfma_f32_16x16x4f16",
  "v_mfma_f32_16x16x4f32", "v_mfma_f32_32x32x1f32", "v_mfma_f32_32x32x2f32",
  "v_mfma_f32_32x32x4f16", "v_mfma_f32_32x32x8f16", "v_mfma_f32_4x4x1f32",
  "v_mfma_f32_4x4x4f16", "v_mfma_i32_16x16x4i8", "v_mfma_i32_32x32x4i8",
  "v_mfma_i32_4x4x4i8"],
  e32="gfx942 gfx950 gfx9-4-generic",
  e64="all",
  sdwa="gfx942 gfx950 gfx9-4-generic",
  dpp="gfx942 gfx950 gfx9-4-generic",
  e64_dpp="gfx942 gfx950 gfx9-4-generic",
  feature="mai-insts">;

def : Mnemonics<"gfx908..gfx950 gfx9-4-generic", [
  "v_accvgpr_read", "v_accvgpr_read_b32", "v_accvgpr_write",
  "v_accvgpr_write_b32"],
  e64="all",
  feature="mai-insts">;

def : Mnemonics<"gfx908 gfx90a", [
  "v_mfma_f32_16x16x2bf16", "v_mfma_f32_16x16x8bf16",
  "v_mfma_f32_32x32x2bf16", "v_mfma_f32_4x4x2bf16", "v_mfma_i32_16x16x16i8",
  "v_mfma_i32_32x32x8i8"],
  e64="all">;

def : Mnemonics<"gfx90a..gfx950 gfx1250 gfx1251 gfx9-4-generic", [
  "buffer_atomic_max_f64", "buffer_atomic_min_f64", "ds_add_f64",
  "ds_add_rtn_f64", "flat_atomic_max_f64", "flat_atomic_min_f64",
  "global_atomic_max_f64", "global_atomic_min_f64"]>;

def : Mnemonics<"gfx90a..gfx950 gfx1250 gfx1251 gfx9-4-generic", [
  "v_fmac_f64"],
  e32="all",
  e64="all",
  dpp="gfx90a..gfx950 gfx1251 gfx9-4-generic",
  e64_dpp="gfx1251",
  feature="fmacf64-inst">;

def : Mnemonics<"gfx90a..gfx950 gfx1250 gfx1251 gfx9-4-generic", [
  "v_pk_add_f32", "v_pk_fma_f32", "v_pk_mul_f32"],
  e64="all",
  feature="packed-fp32-ops">;

def : Mnemonics<"gfx90a..gfx950 gfx1250 gfx1251 gfx9-4-generic", [
  "buffer_atomic_add_f64", "flat_atomic_add_f64", "global_atomic_add_f64"],
  feature="flat-buffer-global-fadd-f64-inst">;

def : Mnemonics<"gfx90a..gfx950 gfx9-4-generic", [
  "buffer_wbl2"]>;

def : Mnemonics<"gfx90a..gfx950 gfx9-4-generic", [
  "v_accvgpr_mov_b32"],
  e32="all">;

def : Mnemonics<"gfx90a..gfx950 gfx9-4-generic", [
  "v_mfma_f32_16x16x16bf16_1k", "v_mfma_f32_16x16x4bf16_1k",
  "v_mfma_f32_32x32x4bf16_1k", "v_mfma_f32_32x32x8bf16_1k",
  "v_mfma_f32_4x4x4bf16_1k", "v_mfma_f64_16x16x4f64", "v_mfma_f64_4x4x4f64"],
  e32="gfx942 gfx950 gfx9-4-generic",
  e64="all",
  sdwa="gfx942 gfx950 gfx9-4-generic",
  dpp="gfx942 gfx950 gfx9-4-generic",
  e64_dpp="gfx942 gfx950 gfx9-4-generic">;

def : Mnemonics<"gfx90a..gfx950 gfx9-4-generic", [
  "v_pk_mov_b32"],
  e64="all">;

def : Mnemonics<"gfx90a", [
  "buffer_invl2"]>;

def : Mnemonics<"gfx942..gfx1251 gfx9-4-generic..gfx12-generic", [
  "v_fmaak_f32", "v_fmamk_f32"],
  e32="all">;

def : Mnemonics<"gfx942 gfx950 gfx1100..gfx1251 gfx9-4-generic gfx11-generic gfx12-generic", [
  "flat_atomic_add_f32"],
  feature="flat-atomic-fadd-f32-inst">;

def : Mnemonics<"gfx942 gfx950 gfx1200..gfx1251 gfx9-4-generic gfx12-generic", [
  "ds_pk_add_bf16", "ds_pk_add_f16", "ds_pk_add_rtn_bf16",
  "ds_pk_add_rtn_f16"],
  feature="atomic-ds-pk-add-16-insts">;

def : Mnemonics<"gfx942 gfx950 gfx1200..gfx1251 gfx9-4-generic gfx12-generic", [
  "flat_atomic_pk_add_bf16", "flat_atomic_pk_add_f16"],
  feature="atomic-flat-pk-add-16-insts">;

def : Mnemonics<"gfx942 gfx950 gfx1200..gfx1251 gfx9-4-generic gfx12-generic", [
  "global_atomic_pk_add_bf16"],
  feature="atomic-global-pk-add-bf16-inst">;

def : Mnemonics<"gfx942 gfx950 gfx1200..gfx1251 gfx12-generic", [
  "v_cvt_f32_bf8", "v_cvt_f32_fp8"],
  e32="all",
  e64="all",
  sdwa="gfx942 gfx950",
  dpp="all",
  e64_dpp="gfx1200..gfx1251 gfx12-generic",
  feature="fp8-conversion-insts">;

def : Mnemonics<"gfx942 gfx950 gfx1200..gfx1251 gfx12-generic", [
  "v_cvt_pk_f32_bf8", "v_cvt_pk_f32_fp8"],
  e32="all",
  e64="all",
  sdwa="gfx942 gfx950",
  dpp="gfx942 gfx950 gfx1251",
  feature="fp8-conversion-insts">;

def : Mnemonics<"gfx942 gfx950 gfx1200..gfx1251 gfx12-generic", [
  "v_cvt_pk_bf8_f32", "v_cvt_pk_fp8_f32", "v_cvt_sr_bf8_f32",
  "v_cvt_sr_fp8_f32"],
  e64="all",
  e64_dpp="gfx1200..gfx1251 gfx12-generic",
  feature="fp8-conversion-insts">;

def : Mnemonics<"gfx942 gfx950 gfx1250 gfx1251 gfx9-4-generic", [
  "v_mov_b64"],
  e32="all",
  e64="all",
  dpp="gfx942 gfx950 gfx1251 gfx9-4-generic",
  e64_dpp="gfx1251">;

def : Mnemonics<"gfx942 gfx950 gfx1250 gfx1251 gfx9-4-generic", [
  "v_lshl_add_u64"],
  e64="all",
  e64_dpp="gfx1251",
  feature="lshl-add-u64-inst">;

def : Mnemonics<"gfx942 gfx950 gfx9-4-generic", [
  "buffer_inv", "global_load_lds_dword", "global_load_lds_sbyte",
  "global_load_lds_sshort", "global_load_lds_ubyte",
  "global_load_lds_ushort", "scratch_load_lds_dword",
  "scratch_load_lds_sbyte", "scratch_load_lds_sshort",
  "scratch_load_lds_ubyte", "scratch_load_lds_ushort"]>;

def : Mnemonics<"gfx942 gfx950 gfx9-4-generic", [
  "v_mfma_f32_16x16x16bf16", "v_mfma_f32_16x16x4bf16",
  "v_mfma_f32_32x32x8bf16", "v_mfma_f32_4x4x4bf16", "v_mfma_i32_16x16x32i8",
  "v_mfma_i32_32x32x16i8"],
  e32="all",
  e64="all",
  sdwa="all",
  dpp="all",
  e64_dpp="all">;

def : Mnemonics<"gfx942 gfx950 gfx9-4-generic", [
  "v_mfma_f32_16x16x16_bf16", "v_mfma_f32_16x16x16_f16",
  "v_mfma_f32_16x16x1_4b_f32", "v_mfma_f32_16x16x4_4b_bf16",
  "v_mfma_f32_16x16x4_4b_f16", "v_mfma_f32_16x16x4_f32",
  "v_mfma_f32_32x32x1_2b_f32", "v_mfma_f32_32x32x2_f32",
  "v_mfma_f32_32x32x4_2b_bf16", "v_mfma_f32_32x32x4_2b_f16",
  "v_mfma_f32_32x32x8_bf16", "v_mfma_f32_32x32x8_f16",
  "v_mfma_f32_4x4x1_16b_f32", "v_mfma_f32_4x4x4_16b_bf16",
  "v_mfma_f32_4x4x4_16b_f16", "v_mfma_f64_16x16x4_f64",
  "v_mfma_f64_4x4x4_4b_f64", "v_mfma_i32_16x16x32_i8",
  "v_mfma_i32_16x16x4_4b_i8", "v_mfma_i32_32x32x16_i8",
  "v_mfma_i32_32x32x4_2b_i8", "v_mfma_i32_4x4x4_16b_i8",
  "v_smfmac_f32_16x16x32_bf16", "v_smfmac_f32_16x16x32_f16",
  "v_smfmac_f32_16x16x32bf16", "v_smfmac_f32_16x16x32f16",
  "v_smfmac_f32_32x32x16_bf16", "v_smfmac_f32_32x32x16_f16",
  "v_smfmac_f32_32x32x16bf16", "v_smfmac_f32_32x32x16f16",
  "v_smfmac_i32_16x16x64_i8", "v_smfmac_i32_16x16x64i8",
  "v_smfmac_i32_32x32x32_i8", "v_smfmac_i32_32x32x32i8"],
  e64="all">;

def : Mnemonics<"gfx942 gfx950", [
  "v_mfma_f32_16x16x32_bf8_bf8", "v_mfma_f32_16x16x32_bf8_fp8",
  "v_mfma_f32_16x16x32_fp8_bf8", "v_mfma_f32_16x16x32_fp8_fp8",
  "v_mfma_f32_32x32x16_bf8_bf8", "v_mfma_f32_32x32x16_bf8_fp8",
  "v_mfma_f32_32x32x16_fp8_bf8", "v_mfma_f32_32x32x16_fp8_fp8",
  "v_smfmac_f32_16x16x64_bf8_bf8", "v_smfmac_f32_16x16x64_bf8_fp8",
  "v_smfmac_f32_16x16x64_fp8_bf8", "v_smfmac_f32_16x16x64_fp8_fp8",
  "v_smfmac_f32_16x16x64bf8bf8", "v_smfmac_f32_16x16x64bf8fp8",
  "v_smfmac_f32_16x16x64fp8bf8", "v_smfmac_f32_16x16x64fp8fp8",
  "v_smfmac_f32_32x32x32_bf8_bf8", "v_smfmac_f32_32x32x32_bf8_fp8",
  "v_smfmac_f32_32x32x32_fp8_bf8", "v_smfmac_f32_32x32x32_fp8_fp8",
  "v_smfmac_f32_32x32x32bf8bf8", "v_smfmac_f32_32x32x32bf8fp8",
  "v_smfmac_f32_32x32x32fp8bf8", "v_smfmac_f32_32x32x32fp8fp8"],
  e64="all",
  feature="fp8-insts">;

def : Mnemonics<"gfx942", [
  "v_mfma_f32_16x16x8xf32", "v_mfma_f32_32x32x4xf32"],
  e32="all",
  e64="all",
  sdwa="all",
  dpp="all",
  e64_dpp="all",
  feature="xf32-insts">;

def : Mnemonics<"gfx942", [
  "v_mfma_f32_16x16x8_xf32", "v_mfma_f32_32x32x4_xf32"],
  e64="all",
  feature="xf32-insts">;

def : Mnemonics<"gfx950 gfx1100..gfx1201 gfx11-generic gfx12-generic", [
  "v_dot2_f32_bf16"],
  e64="all",
  e64_dpp="gfx1100..gfx1201 gfx11-generic gfx12-generic",
  feature="dot12-insts">;

def : Mnemonics<"gfx950 gfx1200..gfx1251 gfx12-generic", [
  "v_maximum3_f32", "v_minimum3_f32"],
  e64="all",
  e64_dpp="gfx1200..gfx1251 gfx12-generic",
  feature="minimum3-maximum3-f32">;

def : Mnemonics<"gfx950 gfx1200..gfx1251 gfx12-generic", [
  "buffer_atomic_pk_add_bf16"],
  feature="atomic-buffer-pk-add-bf16-inst">;

def : Mnemonics<"gfx950 gfx1250 gfx1251", [
  "v_permlane16_swap_b32"],
  e32="all",
  e64="all",
  feature="permlane16-swap">;

def : Mnemonics<"gfx950 gfx1250 gfx1251", [
  "v_cvt_f32_bf16"],
  e32="all",
  e64="all",
  sdwa="gfx950",
  dpp="all",
  e64_dpp="gfx1250 gfx1251",
  feature="bf16-cvt-insts">;

def : Mnemonics<"gfx950 gfx1250 gfx1251", [
  "v_prng_b32"],
  e32="all",
  e64="all",
  sdwa="gfx950",
  dpp="all",
  e64_dpp="gfx1250 gfx1251",
  feature="prng-inst">;

def : Mnemonics<"gfx950 gfx1250 gfx1251", [
  "v_ashr_pk_i8_i32", "v_ashr_pk_u8_i32"],
  e64="all",
  e64_dpp="gfx1250 gfx1251",
  feature="ashr-pk-insts">;

def : Mnemonics<"gfx950 gfx1250 gfx1251", [
  "v_cvt_pk_bf16_f32"],
  e64="all",
  e64_dpp="gfx1250 gfx1251",
  feature="bf16-cvt-insts">;

def : Mnemonics<"gfx950 gfx1250 gfx1251", [
  "v_bitop3_b16", "v_bitop3_b32"],
  e64="all",
  e64_dpp="gfx1250 gfx1251",
  feature="bitop3-insts">;

def : Mnemonics<"gfx950 gfx1250 gfx1251", [
  "v_cvt_pk_f16_f32"],
  e64="all",
  e64_dpp="gfx1250 gfx1251",
  feature="cvt-pk-f16-f32-inst">;

def : Mnemonics<"gfx950 gfx1250 gfx1251", [
  "v_pk_maximum3_f16", "v_pk_minimum3_f16"],
  e64="all",
  feature="minimum3-maximum3-pkf16">;

def : Mnemonics<"gfx950", [
  "ds_read_b64_tr_b16", "ds_read_b64_tr_b4", "ds_read_b64_tr_b8",
  "ds_read_b96_tr_b6", "global_load_lds_dwordx3", "global_load_lds_dwordx4"]>;

def : Mnemonics<"gfx950", [
  "v_dot2c_f32_bf16"],
  e32="all",
  e64="all",
  dpp="all",
  feature="dot13-insts">;

def : Mnemonics<"gfx950", [
  "v_permlane32_swap_b32"],
  e32="all",
  e64="all",
  feature="permlane32-swap">;

def : Mnemonics<"gfx950", [
  "v_mfma_f32_16x16x32bf16", "v_mfma_f32_16x16x32f16",
  "v_mfma_f32_32x32x16bf16", "v_mfma_f32_32x32x16f16",
  "v_mfma_i32_16x16x64i8", "v_mfma_i32_32x32x32i8"],
  e32="all",
  e64="all",
  sdwa="all",
  dpp="all",
  e64_dpp="all">;

def : Mnemonics<"gfx950", [
  "v_cvt_scalef32_2xpk16_bf6_f32", "v_cvt_scalef32_2xpk16_fp6_f32",
  "v_mfma_f32_16x16x128_f8f6f4", "v_mfma_f32_16x16x32_bf16",
  "v_mfma_f32_16x16x32_f16", "v_mfma_f32_32x32x16_bf16",
  "v_mfma_f32_32x32x16_f16", "v_mfma_f32_32x32x64_f8f6f4",
  "v_mfma_i32_16x16x64_i8", "v_mfma_i32_32x32x32_i8", "v_mfma_ld_scale_b32",
  "v_mfma_scale_f32_16x16x128_f8f6f4", "v_mfma_scale_f32_32x32x64_f8f6f4",
  "v_smfmac_f32_16x16x128_bf8_bf8", "v_smfmac_f32_16x16x128_bf8_fp8",
  "v_smfmac_f32_16x16x128_fp8_bf8", "v_smfmac_f32_16x16x128_fp8_fp8",
  "v_smfmac_f32_16x16x128bf8bf8", "v_smfmac_f32_16x16x128bf8fp8",
  "v_smfmac_f32_16x16x128fp8bf8", "v_smfmac_f32_16x16x128fp8fp8",
  "v_smfmac_f32_16x16x64_bf16", "v_smfmac_f32_16x16x64_f16",
  "v_smfmac_f32_16x16x64bf16", "v_smfmac_f32_16x16x64f16",
  "v_smfmac_f32_32x32x32_bf16", "v_smfmac_f32_32x32x32_f16",
  "v_smfmac_f32_32x32x32bf16", "v_smfmac_f32_32x32x32f16",
  "v_smfmac_f32_32x32x64_bf8_bf8", "v_smfmac_f32_32x32x64_bf8_fp8",
  "v_smfmac_f32_32x32x64_fp8_bf8", "v_smfmac_f32_32x32x64_fp8_fp8",
  "v_smfmac_f32_32x32x64bf8bf8", "v_smfmac_f32_32x32x64bf8fp8",
  "v_smfmac_f32_32x32x64fp8bf8", "v_smfmac_f32_32x32x64fp8fp8",
  "v_smfmac_i32_16x16x128_i8", "v_smfmac_i32_16x16x128i8",
  "v_smfmac_i32_32x32x64_i8", "v_smfmac_i32_32x32x64i8"],
  e64="all">;

def : Mnemonics<"gfx950", [
  "v_cvt_scalef32_f16_bf8", "v_cvt_scalef32_f32_bf8",
  "v_cvt_scalef32_pk_bf16_bf8", "v_cvt_scalef32_pk_bf8_bf16",
  "v_cvt_scalef32_pk_bf8_f16", "v_cvt_scalef32_pk_bf8_f32",
  "v_cvt_scalef32_pk_f16_bf8", "v_cvt_scalef32_pk_f32_bf8",
  "v_cvt_scalef32_sr_bf8_bf16", "v_cvt_scalef32_sr_bf8_f16",
  "v_cvt_scalef32_sr_bf8_f32"],
  e64="all",
  feature="bf8-cvt-scale-insts">;

def : Mnemonics<"gfx950", [
  "v_cvt_scalef32_pk32_bf6_bf16", "v_cvt_scalef32_pk32_bf6_f16",
  "v_cvt_scalef32_pk32_fp6_bf16", "v_cvt_scalef32_pk32_fp6_f16",
  "v_cvt_scalef32_sr_pk32_bf6_bf16", "v_cvt_scalef32_sr_pk32_bf6_f16",
  "v_cvt_scalef32_sr_pk32_bf6_f32", "v_cvt_scalef32_sr_pk32_fp6_bf16",
  "v_cvt_scalef32_sr_pk32_fp6_f16", "v_cvt_scalef32_sr_pk32_fp6_f32"],
  e64="all",
  feature="f16bf16-to-fp6bf6-cvt-scale-insts">;

def : Mnemonics<"gfx950", [
  "v_cvt_sr_bf16_f32", "v_cvt_sr_f16_f32"],
  e64="all",
  feature="f32-to-f16bf16-cvt-sr-insts">;

def : Mnemonics<"gfx950", [
  "v_cvt_scalef32_pk_bf16_fp4", "v_cvt_scalef32_pk_f16_fp4",
  "v_cvt_scalef32_pk_f32_fp4", "v_cvt_scalef32_pk_fp4_bf16",
  "v_cvt_scalef32_pk_fp4_f16", "v_cvt_scalef32_pk_fp4_f32",
  "v_cvt_scalef32_sr_pk_fp4_bf16", "v_cvt_scalef32_sr_pk_fp4_f16",
  "v_cvt_scalef32_sr_pk_fp4_f32"],
  e64="all",
  feature="fp4-cvt-scale-insts">;

def : Mnemonics<"gfx950", [
  "v_cvt_scalef32_pk32_bf16_bf6", "v_cvt_scalef32_pk32_bf16_fp6",
  "v_cvt_scalef32_pk32_f16_bf6", "v_cvt_scalef32_pk32_f16_fp6",
  "v_cvt_scalef32_pk32_f32_bf6", "v_cvt_scalef32_pk32_f32_fp6"],
  e64="all",
  feature="fp6bf6-cvt-scale-insts">;

def : Mnemonics<"gfx950", [
  "v_cvt_scalef32_f16_fp8", "v_cvt_scalef32_f32_fp8",
  "v_cvt_scalef32_pk_bf16_fp8", "v_cvt_scalef32_pk_f16_fp8",
  "v_cvt_scalef32_pk_f32_fp8", "v_cvt_scalef32_pk_fp8_bf16",
  "v_cvt_scalef32_pk_fp8_f16", "v_cvt_scalef32_pk_fp8_f32",
  "v_cvt_scalef32_sr_fp8_bf16", "v_cvt_scalef32_sr_fp8_f16",
  "v_cvt_scalef32_sr_fp8_f32"],
  e64="all",
  feature="fp8-cvt-scale-insts">;

def : Mnemonics<"gfx1010..gfx1251 gfx10-1-generic..gfx12-generic", [
  "global_atomic_fmax", "global_atomic_fmin", "s_and_saveexec_b32",
  "s_andn1_saveexec_b32", "s_andn1_wrexec_b32", "s_andn2_saveexec_b32",
  "s_andn2_wrexec_b32", "s_clause", "s_code_end", "s_denorm_mode",
  "s_movrelsd_2_b32", "s_nand_saveexec_b32", "s_nor_saveexec_b32",
  "s_or_saveexec_b32", "s_orn1_saveexec_b32", "s_orn2_saveexec_b32",
  "s_round_mode", "s_ttracedata_imm", "s_version", "s_wait_idle",
  "s_waitcnt_depctr", "s_xnor_saveexec_b32", "s_xor_saveexec_b32"]>;

def : Mnemonics<"gfx1010..gfx1251 gfx10-1-generic..gfx12-generic", [
  "v_fmaak_f16", "v_fmamk_f16", "v_illegal", "v_swaprel_b32"],
  e32="all">;

def : Mnemonics<"gfx1010..gfx1251 gfx10-1-generic..gfx12-generic", [
  "v_pipeflush"],
  e32="all",
  e64="all">;

def : Mnemonics<"gfx1010..gfx1251 gfx10-1-generic..gfx12-generic", [
  "v_fmac_f16"],
  e32="all",
  e64="all",
  dpp="all",
  e64_dpp="gfx1100..gfx1251 gfx11-generic gfx12-generic">;

def : Mnemonics<"gfx1010..gfx1251 gfx10-1-generic..gfx12-generic", [
  "v_add_co_ci_u32", "v_add_nc_u32", "v_movrelsd_2_b32", "v_sub_co_ci_u32",
  "v_sub_nc_u32", "v_subrev_co_ci_u32", "v_subrev_nc_u32"],
  e32="all",
  e64="all",
  sdwa="gfx1010..gfx1036 gfx10-1-generic gfx10-3-generic",
  dpp="all",
  e64_dpp="gfx1100..gfx1251 gfx11-generic gfx12-generic">;

def : Mnemonics<"gfx1010..gfx1251 gfx10-1-generic..gfx12-generic", [
  "v_permlane16_b32", "v_permlanex16_b32"],
  e64="all">;

def : Mnemonics<"gfx1010..gfx1251 gfx10-1-generic..gfx12-generic", [
  "v_add_nc_i16", "v_add_nc_i32", "v_add_nc_u16", "v_sub_nc_i16",
  "v_sub_nc_i32", "v_sub_nc_u16", "v_xor3_b32"],
  e64="all",
  e64_dpp="gfx1100..gfx1251 gfx11-generic gfx12-generic">;

def : Mnemonics<"gfx1010..gfx1201 gfx10-1-generic..gfx12-generic", [
  "image_sample_c_d_cl_g16", "image_sample_c_d_cl_o_g16",
  "image_sample_c_d_g16", "image_sample_c_d_o_g16", "image_sample_d_cl_g16",
  "image_sample_d_cl_o_g16", "image_sample_d_g16", "image_sample_d_o_g16"]>;

def : Mnemonics<"gfx1010..gfx1153 gfx10-1-generic..gfx11-generic", [
  "buffer_gl0_inv", "buffer_gl1_inv", "global_atomic_fcmpswap", "s_gl1_inv",
  "s_inst_prefetch", "s_subvector_loop_begin", "s_subvector_loop_end",
  "s_waitcnt_expcnt", "s_waitcnt_lgkmcnt", "s_waitcnt_vmcnt",
  "s_waitcnt_vscnt"]>;

def : Mnemonics<"gfx1010..gfx1036 gfx10-1-generic gfx10-3-generic", [
  "global_atomic_fcmpswap_x2", "global_atomic_fmax_x2",
  "global_atomic_fmin_x2", "image_sample_c_cd_cl_g16",
  "image_sample_c_cd_cl_o_g16", "image_sample_c_cd_g16",
  "image_sample_c_cd_o_g16", "image_sample_cd_cl_g16",
  "image_sample_cd_cl_o_g16", "image_sample_cd_g16", "image_sample_cd_o_g16"]>;

def : Mnemonics<"gfx1010..gfx1013 gfx10-1-generic", [
  "s_get_waveid_in_workgroup"],
  feature="get-wave-id-inst">;

def : Mnemonics<"gfx1013..gfx1201 gfx10-3-generic..gfx12-generic", [
  "image_bvh64_intersect_ray", "image_bvh_intersect_ray", "image_msaa_load"]>;

def : Mnemonics<"gfx1030..gfx1251 gfx10-3-generic..gfx12-generic", [
  "buffer_atomic_csub", "global_atomic_csub", "global_load_dword_addtid",
  "global_store_dword_addtid"]>;

def : Mnemonics<"gfx1030..gfx1251 gfx10-3-generic..gfx12-generic", [
  "v_fma_legacy_f32"],
  e64="all">;

def : Mnemonics<"gfx1030..gfx1153 gfx10-3-generic gfx11-generic", [
  "v_fmac_legacy_f32"],
  e32="all",
  e64="all">;

def : Mnemonics<"gfx1100..gfx1251 gfx11-generic gfx12-generic", [
  "buffer_atomic_add_u32", "buffer_atomic_add_u64", "buffer_atomic_and_b32",
  "buffer_atomic_and_b64", "buffer_atomic_cmpswap_b32",
  "buffer_atomic_cmpswap_b64", "buffer_atomic_csub_u32",
  "buffer_atomic_dec_u32", "buffer_atomic_dec_u64", "buffer_atomic_inc_u32",
  "buffer_atomic_inc_u64", "buffer_atomic_max_f32", "buffer_atomic_max_i32",
  "buffer_atomic_max_i64", "buffer_atomic_max_u32", "buffer_atomic_max_u64",
  "buffer_atomic_min_f32", "buffer_atomic_min_i32", "buffer_atomic_min_i64",
  "buffer_atomic_min_u32", "buffer_atomic_min_u64", "buffer_atomic_or_b32",
  "buffer_atomic_or_b64", "buffer_atomic_sub_u32", "buffer_atomic_sub_u64",
  "buffer_atomic_swap_b32", "buffer_atomic_swap_b64",
  "buffer_atomic_xor_b32", "buffer_atomic_xor_b64", "buffer_load_b128",
  "buffer_load_b32", "buffer_load_b64", "buffer_load_b96",
  "buffer_load_d16_b16", "buffer_load_d16_hi_b16", "buffer_load_d16_hi_i8",
  "buffer_load_d16_hi_u8", "buffer_load_d16_i8", "buffer_load_d16_u8",
  "buffer_load_i16", "buffer_load_i8", "buffer_load_u16", "buffer_load_u8",
  "buffer_store_b128", "buffer_store_b16", "buffer_store_b32",
  "buffer_store_b64", "buffer_store_b8", "buffer_store_b96",
  "buffer_store_d16_hi_b16", "buffer_store_d16_hi_b8", "ds_cmpstore_b32",
  "ds_cmpstore_b64", "ds_cmpstore_rtn_b32", "ds_cmpstore_rtn_b64",
  "ds_load_2addr_b32", "ds_load_2addr_b64", "ds_load_2addr_stride64_b32",
  "ds_load_2addr_stride64_b64", "ds_load_addtid_b32", "ds_load_b128",
  "ds_load_b32", "ds_load_b64", "ds_load_b96", "ds_load_i16", "ds_load_i8",
  "ds_load_i8_d16", "ds_load_i8_d16_hi", "ds_load_u16", "ds_load_u16_d16",
  "ds_load_u16_d16_hi", "ds_load_u8", "ds_load_u8_d16", "ds_load_u8_d16_hi",
  "ds_store_2addr_b32", "ds_store_2addr_b64", "ds_store_2addr_stride64_b32",
  "ds_store_2addr_stride64_b64", "ds_store_addtid_b32", "ds_store_b128",
  "ds_store_b16", "ds_store_b16_d16_hi", "ds_store_b32", "ds_store_b64",
  "ds_store_b8", "ds_store_b8_d16_hi", "ds_store_b96",
  "ds_storexchg_2addr_rtn_b32", "ds_storexchg_2addr_rtn_b64",
  "ds_storexchg_2addr_stride64_rtn_b32",
  "ds_storexchg_2addr_stride64_rtn_b64", "ds_storexchg_rtn_b32",
  "ds_storexchg_rtn_b64", "flat_atomic_add_u32", "flat_atomic_add_u64",
  "flat_atomic_and_b32", "flat_atomic_and_b64", "flat_atomic_cmpswap_b32",
  "flat_atomic_cmpswap_b64", "flat_atomic_dec_u32", "flat_atomic_dec_u64",
  "flat_atomic_inc_u32", "flat_atomic_inc_u64", "flat_atomic_max_f32",
  "flat_atomic_max_i32", "flat_atomic_max_i64", "flat_atomic_max_u32",
  "flat_atomic_max_u64", "flat_atomic_min_f32", "flat_atomic_min_i32",
  "flat_atomic_min_i64", "flat_atomic_min_u32", "flat_atomic_min_u64",
  "flat_atomic_or_b32", "flat_atomic_or_b64", "flat_atomic_sub_u32",
  "flat_atomic_sub_u64", "flat_atomic_swap_b32", "flat_atomic_swap_b64",
  "flat_atomic_xor_b32", "flat_atomic_xor_b64", "flat_load_b128",
  "flat_load_b32", "flat_load_b64", "flat_load_b96", "flat_load_d16_b16",
  "flat_load_d16_hi_b16", "flat_load_d16_hi_i8", "flat_load_d16_hi_u8",
  "flat_load_d16_i8", "flat_load_d16_u8", "flat_load_i16", "flat_load_i8",
  "flat_load_u16", "flat_load_u8", "flat_store_b128", "flat_store_b16",
  "flat_store_b32", "flat_store_b64", "flat_store_b8", "flat_store_b96",
  "flat_store_d16_hi_b16", "flat_store_d16_hi_b8", "global_atomic_add_u32",
  "global_atomic_add_u64", "global_atomic_and_b32", "global_atomic_and_b64",
  "global_atomic_cmpswap_b32", "global_atomic_cmpswap_b64",
  "global_atomic_csub_u32", "global_atomic_dec_u32", "global_atomic_dec_u64",
  "global_atomic_inc_u32", "global_atomic_inc_u64", "global_atomic_max_f32",
  "global_atomic_max_i32", "global_atomic_max_i64", "global_atomic_max_u32",
  "global_atomic_max_u64", "global_atomic_min_f32", "global_atomic_min_i32",
  "global_atomic_min_i64", "global_atomic_min_u32", "global_atomic_min_u64",
  "global_atomic_or_b32", "global_atomic_or_b64", "global_atomic_sub_u32",
  "global_atomic_sub_u64", "global_atomic_swap_b32",
  "global_atomic_swap_b64", "global_atomic_xor_b32", "global_atomic_xor_b64",
  "global_load_addtid_b32", "global_load_b128", "global_load_b32",
  "global_load_b64", "global_load_b96", "global_load_d16_b16",
  "global_load_d16_hi_b16", "global_load_d16_hi_i8", "global_load_d16_hi_u8",
  "global_load_d16_i8", "global_load_d16_u8", "global_load_i16",
  "global_load_i8", "global_load_u16", "global_load_u8",
  "global_store_addtid_b32", "global_store_b128", "global_store_b16",
  "global_store_b32", "global_store_b64", "global_store_b8",
  "global_store_b96", "global_store_d16_hi_b16", "global_store_d16_hi_b8",
  "s_and_not0_saveexec_b32", "s_and_not0_saveexec_b64",
  "s_and_not0_wrexec_b32", "s_and_not0_wrexec_b64", "s_and_not1_b32",
  "s_and_not1_b64", "s_and_not1_saveexec_b32", "s_and_not1_saveexec_b64",
  "s_and_not1_wrexec_b32", "s_and_not1_wrexec_b64", "s_buffer_load_b128",
  "s_buffer_load_b256", "s_buffer_load_b32", "s_buffer_load_b512",
  "s_buffer_load_b64", "s_cls_i32", "s_cls_i32_i64", "s_clz_i32_u32",
  "s_clz_i32_u64", "s_ctz_i32_b32", "s_ctz_i32_b64", "s_delay_alu",
  "s_load_b128", "s_load_b256", "s_load_b32", "s_load_b512", "s_load_b64",
  "s_or_not0_saveexec_b32", "s_or_not0_saveexec_b64", "s_or_not1_b32",
  "s_or_not1_b64", "s_or_not1_saveexec_b32", "s_or_not1_saveexec_b64",
  "s_pack_hl_b32_b16", "s_sendmsg_rtn_b32", "s_sendmsg_rtn_b64",
  "scratch_load_b128", "scratch_load_b32", "scratch_load_b64",
  "scratch_load_b96", "scratch_load_d16_b16", "scratch_load_d16_hi_b16",
  "scratch_load_d16_hi_i8", "scratch_load_d16_hi_u8", "scratch_load_d16_i8",
  "scratch_load_d16_u8", "scratch_load_i16", "scratch_load_i8",
  "scratch_load_u16", "scratch_load_u8", "scratch_store_b128",
  "scratch_store_b16", "scratch_store_b32", "scratch_store_b64",
  "scratch_store_b8", "scratch_store_b96", "scratch_store_d16_hi_b16",
  "scratch_store_d16_hi_b8"]>;

def : Mnemonics<"gfx1100..gfx1251 gfx11-generic gfx12-generic", [
  "v_permlane64_b32"],
  e32="all">;

def : Mnemonics<"gfx1100..gfx1251 gfx11-generic gfx12-generic", [
  "v_cls_i32", "v_clz_i32_u32", "v_ctz_i32_b32", "v_cvt_floor_i32_f32",
  "v_cvt_nearest_i32_f32", "v_cvt_pk_rtz_f16_f32", "v_mul_dx9_zero_f32"],
  e32="all",
  e64="all",
  dpp="all",
  e64_dpp="all">;

def : Mnemonics<"gfx1100..gfx1251 gfx11-generic gfx12-generic", [
  "v_mov_b16"],
  e32="all",
  e64="all",
  dpp="all",
  e64_dpp="all",
  feature="real-true16">;

def : Mnemonics<"gfx1100..gfx1251 gfx11-generic gfx12-generic", [
  "v_cvt_i32_i16", "v_cvt_u32_u16", "v_not_b16"],
  e32="all",
  e64="all",
  dpp="all",
  e64_dpp="all",
  feature="true16">;

def : Mnemonics<"gfx1100..gfx1251 gfx11-generic gfx12-generic", [
  "v_swap_b16"],
  e32="all",
  feature="real-true16">;

def : Mnemonics<"gfx1100..gfx1251 gfx11-generic gfx12-generic", [
  "v_dual_add_f32", "v_dual_cndmask_b32", "v_dual_dot2acc_f32_bf16",
  "v_dual_dot2acc_f32_f16", "v_dual_fmaak_f32", "v_dual_fmac_f32",
  "v_dual_fmamk_f32", "v_dual_mov_b32", "v_dual_mul_dx9_zero_f32",
  "v_dual_mul_f32", "v_dual_sub_f32", "v_dual_subrev_f32"],
  e32="all",
  wave32="gfx1100..gfx1201 gfx11-generic gfx12-generic">;

def : Mnemonics<"gfx1100..gfx1251 gfx11-generic gfx12-generic", [
  "v_fma_dx9_zero_f32", "v_wmma_bf16_16x16x16_bf16",
  "v_wmma_f16_16x16x16_f16", "v_wmma_f32_16x16x16_bf16",
  "v_wmma_f32_16x16x16_f16", "v_wmma_i32_16x16x16_iu4",
  "v_wmma_i32_16x16x16_iu8"],
  e64="all">;

def : Mnemonics<"gfx1100..gfx1251 gfx11-generic gfx12-generic", [
  "v_add3_nc_u32", "v_and_b16", "v_cndmask_b16", "v_cvt_pk_i16_f32",
  "v_cvt_pk_norm_i16_f16", "v_cvt_pk_norm_i16_f32", "v_cvt_pk_norm_u16_f16",
  "v_cvt_pk_norm_u16_f32", "v_cvt_pk_u16_f32", "v_maxmin_f16",
  "v_maxmin_f32", "v_maxmin_i32", "v_maxmin_u32", "v_minmax_f16",
  "v_minmax_f32", "v_minmax_i32", "v_minmax_u32", "v_or_b16",
  "v_xor_add_u32", "v_xor_b16"],
  e64="all",
  e64_dpp="all">;

def : Mnemonics<"gfx1100..gfx1251 gfx11-generic gfx12-generic", [
  "v_dot4_i32_iu8", "v_dot8_i32_iu4"],
  e64="all",
  feature="dot8-insts">;

def : Mnemonics<"gfx1100..gfx1201 gfx11-generic gfx12-generic", [
  "buffer_load_d16_format_x", "buffer_load_d16_format_xy",
  "buffer_load_d16_format_xyz", "buffer_load_d16_format_xyzw",
  "buffer_load_d16_hi_format_x", "buffer_store_d16_format_x",
  "buffer_store_d16_format_xy", "buffer_store_d16_format_xyz",
  "buffer_store_d16_format_xyzw", "buffer_store_d16_hi_format_x",
  "ds_bvh_stack_rtn_b32", "lds_direct_load", "lds_param_load",
  "s_wait_event", "tbuffer_load_d16_format_x", "tbuffer_load_d16_format_xy",
  "tbuffer_load_d16_format_xyz", "tbuffer_load_d16_format_xyzw",
  "tbuffer_store_d16_format_x", "tbuffer_store_d16_format_xy",
  "tbuffer_store_d16_format_xyz", "tbuffer_store_d16_format_xyzw"]>;

def : Mnemonics<"gfx1100..gfx1201 gfx11-generic gfx12-generic", [
  "v_interp_p10_f16_f32", "v_interp_p10_f32", "v_interp_p10_rtz_f16_f32",
  "v_interp_p2_f16_f32", "v_interp_p2_rtz_f16_f32"],
  e64="all">;

def : Mnemonics<"gfx1100..gfx1201 gfx11-generic gfx12-generic", [
  "v_dot2_bf16_bf16", "v_dot2_f16_f16"],
  e64="all",
  e64_dpp="all",
  feature="dot9-insts">;

def : Mnemonics<"gfx1100..gfx1153 gfx11-generic", [
  "buffer_atomic_cmpswap_f32", "ds_add_gs_reg_rtn", "ds_cmpstore_f32",
  "ds_cmpstore_f64", "ds_cmpstore_rtn_f32", "ds_cmpstore_rtn_f64",
  "ds_sub_gs_reg_rtn", "flat_atomic_cmpswap_f32",
  "global_atomic_cmpswap_f32", "s_set_inst_prefetch_distance"]>;

def : Mnemonics<"gfx1100..gfx1153 gfx11-generic", [
  "v_dot2acc_f32_f16"],
  e32="all",
  dpp="all">;

def : Mnemonics<"gfx1100..gfx1153 gfx11-generic", [
  "v_cmp_t_f64", "v_cmp_tru_i64", "v_cmp_tru_u64", "v_cmpx_t_f64",
  "v_cmpx_tru_i64", "v_cmpx_tru_u64", "v_fmac_dx9_zero_f32"],
  e32="all",
  e64="all">;

def : Mnemonics<"gfx1100..gfx1153 gfx11-generic", [
  "v_cmp_t_f16", "v_cmp_t_f32", "v_cmp_tru_i32", "v_cmp_tru_u32",
  "v_cmpx_t_f16", "v_cmpx_t_f32", "v_cmpx_tru_i32", "v_cmpx_tru_u32"],
  e32="all",
  e64="all",
  dpp="all",
  e64_dpp="all">;

def : Mnemonics<"gfx1100..gfx1153 gfx11-generic", [
  "v_dual_max_f32", "v_dual_min_f32"],
  e32="all",
  wave32="all">;

def : Mnemonics<"gfx1150..gfx1251 gfx12-generic", [
  "s_add_f16", "s_add_f32", "s_ceil_f16", "s_ceil_f32", "s_cmp_eq_f16",
  "s_cmp_eq_f32", "s_cmp_ge_f16", "s_cmp_ge_f32", "s_cmp_gt_f16",
  "s_cmp_gt_f32", "s_cmp_le_f16", "s_cmp_le_f32", "s_cmp_lg_f16",
  "s_cmp_lg_f32", "s_cmp_lt_f16", "s_cmp_lt_f32", "s_cmp_neq_f16",
  "s_cmp_neq_f32", "s_cmp_nge_f16", "s_cmp_nge_f32", "s_cmp_ngt_f16",
  "s_cmp_ngt_f32", "s_cmp_nle_f16", "s_cmp_nle_f32", "s_cmp_nlg_f16",
  "s_cmp_nlg_f32", "s_cmp_nlt_f16", "s_cmp_nlt_f32", "s_cmp_o_f16",
  "s_cmp_o_f32", "s_cmp_u_f16", "s_cmp_u_f32", "s_cvt_f16_f32",
  "s_cvt_f32_f16", "s_cvt_f32_i32", "s_cvt_f32_u32", "s_cvt_hi_f32_f16",
  "s_cvt_i32_f32", "s_cvt_pk_rtz_f16_f32", "s_cvt_u32_f32", "s_floor_f16",
  "s_floor_f32", "s_fmaak_f32", "s_fmac_f16", "s_fmac_f32", "s_fmamk_f32",
  "s_max_f16", "s_max_f32", "s_min_f16", "s_min_f32", "s_mul_f16",
  "s_mul_f32", "s_rndne_f16", "s_rndne_f32", "s_sub_f16", "s_sub_f32",
  "s_trunc_f16", "s_trunc_f32"],
  feature="salu-float">;

def : Mnemonics<"gfx1200..gfx1251 gfx12-generic", [
  "buffer_atomic_cond_sub_u32", "buffer_atomic_max_num_f32",
  "buffer_atomic_min_num_f32", "buffer_atomic_sub_clamp_u32",
  "ds_bpermute_fi_b32", "ds_cond_sub_rtn_u32", "ds_cond_sub_u32",
  "ds_max_num_f32", "ds_max_num_f64", "ds_max_num_rtn_f32",
  "ds_max_num_rtn_f64", "ds_min_num_f32", "ds_min_num_f64",
  "ds_min_num_rtn_f32", "ds_min_num_rtn_f64", "ds_sub_clamp_rtn_u32",
  "ds_sub_clamp_u32", "ds_subrev_rtn_u32", "ds_subrev_rtn_u64",
  "ds_subrev_u32", "ds_subrev_u64", "flat_atomic_cond_sub_u32",
  "flat_atomic_csub_u32", "flat_atomic_max_num_f32",
  "flat_atomic_min_num_f32", "flat_atomic_sub_clamp_u32",
  "global_atomic_cond_sub_u32", "global_atomic_max_num_f32",
  "global_atomic_min_num_f32", "global_atomic_sub_clamp_u32", "global_inv",
  "global_load_block", "global_load_tr_b128", "global_load_tr_b64",
  "global_store_block", "global_wb", "global_wbinv", "s_add_co_ci_u32",
  "s_add_co_i32", "s_add_co_u32", "s_add_nc_u64", "s_add_u64",
  "s_addk_co_i32", "s_alloc_vgpr", "s_barrier_init", "s_barrier_join",
  "s_barrier_leave", "s_barrier_signal", "s_barrier_signal_isfirst",
  "s_barrier_wait", "s_buffer_load_b96", "s_buffer_load_i16",
  "s_buffer_load_i8", "s_buffer_load_u16", "s_buffer_load_u8",
  "s_buffer_prefetch_data", "s_get_barrier_state", "s_load_b96",
  "s_load_i16", "s_load_i8", "s_load_u16", "s_load_u8", "s_max_num_f16",
  "s_max_num_f32", "s_maximum_f16", "s_maximum_f32", "s_min_num_f16",
  "s_min_num_f32", "s_minimum_f16", "s_minimum_f32", "s_mul_u64",
  "s_prefetch_data", "s_prefetch_data_pc_rel", "s_prefetch_inst",
  "s_prefetch_inst_pc_rel", "s_sleep_var", "s_sub_co_ci_u32", "s_sub_co_i32",
  "s_sub_co_u32", "s_sub_nc_u64", "s_sub_u64", "s_wait_alu", "s_wait_dscnt",
  "s_wait_kmcnt", "s_wait_loadcnt", "s_wait_loadcnt_dscnt",
  "s_wait_storecnt", "s_wait_storecnt_dscnt", "scratch_load_block",
  "scratch_store_block"]>;

def : Mnemonics<"gfx1200..gfx1251 gfx12-generic", [
  "v_max_num_f16", "v_max_num_f32", "v_min_num_f16", "v_min_num_f32"],
  e32="all",
  e64="all",
  dpp="all",
  e64_dpp="all">;

def : Mnemonics<"gfx1200..gfx1251 gfx12-generic", [
  "v_max_num_f64", "v_min_num_f64"],
  e32="all",
  e64="all",
  dpp="gfx1251",
  e64_dpp="gfx1251",
  feature="ieee-minimum-maximum-insts">;

def : Mnemonics<"gfx1200..gfx1251 gfx12-generic", [
  "v_dual_max_num_f32", "v_dual_min_num_f32"],
  e32="all",
  wave32="gfx1200 gfx1201 gfx12-generic">;

def : Mnemonics<"gfx1200..gfx1251 gfx12-generic", [
  "v_permlane16_var_b32", "v_permlanex16_var_b32", "v_pk_max_num_f16",
  "v_pk_min_num_f16", "v_swmmac_bf16_16x16x32_bf16",
  "v_swmmac_f16_16x16x32_f16", "v_swmmac_f32_16x16x32_bf16",
  "v_swmmac_f32_16x16x32_bf8_bf8", "v_swmmac_f32_16x16x32_bf8_fp8",
  "v_swmmac_f32_16x16x32_f16", "v_swmmac_f32_16x16x32_fp8_bf8",
  "v_swmmac_f32_16x16x32_fp8_fp8", "v_swmmac_i32_16x16x32_iu4",
  "v_swmmac_i32_16x16x32_iu8", "v_swmmac_i32_16x16x64_iu4",
  "v_wmma_f32_16x16x16_bf8_bf8", "v_wmma_f32_16x16x16_bf8_fp8",
  "v_wmma_f32_16x16x16_fp8_bf8", "v_wmma_f32_16x16x16_fp8_fp8",
  "v_wmma_i32_16x16x32_iu4"],
  e64="all">;

def : Mnemonics<"gfx1200..gfx1251 gfx12-generic", [
  "v_max3_num_f16", "v_max3_num_f32", "v_maxmin_num_f16", "v_maxmin_num_f32",
  "v_med3_num_f16", "v_med3_num_f32", "v_min3_num_f16", "v_min3_num_f32",
  "v_minmax_num_f16", "v_minmax_num_f32"],
  e64="all",
  e64_dpp="all">;

def : Mnemonics<"gfx1200..gfx1251 gfx12-generic", [
  "v_maximum_f16", "v_maximum_f32", "v_maximumminimum_f16",
  "v_maximumminimum_f32", "v_minimum_f16", "v_minimum_f32",
  "v_minimummaximum_f16", "v_minimummaximum_f32"],
  e64="all",
  e64_dpp="all",
  feature="ieee-minimum-maximum-insts">;

def : Mnemonics<"gfx1200..gfx1251 gfx12-generic", [
  "v_maximum3_f16", "v_minimum3_f16"],
  e64="all",
  e64_dpp="all",
  feature="minimum3-maximum3-f16">;

def : Mnemonics<"gfx1200..gfx1251 gfx12-generic", [
  "v_mad_co_i64_i32", "v_mad_co_u64_u32"],
  e64="all",
  e64_dpp="gfx1251">;

def : Mnemonics<"gfx1200..gfx1251 gfx12-generic", [
  "v_maximum_f64", "v_minimum_f64"],
  e64="all",
  e64_dpp="gfx1251",
  feature="ieee-minimum-maximum-insts">;

def : Mnemonics<"gfx1200..gfx1251 gfx12-generic", [
  "v_pk_maximum_f16", "v_pk_minimum_f16"],
  e64="all",
  feature="ieee-minimum-maximum-insts">;

def : Mnemonics<"gfx1200..gfx1251 gfx12-generic", [
  "v_s_exp_f16", "v_s_exp_f32", "v_s_log_f16", "v_s_log_f32", "v_s_rcp_f16",
  "v_s_rcp_f32", "v_s_rsq_f16", "v_s_rsq_f32", "v_s_sqrt_f16", "v_s_sqrt_f32"],
  e64="all",
  feature="pseudo-scalar-trans">;

def : Mnemonics<"gfx1200 gfx1201 gfx12-generic", [
  "bvh64_intersect_ray", "bvh8_intersect_ray", "bvh_dual_intersect_ray",
  "bvh_intersect_ray", "ds_bvh_stack_push4_pop1_rtn_b32",
  "ds_bvh_stack_push8_pop1_rtn_b32", "ds_bvh_stack_push8_pop2_rtn_b64",
  "ds_direct_load", "ds_param_load", "export",
  "global_atomic_ordered_add_b64", "image_atomic_add_flt",
  "image_atomic_add_uint", "image_atomic_dec_uint", "image_atomic_inc_uint",
  "image_atomic_max_flt", "image_atomic_max_int", "image_atomic_max_num_flt",
  "image_atomic_max_uint", "image_atomic_min_flt", "image_atomic_min_int",
  "image_atomic_min_num_flt", "image_atomic_min_uint",
  "image_atomic_pk_add_bf16", "image_atomic_pk_add_f16",
  "image_atomic_sub_uint", "image_bvh8_intersect_ray",
  "image_bvh_dual_intersect_ray", "s_wait_bvhcnt", "s_wait_expcnt",
  "s_wait_samplecnt"]>;

def : Mnemonics<"gfx1200 gfx1201 gfx12-generic", [
  "v_dot4_f32_bf8_bf8", "v_dot4_f32_bf8_fp8", "v_dot4_f32_fp8_bf8",
  "v_dot4_f32_fp8_fp8"],
  e64="all",
  e64_dpp="all",
  feature="dot11-insts">;

def : Mnemonics<"gfx1250 gfx1251", [
  "buffer_atomic_max_num_f64", "buffer_atomic_min_num_f64",
  "cluster_load_b128", "cluster_load_b32", "cluster_load_b64",
  "ds_load_b128_tr_b16", "ds_load_b64_tr_b8", "ds_load_tr16_b128",
  "ds_load_tr8_b64", "ds_load_tr_b128", "ds_load_tr_b64",
  "flat_atomic_max_num_f64", "flat_atomic_min_num_f64",
  "flat_load_monitor_b128", "flat_load_monitor_b32", "flat_load_monitor_b64",
  "global_atomic_max_num_f64", "global_atomic_min_num_f64",
  "global_load_b128_tr_b16", "global_load_b64_tr_b8",
  "global_load_monitor_b128", "global_load_monitor_b32",
  "global_load_monitor_b64", "global_load_tr16_b128", "global_load_tr8_b64",
  "s_add_pc_i64", "s_call_i64", "s_get_pc_i64", "s_get_shader_cycles_u64",
  "s_monitor_sleep", "s_rfe_i64", "s_set_pc_i64", "s_swap_pc_i64",
  "s_wait_asynccnt", "s_wait_tensorcnt", "tensor_load_to_lds",
  "tensor_store_from_lds"]>;

def : Mnemonics<"gfx1250 gfx1251", [
  "v_dual_add_f64", "v_dual_add_nc_u32", "v_dual_ashrrev_i32",
  "v_dual_fma_f32", "v_dual_fma_f64", "v_dual_lshlrev_b32",
  "v_dual_lshrrev_b32", "v_dual_max_num_f64", "v_dual_min_num_f64",
  "v_dual_mul_f64", "v_dual_sub_nc_u32", "v_fmaak_f64", "v_fmamk_f64"],
  e32="all">;

def : Mnemonics<"gfx1250 gfx1251", [
  "v_mul_u64"],
  e32="all",
  e64="all">;

def : Mnemonics<"gfx1250 gfx1251", [
  "v_cvt_f16_bf8", "v_cvt_f16_fp8", "v_cvt_pk_f16_bf8", "v_cvt_pk_f16_fp8",
  "v_sat_pk4_i4_i8", "v_sat_pk4_u4_u8"],
  e32="all",
  e64="all",
  dpp="all",
  e64_dpp="all">;

def : Mnemonics<"gfx1250 gfx1251", [
  "v_cos_bf16", "v_exp_bf16", "v_log_bf16", "v_rcp_bf16", "v_rsq_bf16",
  "v_sin_bf16", "v_sqrt_bf16", "v_tanh_bf16"],
  e32="all",
  e64="all",
  dpp="all",
  e64_dpp="all",
  feature="bf16-trans-insts">;

def : Mnemonics<"gfx1250 gfx1251", [
  "v_tanh_f16", "v_tanh_f32"],
  e32="all",
  e64="all",
  dpp="all",
  e64_dpp="all",
  feature="tanh-insts">;

def : Mnemonics<"gfx1250 gfx1251", [
  "v_add_nc_u64", "v_sub_nc_u64"],
  e32="all",
  e64="all",
  dpp="gfx1251",
  e64_dpp="gfx1251",
  feature="add-sub-u64-insts">;

def : Mnemonics<"gfx1250 gfx1251", [
  "v_cvt_scale_pk16_bf16_bf6", "v_cvt_scale_pk16_bf16_fp6",
  "v_cvt_scale_pk16_f16_bf6", "v_cvt_scale_pk16_f16_fp6",
  "v_cvt_scale_pk16_f32_bf6", "v_cvt_scale_pk16_f32_fp6",
  "v_cvt_scale_pk8_bf16_bf8", "v_cvt_scale_pk8_bf16_fp4",
  "v_cvt_scale_pk8_bf16_fp8", "v_cvt_scale_pk8_f16_bf8",
  "v_cvt_scale_pk8_f16_fp4", "v_cvt_scale_pk8_f16_fp8",
  "v_cvt_scale_pk8_f32_bf8", "v_cvt_scale_pk8_f32_fp4",
  "v_cvt_scale_pk8_f32_fp8", "v_cvt_scalef32_pk16_bf6_bf16",
  "v_cvt_scalef32_pk16_bf6_f16", "v_cvt_scalef32_pk16_bf6_f32",
  "v_cvt_scalef32_pk16_fp6_bf16", "v_cvt_scalef32_pk16_fp6_f16",
  "v_cvt_scalef32_pk16_fp6_f32", "v_cvt_scalef32_pk8_bf8_bf16",
  "v_cvt_scalef32_pk8_bf8_f16", "v_cvt_scalef32_pk8_bf8_f32",
  "v_cvt_scalef32_pk8_fp4_bf16", "v_cvt_scalef32_pk8_fp4_f16",
  "v_cvt_scalef32_pk8_fp4_f32", "v_cvt_scalef32_pk8_fp8_bf16",
  "v_cvt_scalef32_pk8_fp8_f16", "v_cvt_scalef32_pk8_fp8_f32",
  "v_cvt_scalef32_sr_pk16_bf6_bf16", "v_cvt_scalef32_sr_pk16_bf6_f16",
  "v_cvt_scalef32_sr_pk16_bf6_f32", "v_cvt_scalef32_sr_pk16_fp6_bf16",
  "v_cvt_scalef32_sr_pk16_fp6_f16", "v_cvt_scalef32_sr_pk16_fp6_f32",
  "v_cvt_scalef32_sr_pk8_bf8_bf16", "v_cvt_scalef32_sr_pk8_bf8_f16",
  "v_cvt_scalef32_sr_pk8_bf8_f32", "v_cvt_scalef32_sr_pk8_fp4_bf16",
  "v_cvt_scalef32_sr_pk8_fp4_f16", "v_cvt_scalef32_sr_pk8_fp4_f32",
  "v_cvt_scalef32_sr_pk8_fp8_bf16", "v_cvt_scalef32_sr_pk8_fp8_f16",
  "v_cvt_scalef32_sr_pk8_fp8_f32", "v_permlane_bcast_b32",
  "v_permlane_down_b32", "v_permlane_idx_gen_b32", "v_permlane_up_b32",
  "v_permlane_xor_b32", "v_pk_max3_i16", "v_pk_max3_u16", "v_pk_min3_i16",
  "v_pk_min3_u16", "v_swmmac_bf16_16x16x64_bf16",
  "v_swmmac_bf16f32_16x16x64_bf16", "v_swmmac_f16_16x16x128_bf8_bf8",
  "v_swmmac_f16_16x16x128_bf8_fp8", "v_swmmac_f16_16x16x128_fp8_bf8",
  "v_swmmac_f16_16x16x128_fp8_fp8", "v_swmmac_f16_16x16x64_f16",
  "v_swmmac_f32_16x16x128_bf8_bf8", "v_swmmac_f32_16x16x128_bf8_fp8",
  "v_swmmac_f32_16x16x128_fp8_bf8", "v_swmmac_f32_16x16x128_fp8_fp8",
  "v_swmmac_f32_16x16x64_bf16", "v_swmmac_f32_16x16x64_f16",
  "v_swmmac_i32_16x16x128_iu8", "v_wmma_bf16_16x16x32_bf16",
  "v_wmma_bf16f32_16x16x32_bf16", "v_wmma_f16_16x16x128_bf8_bf8",
  "v_wmma_f16_16x16x128_bf8_fp8", "v_wmma_f16_16x16x128_fp8_bf8",
  "v_wmma_f16_16x16x128_fp8_fp8", "v_wmma_f16_16x16x32_f16",
  "v_wmma_f16_16x16x64_bf8_bf8", "v_wmma_f16_16x16x64_bf8_fp8",
  "v_wmma_f16_16x16x64_fp8_bf8", "v_wmma_f16_16x16x64_fp8_fp8",
  "v_wmma_f32_16x16x128_bf8_bf8", "v_wmma_f32_16x16x128_bf8_fp8",
  "v_wmma_f32_16x16x128_f8f6f4", "v_wmma_f32_16x16x128_fp8_bf8",
  "v_wmma_f32_16x16x128_fp8_fp8", "v_wmma_f32_16x16x32_bf16",
  "v_wmma_f32_16x16x32_f16", "v_wmma_f32_16x16x4_f32",
  "v_wmma_f32_16x16x64_bf8_bf8", "v_wmma_f32_16x16x64_bf8_fp8",
  "v_wmma_f32_16x16x64_fp8_bf8", "v_wmma_f32_16x16x64_fp8_fp8",
  "v_wmma_f32_32x16x128_f4", "v_wmma_i32_16x16x64_iu8",
  "v_wmma_ld_scale16_paired_b64", "v_wmma_ld_scale_paired_b32",
  "v_wmma_scale16_f32_16x16x128_f8f6f4", "v_wmma_scale16_f32_32x16x128_f4",
  "v_wmma_scale_f32_16x16x128_f8f6f4", "v_wmma_scale_f32_32x16x128_f4"],
  e64="all">;

def : Mnemonics<"gfx1250 gfx1251", [
  "v_cvt_pk_bf8_f16", "v_cvt_pk_fp8_f16", "v_cvt_sr_bf8_f16",
  "v_cvt_sr_fp8_f16", "v_cvt_sr_pk_bf16_f32", "v_cvt_sr_pk_f16_f32",
  "v_fma_mix_f32_f16"],
  e64="all",
  e64_dpp="all">;

def : Mnemonics<"gfx1250 gfx1251", [
  "v_add_max_i32", "v_add_max_u32", "v_add_min_i32", "v_add_min_u32"],
  e64="all",
  e64_dpp="all",
  feature="add-min-max-insts">;

def : Mnemonics<"gfx1250 gfx1251", [
  "v_fma_mix_f32_bf16", "v_fma_mixhi_bf16", "v_fma_mixlo_bf16"],
  e64="all",
  e64_dpp="all",
  feature="fma-mix-bf16-insts">;

def : Mnemonics<"gfx1250 gfx1251", [
  "v_mad_nc_i64_i32", "v_mad_nc_u64_u32", "v_max_i64", "v_max_u64",
  "v_min_i64", "v_min_u64"],
  e64="all",
  e64_dpp="gfx1251">;

def : Mnemonics<"gfx1250 gfx1251", [
  "v_mad_u32"],
  e64="all",
  e64_dpp="gfx1251",
  feature="mad-u32-inst">;

def : Mnemonics<"gfx1250 gfx1251", [
  "v_pk_add_bf16", "v_pk_fma_bf16", "v_pk_max_num_bf16", "v_pk_min_num_bf16",
  "v_pk_mul_bf16"],
  e64="all",
  feature="bf16-pk-insts">;

def : Mnemonics<"gfx1250 gfx1251", [
  "v_pk_max3_num_f16", "v_pk_min3_num_f16"],
  e64="all",
  feature="min3-max3-pkf16">;

def : Mnemonics<"gfx1250 gfx1251", [
  "v_pk_add_max_i16", "v_pk_add_max_u16", "v_pk_add_min_i16",
  "v_pk_add_min_u16"],
  e64="all",
  feature="pk-add-min-max-insts">;

def : Mnemonics<"gfx1250 gfx1251", [
  "v_perm_pk16_b4_u4", "v_perm_pk16_b6_u4", "v_perm_pk16_b8_u4"],
  e64="all",
  feature="tensor-cvt-lut-insts">;

def : Mnemonics<"gfx1250 gfx1251", [
  "s_set_vgpr_msb"],
  feature="1024-addressable-vgprs">;

def : Mnemonics<"gfx1250 gfx1251", [
  "ds_atomic_async_barrier_arrive_b64", "ds_atomic_barrier_arrive_rtn_b64"],
  feature="lds-barrier-arrive-atomic">;

def : Mnemonics<"gfx1250 gfx1251", [
  "cluster_load_async_to_lds_b128", "cluster_load_async_to_lds_b32",
  "cluster_load_async_to_lds_b64", "cluster_load_async_to_lds_b8",
  "global_load_async_to_lds_b128", "global_load_async_to_lds_b32",
  "global_load_async_to_lds_b64", "global_load_async_to_lds_b8",
  "global_store_async_from_lds_b128", "global_store_async_from_lds_b32",
  "global_store_async_from_lds_b64", "global_store_async_from_lds_b8",
  "tensor_save", "tensor_stop"],
  feature="mcast-load-insts">;

def : Mnemonics<"gfx1250 gfx1251", [
  "s_wakeup_barrier"],
  feature="s-wakeup-barrier-inst">;

def : Mnemonics<"gfx1250 gfx1251", [
  "s_setprio_inc_wg"],
  feature="setprio-inc-wg-inst">;

def : Mnemonics<"gfx1250 gfx1251", [
  "ds_load_b64_tr_b4", "ds_load_b96_tr_b6", "ds_load_tr4_b64",
  "ds_load_tr6_b96", "global_load_b64_tr_b4", "global_load_b96_tr_b6",
  "global_load_tr4_b64", "global_load_tr6_b96"],
  feature="transpose-load-f4f6-insts">;

def : Mnemonics<"gfx1250 gfx1251", [
  "flat_prefetch_b8", "global_prefetch_b8"],
  feature="vmem-pref-insts">;

def : Mnemonics<"gfx1250 gfx1251", [
  "s_wait_xcnt"],
  feature="wait-xcnt">;
