// WMMA and SWMMAC on RDNA3 and RDNA4, for both wave sizes. The mnemonics are
// llvm-mc's, the builtins clang's, and the layouts and cycles those of AMD's
// calculator. In "iu8" and "iu4", a modifier makes each input signed or not.

#ifndef GFXSPEC_MATRIX_RDNA_TD
#define GFXSPEC_MATRIX_RDNA_TD

//===----------------------------------------------------------------------===//
// RDNA3
//===----------------------------------------------------------------------===//

// Every 16 lanes hold the whole of A, and of B.
class RDNA3Input<int wave>
    : MatrixLayout<"rdna3_wave" # wave,
                   [CopyBits<!sub(!logtwo(wave), 4)>, IBits<3, 0>], [KBits<3, 0>]>;

// Every 16 lanes hold the next row. A 16-bit result has a register to itself: it
// is in the low half, or with the modifier op_sel in the high half.
class RDNA3Result<int wave, int width, int rows = !sub(!logtwo(wave), 4)>
    : MatrixLayout<"rdna3_result_wave" # wave # "_b" # width,
                   [IBits<!sub(rows, 1), 0>, JBits<3, 0>],
                   !listconcat([IBits<3, rows>]<IndexBits>,
                               !if(!eq(width, 16), [ZeroBit], []<IndexBits>))>;

class RDNA3Row<string mnemonic, list<int> shape, ElementType d, ElementType a, int cycles>
    : MatrixInstruction<mnemonic, shape, d> {
  defvar where = OnGPUs<[RDNA3, RDNA3_5]>;
  let Needs = [FeatureWMMA256b];
  let Forms = !foreach(wave, [32, 64],
      MatrixForm<where, wave, !substr(mnemonic, 2) # "_w" # wave,
                 [MatrixInput<a, RDNA3Input<wave>>], [MatrixInput<a, RDNA3Input<wave>>],
                 RDNA3Result<wave, d.Bits>, MatrixCalculator>);
  let Timings = [MatrixCycles<where, cycles, MatrixCalculator>];
}

def : RDNA3Row<"v_wmma_f32_16x16x16_f16", [16, 16, 16], F32, F16, cycles=32>;
def : RDNA3Row<"v_wmma_f32_16x16x16_bf16", [16, 16, 16], F32, BF16, cycles=32>;
def : RDNA3Row<"v_wmma_f16_16x16x16_f16", [16, 16, 16], F16, F16, cycles=32>;
def : RDNA3Row<"v_wmma_bf16_16x16x16_bf16", [16, 16, 16], BF16, BF16, cycles=32>;
def : RDNA3Row<"v_wmma_i32_16x16x16_iu8", [16, 16, 16], I32, I8, cycles=32>;
def : RDNA3Row<"v_wmma_i32_16x16x16_iu4", [16, 16, 16], I32, I4, cycles=16>;

//===----------------------------------------------------------------------===//
// RDNA4
//===----------------------------------------------------------------------===//

// The layouts of one operand in wave32 and in wave64.
class RDNA4Layouts<MatrixLayout wave32, MatrixLayout wave64> {
  MatrixLayout Wave32 = wave32;
  MatrixLayout Wave64 = wave64;
}

// The low four bits of a lane's number are always the row of A or the column of
// B, so these give only the bits above them.
class RDNA4Input<string name, list<IndexBits> lane32, list<IndexBits> slot32,
                 list<IndexBits> lane64, list<IndexBits> slot64>
    : RDNA4Layouts<MatrixLayout<"rdna4_" # name # "_wave32", lane32 # [IBits<3, 0>], slot32>,
                   MatrixLayout<"rdna4_" # name # "_wave64", lane64 # [IBits<3, 0>], slot64>>;

def RDNA4K16B16 : RDNA4Input<"k16_b16", [KBits<2>], [KBits<3>, KBits<1, 0>],
                                        [KBits<3, 2>], [KBits<1, 0>]>;
def RDNA4K16B8 : RDNA4Input<"k16_b8", [KBits<3>], [KBits<2, 0>],
                                      [KBits<2>, KBits<3>], [KBits<1, 0>]>;
def RDNA4K16B4 : RDNA4Input<"k16_b4", [KBits<3>], [KBits<2, 0>],
                                      [ZeroBit, KBits<3>], [KBits<2, 0>]>;
def RDNA4K32B16 : RDNA4Input<"k32_b16", [KBits<3>], [KBits<4>, KBits<2, 0>],
                                        [KBits<4, 3>], [KBits<2, 0>]>;
// For both 8 and 4 bits.
def RDNA4K32B8 : RDNA4Input<"k32_b8", [KBits<4>], [KBits<3, 0>],
                                      [KBits<3>, KBits<4>], [KBits<2, 0>]>;
def RDNA4K64B4 : RDNA4Input<"k64_b4", [KBits<5>], [KBits<4, 0>],
                                      [KBits<4>, KBits<5>], [KBits<3, 0>]>;

def RDNA4SparseK32B16 : RDNA4Input<"k32_b16_by4", [KBits<3>], [KBits<4>, KBits<2>],
                                                  [KBits<4, 3>], [KBits<2>]>;
def RDNA4SparseK32B8 : RDNA4Input<"k32_b8_by4", [KBits<4>], [KBits<3, 2>],
                                                [KBits<3>, KBits<4>], [KBits<2>]>;
def RDNA4SparseK32B4 : RDNA4Input<"k32_b4_by4", [KBits<4>], [KBits<3, 2>],
                                                [ZeroBit, KBits<4>], [KBits<3, 2>]>;
def RDNA4SparseK64B4 : RDNA4Input<"k64_b4_by4", [KBits<5>], [KBits<4, 2>],
                                                [KBits<4>, KBits<5>], [KBits<3, 2>]>;

def WMMAResultWave32 : MatrixLayout<"wmma_result_wave32",
    [IBits<3>, JBits<3, 0>], [IBits<2, 0>]>;
def WMMAResultWave64 : MatrixLayout<"wmma_result_wave64",
    [IBits<2>, IBits<3>, JBits<3, 0>], [IBits<1, 0>]>;

// LLVM selects the same instructions for gfx117x, from the same builtins, so the
// layouts hold there too. No source gives its cycles.
defvar RDNA4Layout = MatrixCalculator # "; for gfx117x, LLVM PR 180731";

class RDNA4Base<string mnemonic, list<int> shape, ElementType d, ElementType a, ElementType b,
                int cycles, RDNA4Layouts aLayouts, RDNA4Layouts bLayouts, bit sparse>
    : MatrixInstruction<mnemonic, shape, d> {
  defvar where = OnGPUs<[RDNA4, RDNA4m]>;
  defvar builtin = !substr(mnemonic, 2);
  defvar suffix = !if(sparse, "", "_gfx12");
  let IsSparse = sparse;
  let Timings = [MatrixCycles<OnGPUs<[RDNA4]>, cycles, MatrixCalculator>];
  list<MatrixForm> RDNA4Forms = [
      MatrixForm<where, 32, builtin # "_w32" # suffix, [MatrixInput<a, aLayouts.Wave32>],
                 [MatrixInput<b, bLayouts.Wave32>], WMMAResultWave32, RDNA4Layout,
                 index=!if(sparse, aLayouts.Wave32, LayoutNotEstablished)>,
      MatrixForm<where, 64, builtin # "_w64" # suffix, [MatrixInput<a, aLayouts.Wave64>],
                 [MatrixInput<b, bLayouts.Wave64>], WMMAResultWave64, RDNA4Layout,
                 index=!if(sparse, aLayouts.Wave64, LayoutNotEstablished)>];
}

class RDNA4Row<string mnemonic, list<int> shape, ElementType d, ElementType a, int cycles,
               RDNA4Layouts inputs, ElementType b = a>
    : RDNA4Base<mnemonic, shape, d, a, b, cycles, inputs, inputs, false> {
  let Needs = [FeatureWMMA128b];
  let Forms = RDNA4Forms;
}

// LLVM gives these to gfx125x as well, but no source describes them there.
class RDNA4SparseRow<string mnemonic, list<int> shape, ElementType d, ElementType a, int cycles,
                     RDNA4Layouts aLayouts, RDNA4Layouts bLayouts, ElementType b = a>
    : RDNA4Base<mnemonic, shape, d, a, b, cycles, aLayouts, bLayouts, true> {
  let Needs = [FeatureSWMMAC1200];
  let Forms = RDNA4Forms #
      [MatrixForm<OnGPUs<[CDNA5]>, 32, !substr(mnemonic, 2) # "_w32",
                  [MatrixInput<a, LayoutNotEstablished>], [MatrixInput<b, LayoutNotEstablished>],
                  LayoutNotEstablished, "">];
}

def : RDNA4Row<"v_wmma_f32_16x16x16_f16", [16, 16, 16], F32, F16, cycles=16, inputs=RDNA4K16B16>;
def : RDNA4Row<"v_wmma_f32_16x16x16_bf16", [16, 16, 16], F32, BF16, cycles=16,
               inputs=RDNA4K16B16>;
def : RDNA4Row<"v_wmma_f16_16x16x16_f16", [16, 16, 16], F16, F16, cycles=16, inputs=RDNA4K16B16>;
def : RDNA4Row<"v_wmma_bf16_16x16x16_bf16", [16, 16, 16], BF16, BF16, cycles=16,
               inputs=RDNA4K16B16>;
def : RDNA4Row<"v_wmma_f32_16x16x16_fp8_fp8", [16, 16, 16], F32, FP8, cycles=8, inputs=RDNA4K16B8,
               b=FP8>;
def : RDNA4Row<"v_wmma_f32_16x16x16_fp8_bf8", [16, 16, 16], F32, FP8, cycles=8, inputs=RDNA4K16B8,
               b=BF8>;
def : RDNA4Row<"v_wmma_f32_16x16x16_bf8_fp8", [16, 16, 16], F32, BF8, cycles=8, inputs=RDNA4K16B8,
               b=FP8>;
def : RDNA4Row<"v_wmma_f32_16x16x16_bf8_bf8", [16, 16, 16], F32, BF8, cycles=8, inputs=RDNA4K16B8,
               b=BF8>;
def : RDNA4Row<"v_wmma_i32_16x16x16_iu8", [16, 16, 16], I32, I8, cycles=8, inputs=RDNA4K16B8>;
def : RDNA4Row<"v_wmma_i32_16x16x16_iu4", [16, 16, 16], I32, I4, cycles=8, inputs=RDNA4K16B4>;
def : RDNA4Row<"v_wmma_i32_16x16x32_iu4", [16, 16, 32], I32, I4, cycles=8, inputs=RDNA4K32B8>;

def : RDNA4SparseRow<"v_swmmac_f32_16x16x32_f16", [16, 16, 32], F32, F16, cycles=16,
                     aLayouts=RDNA4SparseK32B16, bLayouts=RDNA4K32B16>;
def : RDNA4SparseRow<"v_swmmac_f32_16x16x32_bf16", [16, 16, 32], F32, BF16, cycles=16,
                     aLayouts=RDNA4SparseK32B16, bLayouts=RDNA4K32B16>;
def : RDNA4SparseRow<"v_swmmac_f16_16x16x32_f16", [16, 16, 32], F16, F16, cycles=16,
                     aLayouts=RDNA4SparseK32B16, bLayouts=RDNA4K32B16>;
def : RDNA4SparseRow<"v_swmmac_bf16_16x16x32_bf16", [16, 16, 32], BF16, BF16, cycles=16,
                     aLayouts=RDNA4SparseK32B16, bLayouts=RDNA4K32B16>;
def : RDNA4SparseRow<"v_swmmac_f32_16x16x32_fp8_fp8", [16, 16, 32], F32, FP8, cycles=8,
                     aLayouts=RDNA4SparseK32B8, bLayouts=RDNA4K32B8, b=FP8>;
def : RDNA4SparseRow<"v_swmmac_f32_16x16x32_fp8_bf8", [16, 16, 32], F32, FP8, cycles=8,
                     aLayouts=RDNA4SparseK32B8, bLayouts=RDNA4K32B8, b=BF8>;
def : RDNA4SparseRow<"v_swmmac_f32_16x16x32_bf8_fp8", [16, 16, 32], F32, BF8, cycles=8,
                     aLayouts=RDNA4SparseK32B8, bLayouts=RDNA4K32B8, b=FP8>;
def : RDNA4SparseRow<"v_swmmac_f32_16x16x32_bf8_bf8", [16, 16, 32], F32, BF8, cycles=8,
                     aLayouts=RDNA4SparseK32B8, bLayouts=RDNA4K32B8, b=BF8>;
def : RDNA4SparseRow<"v_swmmac_i32_16x16x32_iu8", [16, 16, 32], I32, I8, cycles=8,
                     aLayouts=RDNA4SparseK32B8, bLayouts=RDNA4K32B8>;
def : RDNA4SparseRow<"v_swmmac_i32_16x16x32_iu4", [16, 16, 32], I32, I4, cycles=8,
                     aLayouts=RDNA4SparseK32B4, bLayouts=RDNA4K32B8>;
def : RDNA4SparseRow<"v_swmmac_i32_16x16x64_iu4", [16, 16, 64], I32, I4, cycles=8,
                     aLayouts=RDNA4SparseK64B4, bLayouts=RDNA4K64B4>;

def : CompleteMatrixInstructions<[RDNA3_5, RDNA4m], "the output of llvm-mc 23">;

#endif // GFXSPEC_MATRIX_RDNA_TD
