// MFMA and SMFMAC, the matrix instructions of CDNA1 to 4. They are for wave64.
// The mnemonics are llvm-mc's, and the builtins clang's.

#ifndef GFXSPEC_MATRIX_MFMA_TD
#define GFXSPEC_MATRIX_MFMA_TD

//===----------------------------------------------------------------------===//
// Layouts
//===----------------------------------------------------------------------===//

// The lanes count through the rows, then the blocks, then K. Each holds a run of
// consecutive k, of which 2^grouped share a slot.
class MFMAInput<int mn, int k, int blocks, int grouped = 0,
                int run = !logtwo(!div(!mul(mn, k, blocks), 64))>
    : MatrixLayout<
          "mfma_" # mn # "x" # k # !if(!eq(blocks, 1), "", "_" # blocks # "b") #
              !if(grouped, "_by" # !shl(1, grouped), ""),
          [KBits<!sub(!logtwo(k), 1), run>, BlockBits<!logtwo(blocks)>,
           IBits<!sub(!logtwo(mn), 1), 0>],
          [KBits<!sub(run, 1), grouped>]>;

// CDNA4's operands of eight registers come in two halves of four. Each half is
// laid out as above, and covers half of K.
class MFMAHalves<int mn, int k, int top = !sub(!logtwo(k), 1),
                 int run = !logtwo(!div(!mul(mn, k), 128))>
    : MatrixLayout<"mfma_" # mn # "x" # k # "_halves",
                   [KBits<!sub(top, 1), run>, IBits<!sub(!logtwo(mn), 1), 0>],
                   [KBits<top>, KBits<!sub(run, 1), 0>]>;

// A lane holds one column of the result: four rows at a time, or one of f64.
def MFMAResult32 : MatrixLayout<"mfma_result_32x32",
    [IBits<2>, JBits<4, 0>], [IBits<4, 3>, IBits<1, 0>]>;
def MFMAResult32x2 : MatrixLayout<"mfma_result_32x32_2b",
    [IBits<2>, JBits<4, 0>], [BlockBits<1>, IBits<4, 3>, IBits<1, 0>]>;
def MFMAResult16 : MatrixLayout<"mfma_result_16x16",
    [IBits<3, 2>, JBits<3, 0>], [IBits<1, 0>]>;
def MFMAResult16x4 : MatrixLayout<"mfma_result_16x16_4b",
    [IBits<3, 2>, JBits<3, 0>], [BlockBits<2>, IBits<1, 0>]>;
def MFMAResult4x16 : MatrixLayout<"mfma_result_4x4_16b",
    [BlockBits<4>, JBits<1, 0>], [IBits<1, 0>]>;
def MFMAResult16F64 : MatrixLayout<"mfma_result_16x16_f64",
    [IBits<1, 0>, JBits<3, 0>], [IBits<3, 2>]>;
def MFMAResult4x4F64 : MatrixLayout<"mfma_result_4x4_4b_f64",
    [IBits<1, 0>, BlockBits<2>, JBits<1, 0>], []>;

//===----------------------------------------------------------------------===//
// Classes
//===----------------------------------------------------------------------===//

// Each group of rows below sets Where, and the source if it is another.
class MFMABase<string mnemonic, list<int> shape, ElementType a, int blocks = 1>
    : MatrixInstruction<mnemonic, shape,
                        !if(!initialized(a.Accumulator), a.Accumulator, a)> {
  let Blocks = blocks;
  OnGPUs Where = ?;
  string LayoutsFrom = MatrixCalculator;
  string BuiltinName = !substr(mnemonic, 2);
  MatrixLayout Result = !cond(
      !eq(a, F64): !if(!eq(M, 4), MFMAResult4x4F64, MFMAResult16F64),
      !eq(M, 32): !if(!eq(blocks, 1), MFMAResult32, MFMAResult32x2),
      !eq(M, 16): !if(!eq(blocks, 1), MFMAResult16, MFMAResult16x4),
      true: MFMAResult4x16);
}

// The calculator ends at CDNA3, so the cycles of CDNA4 are LLVM's.
class MFMATimings<int cycles, int onCDNA4> {
  list<MatrixCycles> List = [
      MatrixCycles<OnGPUs<[CDNA4]>, onCDNA4, LLVMSchedule>,
      MatrixCycles<OnGPUs<[CDNA1, CDNA2, CDNA3]>, cycles, MatrixCalculator>];
}

class MFMARow<string mnemonic, list<int> shape, ElementType a, int cycles,
              ElementType b = a, int blocks = 1, int onCDNA4 = cycles>
    : MFMABase<mnemonic, shape, a, blocks> {
  defvar input = MFMAInput<shape[0], shape[2], blocks>;
  let Forms = [MatrixForm<Where, 64, BuiltinName, [MatrixInput<a, input>],
                          [MatrixInput<b, input>], Result, LayoutsFrom>];
  let Timings = MFMATimings<cycles, onCDNA4>.List;
}

// From CDNA3 on a mnemonic counts its blocks, and has a "_" before the type. The
// assembler also takes the spelling of before.
class RespelledMFMARow<string mnemonic, list<int> shape, ElementType a,
                       int cycles, int blocks = 1, int onCDNA4 = cycles>
    : MFMARow<mnemonic, shape, a, cycles, a, blocks, onCDNA4> {
  string OldSpelling =
      "v_mfma_" # D.Name # "_" # !interleave(shape, "x") # a.Name;
  let Aliases = [OldSpelling];
}

// One that CDNA2 has too. Its builtin keeps the name that it has there.
class RenamedMFMARow<string mnemonic, list<int> shape, ElementType a,
                     int cycles, int blocks = 1, int onCDNA4 = cycles>
    : RespelledMFMARow<mnemonic, shape, a, cycles, blocks, onCDNA4> {
  defvar suffix = !if(!eq(a, BF16), "_1k", "");
  let Aliases = [OldSpelling] # !if(!eq(a, BF16), [OldSpelling # suffix], []);
  let BuiltinName = !substr(OldSpelling, 2) # suffix;
}

class SMFMACRow<string mnemonic, list<int> shape, ElementType a, int cycles,
                ElementType b = a>
    : MFMABase<mnemonic, shape, a> {
  let IsSparse = true;
  MatrixLayout ALayout = MFMAInput<M, K, 1, grouped=2>;
  MatrixLayout BLayout = !if(!eq(!mul(N, K, b.Bits), !mul(64, 256)),
                             MFMAHalves<N, K>, MFMAInput<N, K, 1>);
  let Forms = [MatrixForm<Where, 64, BuiltinName, [MatrixInput<a, ALayout>],
                          [MatrixInput<b, BLayout>], Result, LayoutsFrom,
                          index=ALayout>];
  let Timings = MFMATimings<cycles, cycles>.List;
}

// The modifiers cbsz and blgp choose the types of A and B. It takes half as long
// if neither has 8 bits. With scales, each lane holds one E8M0 byte for 32
// elements. Without, clang uses the same builtin, with scales of constant 0.
class F8F6F4MFMARow<string mnemonic, list<int> shape, int cycles, bit scaled = false>
    : MFMABase<mnemonic, shape, FP8> {
  defvar inputs =
      !foreach(t, [FP8, BF8], MatrixInput<t, MFMAHalves<shape[0], shape[2]>>) #
      !foreach(t, [FP6, BF6, FP4], MatrixInput<t, MFMAInput<shape[0], shape[2], 1>>);
  let ScaleBlock = !if(scaled, 32, -1);
  let Forms = [MatrixForm<
      Where, 64, "mfma_scale_f32_" # !interleave(shape, "x") # "_f8f6f4", inputs,
      inputs, Result, LayoutsFrom,
      aScale=!if(scaled, MFMAInput<M, K, 1, grouped=5>, LayoutNotEstablished)>];
  let Timings = [MatrixCycles<Where, !div(cycles, 2), LLVMSchedule, maxBits=6>,
                 MatrixCycles<Where, cycles, LLVMSchedule>];
}

//===----------------------------------------------------------------------===//
// CDNA1 and CDNA2
//===----------------------------------------------------------------------===//

let Where = OnGPUs<[CDNA1, CDNA2]>, Needs = [FeatureMAI] in {
  def : MFMARow<"v_mfma_f32_32x32x1f32", [32, 32, 1], F32, cycles=64, blocks=2>;
  def : MFMARow<"v_mfma_f32_16x16x1f32", [16, 16, 1], F32, cycles=32, blocks=4>;
  def : MFMARow<"v_mfma_f32_4x4x1f32", [4, 4, 1], F32, cycles=8, blocks=16>;
  def : MFMARow<"v_mfma_f32_32x32x2f32", [32, 32, 2], F32, cycles=64>;
  def : MFMARow<"v_mfma_f32_16x16x4f32", [16, 16, 4], F32, cycles=32>;
  def : MFMARow<"v_mfma_f32_32x32x4f16", [32, 32, 4], F16, cycles=64, blocks=2>;
  def : MFMARow<"v_mfma_f32_16x16x4f16", [16, 16, 4], F16, cycles=32, blocks=4>;
  def : MFMARow<"v_mfma_f32_4x4x4f16", [4, 4, 4], F16, cycles=8, blocks=16>;
  def : MFMARow<"v_mfma_f32_32x32x8f16", [32, 32, 8], F16, cycles=64>;
  def : MFMARow<"v_mfma_f32_16x16x16f16", [16, 16, 16], F16, cycles=32>;
  def : MFMARow<"v_mfma_i32_32x32x4i8", [32, 32, 4], I8, cycles=64, blocks=2>;
  def : MFMARow<"v_mfma_i32_16x16x4i8", [16, 16, 4], I8, cycles=32, blocks=4>;
  def : MFMARow<"v_mfma_i32_4x4x4i8", [4, 4, 4], I8, cycles=8, blocks=16>;
  def : MFMARow<"v_mfma_i32_32x32x8i8", [32, 32, 8], I8, cycles=64>;
  def : MFMARow<"v_mfma_i32_16x16x16i8", [16, 16, 16], I8, cycles=32>;
  def : MFMARow<"v_mfma_f32_32x32x2bf16", [32, 32, 2], BF16, cycles=64, blocks=2>;
  def : MFMARow<"v_mfma_f32_16x16x2bf16", [16, 16, 2], BF16, cycles=32, blocks=4>;
  def : MFMARow<"v_mfma_f32_4x4x2bf16", [4, 4, 2], BF16, cycles=8, blocks=16>;
  def : MFMARow<"v_mfma_f32_32x32x4bf16", [32, 32, 4], BF16, cycles=64>;
  def : MFMARow<"v_mfma_f32_16x16x8bf16", [16, 16, 8], BF16, cycles=32>;
}

let Where = OnGPUs<[CDNA2]>, Needs = [FeatureMAI, FeatureGFX90AInsts] in {
  def : MFMARow<"v_mfma_f32_32x32x4bf16_1k", [32, 32, 4], BF16, cycles=64, blocks=2>;
  def : MFMARow<"v_mfma_f32_16x16x4bf16_1k", [16, 16, 4], BF16, cycles=32, blocks=4>;
  def : MFMARow<"v_mfma_f32_4x4x4bf16_1k", [4, 4, 4], BF16, cycles=8, blocks=16>;
  def : MFMARow<"v_mfma_f32_32x32x8bf16_1k", [32, 32, 8], BF16, cycles=64>;
  def : MFMARow<"v_mfma_f32_16x16x16bf16_1k", [16, 16, 16], BF16, cycles=32>;
  def : MFMARow<"v_mfma_f64_16x16x4f64", [16, 16, 4], F64, cycles=32>;
  def : MFMARow<"v_mfma_f64_4x4x4f64", [4, 4, 4], F64, cycles=16, blocks=4>;
}

//===----------------------------------------------------------------------===//
// CDNA3 and CDNA4
//===----------------------------------------------------------------------===//

let Where = OnGPUs<[CDNA3, CDNA4]>, Needs = [FeatureMAI, FeatureGFX940Insts] in {
  def : RenamedMFMARow<"v_mfma_f32_32x32x1_2b_f32", [32, 32, 1], F32, cycles=64, blocks=2>;
  def : RenamedMFMARow<"v_mfma_f32_16x16x1_4b_f32", [16, 16, 1], F32, cycles=32, blocks=4>;
  def : RenamedMFMARow<"v_mfma_f32_4x4x1_16b_f32", [4, 4, 1], F32, cycles=8, blocks=16>;
  def : RenamedMFMARow<"v_mfma_f32_32x32x2_f32", [32, 32, 2], F32, cycles=64>;
  def : RenamedMFMARow<"v_mfma_f32_16x16x4_f32", [16, 16, 4], F32, cycles=32>;
  def : RenamedMFMARow<"v_mfma_f32_32x32x4_2b_f16", [32, 32, 4], F16, cycles=64, blocks=2>;
  def : RenamedMFMARow<"v_mfma_f32_16x16x4_4b_f16", [16, 16, 4], F16, cycles=32, blocks=4>;
  def : RenamedMFMARow<"v_mfma_f32_4x4x4_16b_f16", [4, 4, 4], F16, cycles=8, blocks=16>;
  def : RenamedMFMARow<"v_mfma_f32_32x32x8_f16", [32, 32, 8], F16, cycles=32>;
  def : RenamedMFMARow<"v_mfma_f32_16x16x16_f16", [16, 16, 16], F16, cycles=16>;
  def : RenamedMFMARow<"v_mfma_f32_32x32x4_2b_bf16", [32, 32, 4], BF16, cycles=64, blocks=2>;
  def : RenamedMFMARow<"v_mfma_f32_16x16x4_4b_bf16", [16, 16, 4], BF16, cycles=32, blocks=4>;
  def : RenamedMFMARow<"v_mfma_f32_4x4x4_16b_bf16", [4, 4, 4], BF16, cycles=8, blocks=16>;
  def : RenamedMFMARow<"v_mfma_f32_32x32x8_bf16", [32, 32, 8], BF16, cycles=32>;
  def : RenamedMFMARow<"v_mfma_f32_16x16x16_bf16", [16, 16, 16], BF16, cycles=16>;
  def : RenamedMFMARow<"v_mfma_i32_32x32x4_2b_i8", [32, 32, 4], I8, cycles=64, blocks=2>;
  def : RenamedMFMARow<"v_mfma_i32_16x16x4_4b_i8", [16, 16, 4], I8, cycles=32, blocks=4>;
  def : RenamedMFMARow<"v_mfma_i32_4x4x4_16b_i8", [4, 4, 4], I8, cycles=8, blocks=16>;
  def : RespelledMFMARow<"v_mfma_i32_32x32x16_i8", [32, 32, 16], I8, cycles=32>;
  def : RespelledMFMARow<"v_mfma_i32_16x16x32_i8", [16, 16, 32], I8, cycles=16>;
  def : RenamedMFMARow<"v_mfma_f64_16x16x4_f64", [16, 16, 4], F64, cycles=32, onCDNA4=64>;
  def : RenamedMFMARow<"v_mfma_f64_4x4x4_4b_f64", [4, 4, 4], F64, cycles=16, blocks=4>;
  def : SMFMACRow<"v_smfmac_f32_32x32x16_f16", [32, 32, 16], F16, cycles=32>;
  def : SMFMACRow<"v_smfmac_f32_16x16x32_f16", [16, 16, 32], F16, cycles=16>;
  def : SMFMACRow<"v_smfmac_f32_32x32x16_bf16", [32, 32, 16], BF16, cycles=32>;
  def : SMFMACRow<"v_smfmac_f32_16x16x32_bf16", [16, 16, 32], BF16, cycles=16>;
  def : SMFMACRow<"v_smfmac_i32_32x32x32_i8", [32, 32, 32], I8, cycles=32>;
  def : SMFMACRow<"v_smfmac_i32_16x16x64_i8", [16, 16, 64], I8, cycles=16>;
}

let Where = OnGPUs<[CDNA3]>, Needs = [FeatureXF32] in {
  def : RespelledMFMARow<"v_mfma_f32_32x32x4_xf32", [32, 32, 4], XF32, cycles=32>;
  def : RespelledMFMARow<"v_mfma_f32_16x16x8_xf32", [16, 16, 8], XF32, cycles=16>;
}

// The same mnemonics take the FNUZ formats on CDNA3, and the OCP ones on CDNA4.
let Where = OnGPUs<[CDNA3]>, Needs = [FeatureFP8] in {
  def : MFMARow<"v_mfma_f32_32x32x16_fp8_fp8", [32, 32, 16], FP8FNUZ, b=FP8FNUZ, cycles=32>;
  def : MFMARow<"v_mfma_f32_32x32x16_fp8_bf8", [32, 32, 16], FP8FNUZ, b=BF8FNUZ, cycles=32>;
  def : MFMARow<"v_mfma_f32_32x32x16_bf8_fp8", [32, 32, 16], BF8FNUZ, b=FP8FNUZ, cycles=32>;
  def : MFMARow<"v_mfma_f32_32x32x16_bf8_bf8", [32, 32, 16], BF8FNUZ, b=BF8FNUZ, cycles=32>;
  def : MFMARow<"v_mfma_f32_16x16x32_fp8_fp8", [16, 16, 32], FP8FNUZ, b=FP8FNUZ, cycles=16>;
  def : MFMARow<"v_mfma_f32_16x16x32_fp8_bf8", [16, 16, 32], FP8FNUZ, b=BF8FNUZ, cycles=16>;
  def : MFMARow<"v_mfma_f32_16x16x32_bf8_fp8", [16, 16, 32], BF8FNUZ, b=FP8FNUZ, cycles=16>;
  def : MFMARow<"v_mfma_f32_16x16x32_bf8_bf8", [16, 16, 32], BF8FNUZ, b=BF8FNUZ, cycles=16>;
  def : SMFMACRow<"v_smfmac_f32_32x32x32_fp8_fp8", [32, 32, 32], FP8FNUZ, b=FP8FNUZ, cycles=32>;
  def : SMFMACRow<"v_smfmac_f32_32x32x32_fp8_bf8", [32, 32, 32], FP8FNUZ, b=BF8FNUZ, cycles=32>;
  def : SMFMACRow<"v_smfmac_f32_32x32x32_bf8_fp8", [32, 32, 32], BF8FNUZ, b=FP8FNUZ, cycles=32>;
  def : SMFMACRow<"v_smfmac_f32_32x32x32_bf8_bf8", [32, 32, 32], BF8FNUZ, b=BF8FNUZ, cycles=32>;
  def : SMFMACRow<"v_smfmac_f32_16x16x64_fp8_fp8", [16, 16, 64], FP8FNUZ, b=FP8FNUZ, cycles=16>;
  def : SMFMACRow<"v_smfmac_f32_16x16x64_fp8_bf8", [16, 16, 64], FP8FNUZ, b=BF8FNUZ, cycles=16>;
  def : SMFMACRow<"v_smfmac_f32_16x16x64_bf8_fp8", [16, 16, 64], BF8FNUZ, b=FP8FNUZ, cycles=16>;
  def : SMFMACRow<"v_smfmac_f32_16x16x64_bf8_bf8", [16, 16, 64], BF8FNUZ, b=BF8FNUZ, cycles=16>;
}

let Where = OnGPUs<[CDNA4]>, Needs = [FeatureFP8] in {
  def : MFMARow<"v_mfma_f32_32x32x16_fp8_fp8", [32, 32, 16], FP8, b=FP8, cycles=32>;
  def : MFMARow<"v_mfma_f32_32x32x16_fp8_bf8", [32, 32, 16], FP8, b=BF8, cycles=32>;
  def : MFMARow<"v_mfma_f32_32x32x16_bf8_fp8", [32, 32, 16], BF8, b=FP8, cycles=32>;
  def : MFMARow<"v_mfma_f32_32x32x16_bf8_bf8", [32, 32, 16], BF8, b=BF8, cycles=32>;
  def : MFMARow<"v_mfma_f32_16x16x32_fp8_fp8", [16, 16, 32], FP8, b=FP8, cycles=16>;
  def : MFMARow<"v_mfma_f32_16x16x32_fp8_bf8", [16, 16, 32], FP8, b=BF8, cycles=16>;
  def : MFMARow<"v_mfma_f32_16x16x32_bf8_fp8", [16, 16, 32], BF8, b=FP8, cycles=16>;
  def : MFMARow<"v_mfma_f32_16x16x32_bf8_bf8", [16, 16, 32], BF8, b=BF8, cycles=16>;
  def : SMFMACRow<"v_smfmac_f32_32x32x32_fp8_fp8", [32, 32, 32], FP8, b=FP8, cycles=32>;
  def : SMFMACRow<"v_smfmac_f32_32x32x32_fp8_bf8", [32, 32, 32], FP8, b=BF8, cycles=32>;
  def : SMFMACRow<"v_smfmac_f32_32x32x32_bf8_fp8", [32, 32, 32], BF8, b=FP8, cycles=32>;
  def : SMFMACRow<"v_smfmac_f32_32x32x32_bf8_bf8", [32, 32, 32], BF8, b=BF8, cycles=32>;
  def : SMFMACRow<"v_smfmac_f32_16x16x64_fp8_fp8", [16, 16, 64], FP8, b=FP8, cycles=16>;
  def : SMFMACRow<"v_smfmac_f32_16x16x64_fp8_bf8", [16, 16, 64], FP8, b=BF8, cycles=16>;
  def : SMFMACRow<"v_smfmac_f32_16x16x64_bf8_fp8", [16, 16, 64], BF8, b=FP8, cycles=16>;
  def : SMFMACRow<"v_smfmac_f32_16x16x64_bf8_bf8", [16, 16, 64], BF8, b=BF8, cycles=16>;
}

//===----------------------------------------------------------------------===//
// CDNA4 alone
//===----------------------------------------------------------------------===//

defvar IREELayouts = "IREE, IREEGPUAttrs.cpp";

let Where = OnGPUs<[CDNA4]>, Needs = [FeatureGFX950Insts],
    LayoutsFrom = MatrixEmulator # "; " # IREELayouts in {
  def : RespelledMFMARow<"v_mfma_f32_32x32x16_f16", [32, 32, 16], F16, cycles=32>;
  def : RespelledMFMARow<"v_mfma_f32_16x16x32_f16", [16, 16, 32], F16, cycles=16>;
  def : RespelledMFMARow<"v_mfma_f32_32x32x16_bf16", [32, 32, 16], BF16, cycles=32>;
  def : RespelledMFMARow<"v_mfma_f32_16x16x32_bf16", [16, 16, 32], BF16, cycles=16>;
  def : RespelledMFMARow<"v_mfma_i32_32x32x32_i8", [32, 32, 32], I8, cycles=32>;
  def : RespelledMFMARow<"v_mfma_i32_16x16x64_i8", [16, 16, 64], I8, cycles=16>;
  def : SMFMACRow<"v_smfmac_i32_16x16x128_i8", [16, 16, 128], I8, cycles=16>;
}

// IREE numbers k otherwise for 8-bit f8f6f4, alike in A and B. That gives the same
// product, but not if the other input is narrower or there are scales.
let Where = OnGPUs<[CDNA4]>, Needs = [FeatureGFX950Insts], LayoutsFrom = MatrixEmulator in {
  def : F8F6F4MFMARow<"v_mfma_f32_32x32x64_f8f6f4", [32, 32, 64], cycles=64>;
  def : F8F6F4MFMARow<"v_mfma_f32_16x16x128_f8f6f4", [16, 16, 128], cycles=32>;
  def : F8F6F4MFMARow<"v_mfma_scale_f32_32x32x64_f8f6f4", [32, 32, 64], cycles=64, scaled=true>;
  def : F8F6F4MFMARow<"v_mfma_scale_f32_16x16x128_f8f6f4", [16, 16, 128], cycles=32, scaled=true>;
  def : SMFMACRow<"v_smfmac_f32_32x32x32_f16", [32, 32, 32], F16, cycles=32>;
  def : SMFMACRow<"v_smfmac_f32_16x16x64_f16", [16, 16, 64], F16, cycles=16>;
  def : SMFMACRow<"v_smfmac_f32_32x32x32_bf16", [32, 32, 32], BF16, cycles=32>;
  def : SMFMACRow<"v_smfmac_f32_16x16x64_bf16", [16, 16, 64], BF16, cycles=16>;
  def : SMFMACRow<"v_smfmac_f32_32x32x64_fp8_fp8", [32, 32, 64], FP8, b=FP8, cycles=32>;
  def : SMFMACRow<"v_smfmac_f32_32x32x64_fp8_bf8", [32, 32, 64], FP8, b=BF8, cycles=32>;
  def : SMFMACRow<"v_smfmac_f32_32x32x64_bf8_fp8", [32, 32, 64], BF8, b=FP8, cycles=32>;
  def : SMFMACRow<"v_smfmac_f32_32x32x64_bf8_bf8", [32, 32, 64], BF8, b=BF8, cycles=32>;
  def : SMFMACRow<"v_smfmac_f32_16x16x128_fp8_fp8", [16, 16, 128], FP8, b=FP8, cycles=16>;
  def : SMFMACRow<"v_smfmac_f32_16x16x128_fp8_bf8", [16, 16, 128], FP8, b=BF8, cycles=16>;
  def : SMFMACRow<"v_smfmac_f32_16x16x128_bf8_fp8", [16, 16, 128], BF8, b=FP8, cycles=16>;
  def : SMFMACRow<"v_smfmac_f32_16x16x128_bf8_bf8", [16, 16, 128], BF8, b=BF8, cycles=16>;
  let ALayout = LayoutNotEstablished, BLayout = LayoutNotEstablished in
  def : SMFMACRow<"v_smfmac_i32_32x32x64_i8", [32, 32, 64], I8, cycles=32>;
}

#endif // GFXSPEC_MATRIX_MFMA_TD
