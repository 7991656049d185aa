// WMMA and SWMMAC on gfx125x, which has wave32 alone. The mnemonics are those of
// llvm-mc 23: version 22 also takes RDNA4's WMMA here, and lacks the one for f64.
// The features that they need are those of LLVM main.

#ifndef GFXSPEC_MATRIX_CDNA5_TD
#define GFXSPEC_MATRIX_CDNA5_TD

defvar CDNA5Guide =
    "AMD, CDNA5 instruction set guide, 7.12.2, as SeisSol's TensorForge transcribes it";
// This corrects LLVM 23, which has twice the cycles for 8-bit floats with K = 64
// and for most of f8f6f4.
defvar GFX1250Schedule = "LLVM, SISchedule.td with PR 202522";

//===----------------------------------------------------------------------===//
// Layouts
//===----------------------------------------------------------------------===//

// The two half-waves take turns along K, a run of consecutive k at a time.
class CDNA5Input<int k, int run, int grouped = 0>
    : MatrixLayout<"cdna5_k" # k # "_run" # run # !if(grouped, "_by" # !shl(1, grouped), ""),
                   [KBits<!logtwo(run)>, IBits<3, 0>],
                   [KBits<!sub(!logtwo(k), 1), !add(!logtwo(run), 1)>,
                    KBits<!sub(!logtwo(run), 1), grouped>]>;

// With 32 rows, the second 16 follow in registers of their own.
def CDNA5Input32 : MatrixLayout<"cdna5_32x128",
    [KBits<5>, IBits<3, 0>], [IBits<4>, KBits<6>, KBits<4, 0>]>;
def CDNA5Result32 : MatrixLayout<"cdna5_result_32x16",
    [IBits<3>, JBits<3, 0>], [IBits<4>, IBits<2, 0>]>;

// A lane holds all the scales of a row, a byte each. With 16 rows they are in the
// low half-wave, unless a modifier chooses the high one.
class CDNA5Scales<int rows, int block>
    : MatrixLayout<"cdna5_scales_" # rows # "x128_by" # block,
                   !if(!eq(rows, 32), [IBits<4, 0>]<IndexBits>, [ZeroBit, IBits<3, 0>]<IndexBits>),
                   [KBits<6, !logtwo(block)>]>;

//===----------------------------------------------------------------------===//
// Classes
//===----------------------------------------------------------------------===//

// The cycles are gfx1250's and gfx1251's.
class CDNA5Timings<list<int> cycles, int maxBits = 64> {
  list<MatrixCycles> List = [
      MatrixCycles<OnGPUs<[], [GFX1250]>, cycles[0], GFX1250Schedule, maxBits>,
      MatrixCycles<OnGPUs<[], [GFX1251]>, cycles[1], LLVMSchedule, maxBits>];
}

// Each group of rows below sets Where and LayoutsFrom.
class CDNA5Base<string mnemonic, list<int> shape, ElementType d, list<int> cycles>
    : MatrixInstruction<mnemonic, shape, d> {
  OnGPUs Where = ?;
  string LayoutsFrom = ?;
  string BuiltinName = !substr(mnemonic, 2);
  let Timings = CDNA5Timings<cycles>.List;
}

class CDNA5Row<string mnemonic, list<int> shape, ElementType d, ElementType a,
               list<int> cycles, int run, ElementType b = a, ElementType c = d>
    : CDNA5Base<mnemonic, shape, d, cycles> {
  defvar input = CDNA5Input<shape[2], run>;
  let C = c;
  let Forms = [MatrixForm<Where, 32, BuiltinName, [MatrixInput<a, input>],
                          [MatrixInput<b, input>], WMMAResultWave32, LayoutsFrom>];
}

// The modifiers matrix_a_fmt and matrix_b_fmt choose the types. It takes half as
// long if both are fp4.
class F8F6F4WMMARow<string mnemonic, list<int> shape, list<int> cycles, int scaleBlock = -1>
    : CDNA5Base<mnemonic, shape, F32, cycles> {
  defvar inputs = !foreach(t, [FP8, BF8], MatrixInput<t, CDNA5Input<128, 16>>) #
                  !foreach(t, [FP6, BF6, FP4], MatrixInput<t, CDNA5Input<128, 32>>);
  let ScaleBlock = scaleBlock;
  let Forms = [MatrixForm<
      Where, 32, BuiltinName, inputs, inputs, WMMAResultWave32, LayoutsFrom,
      aScale=!if(!gt(scaleBlock, 0), CDNA5Scales<16, scaleBlock>, LayoutNotEstablished)>];
  let Timings = CDNA5Timings<!foreach(n, cycles, !div(n, 2)), maxBits=4>.List #
                CDNA5Timings<cycles>.List;
}

class F4WMMARow<string mnemonic, list<int> shape, list<int> cycles, int scaleBlock = -1>
    : CDNA5Base<mnemonic, shape, F32, cycles> {
  let ScaleBlock = scaleBlock;
  let Forms = [MatrixForm<
      Where, 32, BuiltinName, [MatrixInput<FP4, CDNA5Input32>],
      [MatrixInput<FP4, CDNA5Input<128, 32>>], CDNA5Result32, LayoutsFrom,
      aScale=!if(!gt(scaleBlock, 0), CDNA5Scales<32, scaleBlock>, LayoutNotEstablished),
      bScale=!if(!gt(scaleBlock, 0), CDNA5Scales<16, scaleBlock>, LayoutNotEstablished)>];
}

// For 8-bit inputs, AMD's emulator says that it differs from AMD's guide, so
// their layouts are not established. Nor is that of any index, or of a D that is
// narrower than the C which it overwrites.
class CDNA5SparseRow<string mnemonic, list<int> shape, ElementType d, ElementType a,
                     list<int> cycles, ElementType b = a, ElementType c = d>
    : CDNA5Base<mnemonic, shape, d, cycles> {
  defvar is16Bit = !eq(a.Bits, 16);
  let C = c;
  let IsSparse = true;
  let Forms = [MatrixForm<
      Where, 32, BuiltinName,
      [MatrixInput<a, !if(is16Bit, CDNA5Input<64, 16, grouped=2>, LayoutNotEstablished)>],
      [MatrixInput<b, !if(is16Bit, CDNA5Input<64, 16>, LayoutNotEstablished)>],
      !if(!eq(c, d), WMMAResultWave32, LayoutNotEstablished), LayoutsFrom, c=WMMAResultWave32>];
}

//===----------------------------------------------------------------------===//
// Instructions
//===----------------------------------------------------------------------===//

defvar AllCDNA5 = OnGPUs<[CDNA5]>;
// gfx1250-strict lacks these, or is not known to have them.
defvar FullCDNA5 = OnGPUs<[], [GFX1250, GFX1251]>;

let Where = AllCDNA5, Needs = [FeatureGFX1250Insts], LayoutsFrom = CDNA5Guide in
def : CDNA5Row<"v_wmma_f32_16x16x4_f32", [16, 16, 4], F32, F32, cycles=[16, 16], run=2>;

let Where = AllCDNA5, Needs = [FeatureWMMAN16],
    LayoutsFrom = CDNA5Guide # "; for 16-bit results, " # MatrixEmulator in {
  def : CDNA5Row<"v_wmma_f32_16x16x32_f16", [16, 16, 32], F32, F16, cycles=[8, 16], run=8>;
  def : CDNA5Row<"v_wmma_f32_16x16x32_bf16", [16, 16, 32], F32, BF16, cycles=[8, 16], run=8>;
  def : CDNA5Row<"v_wmma_f16_16x16x32_f16", [16, 16, 32], F16, F16, cycles=[8, 16], run=8>;
  def : CDNA5Row<"v_wmma_bf16_16x16x32_bf16", [16, 16, 32], BF16, BF16, cycles=[8, 16], run=8>;
  def : CDNA5Row<"v_wmma_bf16f32_16x16x32_bf16", [16, 16, 32], BF16, BF16, cycles=[8, 16], run=8,
                 c=F32>;
  def : CDNA5Row<"v_wmma_f32_16x16x64_fp8_fp8", [16, 16, 64], F32, FP8, cycles=[4, 16], run=8,
                 b=FP8>;
  def : CDNA5Row<"v_wmma_f32_16x16x64_fp8_bf8", [16, 16, 64], F32, FP8, cycles=[4, 16], run=8,
                 b=BF8>;
  def : CDNA5Row<"v_wmma_f32_16x16x64_bf8_fp8", [16, 16, 64], F32, BF8, cycles=[4, 16], run=8,
                 b=FP8>;
  def : CDNA5Row<"v_wmma_f32_16x16x64_bf8_bf8", [16, 16, 64], F32, BF8, cycles=[4, 16], run=8,
                 b=BF8>;
  def : CDNA5Row<"v_wmma_f16_16x16x64_fp8_fp8", [16, 16, 64], F16, FP8, cycles=[4, 16], run=8,
                 b=FP8>;
  def : CDNA5Row<"v_wmma_f16_16x16x64_fp8_bf8", [16, 16, 64], F16, FP8, cycles=[4, 16], run=8,
                 b=BF8>;
  def : CDNA5Row<"v_wmma_f16_16x16x64_bf8_fp8", [16, 16, 64], F16, BF8, cycles=[4, 16], run=8,
                 b=FP8>;
  def : CDNA5Row<"v_wmma_f16_16x16x64_bf8_bf8", [16, 16, 64], F16, BF8, cycles=[4, 16], run=8,
                 b=BF8>;
  def : CDNA5Row<"v_wmma_i32_16x16x64_iu8", [16, 16, 64], I32, I8, cycles=[16, 32], run=8>;
}

let Where = AllCDNA5, Needs = [FeatureWMMAN16], LayoutsFrom = MatrixEmulator in {
  def : F8F6F4WMMARow<"v_wmma_f32_16x16x128_f8f6f4", [16, 16, 128], cycles=[8, 32]>;
  def : F8F6F4WMMARow<"v_wmma_scale_f32_16x16x128_f8f6f4", [16, 16, 128], cycles=[8, 32],
                      scaleBlock=32>;
  def : F8F6F4WMMARow<"v_wmma_scale16_f32_16x16x128_f8f6f4", [16, 16, 128], cycles=[8, 32],
                      scaleBlock=16>;
}

let Where = FullCDNA5, Needs = [FeatureWMMAK128], LayoutsFrom = MatrixEmulator in {
  def : CDNA5Row<"v_wmma_f32_16x16x128_fp8_fp8", [16, 16, 128], F32, FP8, cycles=[8, 32], run=16,
                 b=FP8>;
  def : CDNA5Row<"v_wmma_f32_16x16x128_fp8_bf8", [16, 16, 128], F32, FP8, cycles=[8, 32], run=16,
                 b=BF8>;
  def : CDNA5Row<"v_wmma_f32_16x16x128_bf8_fp8", [16, 16, 128], F32, BF8, cycles=[8, 32], run=16,
                 b=FP8>;
  def : CDNA5Row<"v_wmma_f32_16x16x128_bf8_bf8", [16, 16, 128], F32, BF8, cycles=[8, 32], run=16,
                 b=BF8>;
  def : CDNA5Row<"v_wmma_f16_16x16x128_fp8_fp8", [16, 16, 128], F16, FP8, cycles=[8, 32], run=16,
                 b=FP8>;
  def : CDNA5Row<"v_wmma_f16_16x16x128_fp8_bf8", [16, 16, 128], F16, FP8, cycles=[8, 32], run=16,
                 b=BF8>;
  def : CDNA5Row<"v_wmma_f16_16x16x128_bf8_fp8", [16, 16, 128], F16, BF8, cycles=[8, 32], run=16,
                 b=FP8>;
  def : CDNA5Row<"v_wmma_f16_16x16x128_bf8_bf8", [16, 16, 128], F16, BF8, cycles=[8, 32], run=16,
                 b=BF8>;
}

let Where = FullCDNA5, Needs = [FeatureWMMAF4], LayoutsFrom = MatrixEmulator in {
  def : F4WMMARow<"v_wmma_f32_32x16x128_f4", [32, 16, 128], cycles=[8, 32]>;
  def : F4WMMARow<"v_wmma_scale_f32_32x16x128_f4", [32, 16, 128], cycles=[8, 32], scaleBlock=32>;
  def : F4WMMARow<"v_wmma_scale16_f32_32x16x128_f4", [32, 16, 128], cycles=[8, 32], scaleBlock=16>;
}

let Where = AllCDNA5, Needs = [FeatureSWMMAC1250], LayoutsFrom = MatrixEmulator in {
  def : CDNA5SparseRow<"v_swmmac_f32_16x16x64_f16", [16, 16, 64], F32, F16, cycles=[8, 16]>;
  def : CDNA5SparseRow<"v_swmmac_f32_16x16x64_bf16", [16, 16, 64], F32, BF16, cycles=[8, 16]>;
  def : CDNA5SparseRow<"v_swmmac_f16_16x16x64_f16", [16, 16, 64], F16, F16, cycles=[8, 16]>;
  def : CDNA5SparseRow<"v_swmmac_bf16_16x16x64_bf16", [16, 16, 64], BF16, BF16, cycles=[8, 16]>;
  def : CDNA5SparseRow<"v_swmmac_bf16f32_16x16x64_bf16", [16, 16, 64], BF16, BF16, cycles=[8, 16],
                       c=F32>;
  def : CDNA5SparseRow<"v_swmmac_i32_16x16x128_iu8", [16, 16, 128], I32, I8, cycles=[16, 32]>;
}

let Where = FullCDNA5, Needs = [FeatureSWMMAC1250], LayoutsFrom = MatrixEmulator in {
  def : CDNA5SparseRow<"v_swmmac_f32_16x16x128_fp8_fp8", [16, 16, 128], F32, FP8, cycles=[8, 16],
                       b=FP8>;
  def : CDNA5SparseRow<"v_swmmac_f32_16x16x128_fp8_bf8", [16, 16, 128], F32, FP8, cycles=[8, 16],
                       b=BF8>;
  def : CDNA5SparseRow<"v_swmmac_f32_16x16x128_bf8_fp8", [16, 16, 128], F32, BF8, cycles=[8, 16],
                       b=FP8>;
  def : CDNA5SparseRow<"v_swmmac_f32_16x16x128_bf8_bf8", [16, 16, 128], F32, BF8, cycles=[8, 16],
                       b=BF8>;
  def : CDNA5SparseRow<"v_swmmac_f16_16x16x128_fp8_fp8", [16, 16, 128], F16, FP8, cycles=[8, 16],
                       b=FP8>;
  def : CDNA5SparseRow<"v_swmmac_f16_16x16x128_fp8_bf8", [16, 16, 128], F16, FP8, cycles=[8, 16],
                       b=BF8>;
  def : CDNA5SparseRow<"v_swmmac_f16_16x16x128_bf8_fp8", [16, 16, 128], F16, BF8, cycles=[8, 16],
                       b=FP8>;
  def : CDNA5SparseRow<"v_swmmac_f16_16x16x128_bf8_bf8", [16, 16, 128], F16, BF8, cycles=[8, 16],
                       b=BF8>;
}

// AMD's guide does not describe it.
def : MatrixInstruction<"v_wmma_f64_16x16x4_f64", [16, 16, 4], F64> {
  defvar where = OnGPUs<[], [GFX1251]>;
  defvar input = MatrixInput<F64, LayoutNotEstablished>;
  let Needs = [FeatureGFX1251GEMM];
  let Forms = [MatrixForm<where, 32, "wmma_f64_16x16x4_f64", [input], [input],
                          LayoutNotEstablished, "">];
  let Timings = [MatrixCycles<where, 16, LLVMSchedule>];
}

#endif // GFXSPEC_MATRIX_CDNA5_TD
