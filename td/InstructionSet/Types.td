// What the vector unit does with each type. The matrix instructions have their
// own table. "Conversion" is to or from another floating-point type.
// Source: the mnemonics of llvm-mc 22, against all of which a test holds these.

#ifndef GFXSPEC_INSTRUCTIONSET_TYPES_TD
#define GFXSPEC_INSTRUCTIONSET_TYPES_TD

def : TypeInstructions<F64, "conversion", ["v_cvt_f32_f64"]>;
def : TypeInstructions<F64, "arithmetic", ["v_fma_f64"]>;
def : TypeInstructions<F32, "conversion", ["v_cvt_f64_f32"]>;
def : TypeInstructions<F32, "arithmetic", ["v_fma_f32"]>;

def : TypeInstructions<F16, "conversion", ["v_cvt_f32_f16"]>;
def : TypeInstructions<F16, "arithmetic", ["v_fma_f16"]>;
def : TypeInstructions<F16, "dot", ["v_dot2_f32_f16"]>;
def : TypeInstructions<BF16, "conversion", ["v_cvt_pk_bf16_f32"]>;
def : TypeInstructions<BF16, "arithmetic", ["v_pk_fma_bf16"]>;
def : TypeInstructions<BF16, "dot", ["v_dot2_f32_bf16"]>;

// The same mnemonics take the FNUZ formats on gfx942, and OCP's after it.
let Without = [FeatureOCPFP8Cvt] in {
  def : TypeInstructions<FP8FNUZ, "conversion", ["v_cvt_pk_fp8_f32"]>;
  def : TypeInstructions<BF8FNUZ, "conversion", ["v_cvt_pk_bf8_f32"]>;
}
let With = [FeatureOCPFP8Cvt] in {
  def : TypeInstructions<FP8, "conversion", ["v_cvt_pk_fp8_f32"]>;
  def : TypeInstructions<BF8, "conversion", ["v_cvt_pk_bf8_f32"]>;
  def : TypeInstructions<FP8, "dot", ["v_dot4_f32_fp8_fp8"]>;
  def : TypeInstructions<BF8, "dot", ["v_dot4_f32_bf8_bf8"]>;
}

def : TypeInstructions<FP6, "conversion",
    ["v_cvt_scalef32_pk32_f32_fp6", "v_cvt_scale_pk16_f32_fp6"]>;
def : TypeInstructions<BF6, "conversion",
    ["v_cvt_scalef32_pk32_f32_bf6", "v_cvt_scale_pk16_f32_bf6"]>;
def : TypeInstructions<FP4, "conversion",
    ["v_cvt_scalef32_pk_f32_fp4", "v_cvt_scale_pk8_f32_fp4"]>;

def : TypeInstructions<I32, "arithmetic", ["v_mul_lo_u32"]>;
def : TypeInstructions<I16, "arithmetic", ["v_mul_lo_u16"]>;
def : TypeInstructions<I16, "dot", ["v_dot2_i32_i16"]>;
def : TypeInstructions<I8, "dot", ["v_dot4_u32_u8"]>;
def : TypeInstructions<I4, "dot", ["v_dot8_u32_u4"]>;

#endif // GFXSPEC_INSTRUCTIONSET_TYPES_TD
