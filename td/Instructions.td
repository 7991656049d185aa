// Features that a frontend passes on. Sources: fillAMDGPUFeatureMap of LLVM 22
// for a Feature; GCNFeatures.td of LLVM main (744abfd) for a NewerFeature and
// for the targets that LLVM 22 does not know.

#ifndef GFXSPEC_INSTRUCTIONS_TD
#define GFXSPEC_INSTRUCTIONS_TD

def FeatureWavefrontSize32 : Feature<"wavefrontsize32",
    "Code is wave32 by default", [Has<DefaultWaveSize, 32>]>;
def FeatureWavefrontSize64 : Feature<"wavefrontsize64",
    "Code is wave64 by default", [Has<DefaultWaveSize, 64>]>;

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

def Feature16Bit : Feature<"16-bit-insts", "i16 and f16 arithmetic">;
def FeatureDL : Feature<"dl-insts", "v_fmac_f32 and v_xnor_b32">;
def FeatureAddMinMax : Feature<"add-min-max-insts", "Fused add and min or max">;
def FeaturePkAddMinMax
    : Feature<"pk-add-min-max-insts", "Packed fused add and min or max">;
def FeatureAshrPk : Feature<"ashr-pk-insts", "Arithmetic shift and pack">;
def FeatureBitOp3 : Feature<"bitop3-insts", "Any bitwise function of 3 inputs">;
def FeaturePRNG : Feature<"prng-inst", "v_prng_b32">;
def FeatureTanh : Feature<"tanh-insts", "Hyperbolic tangent">;
def FeatureBF16Pk : Feature<"bf16-pk-insts", "Packed bf16 arithmetic">;
def FeatureBF16Trans : Feature<"bf16-trans-insts", "bf16 transcendentals">;

def FeatureCube : Feature<"cube-insts", "Cube-map coordinates">;
def FeatureLerp : Feature<"lerp-inst", "v_lerp_u8">;
def FeatureSAD : Feature<"sad-insts", "Sums of absolute differences (SAD)">;
def FeatureQSAD : Feature<"qsad-insts", "Quad SAD">;
def FeatureMSAD : NewerFeature<"msad-insts", "Masked SAD">;
def FeatureMQSAD : NewerFeature<"mqsad-insts", "Masked quad SAD into u32">;
def FeatureMQSADPk : NewerFeature<"mqsad-pk-insts", "Masked quad SAD into u16">;

def FeatureDot1 : Feature<"dot1-insts", "Signed i8 and i4 dot products">;
def FeatureDot2 : Feature<"dot2-insts", "i16 and u16 dot products">;
def FeatureDot3 : Feature<"dot3-insts", "In-place i4 dot product">;
def FeatureDot4 : Feature<"dot4-insts", "In-place i16 dot product">;
def FeatureDot5 : Feature<"dot5-insts", "In-place f16 dot product into f32">;
def FeatureDot6 : Feature<"dot6-insts", "In-place i8 dot product">;
def FeatureDot7 : Feature<"dot7-insts", "u8 and u4 dot products">;
def FeatureDot8 : Feature<"dot8-insts", "Mixed-sign 8- and 4-bit dot products">;
def FeatureDot9 : Feature<"dot9-insts", "f16 and bf16 dot products, unwidened">;
def FeatureDot10 : Feature<"dot10-insts", "f16 dot product into f32">;
def FeatureDot11 : Feature<"dot11-insts", "fp8 and bf8 dot products into f32">;
def FeatureDot12 : Feature<"dot12-insts", "bf16 dot product into f32">;
def FeatureDot13 : Feature<"dot13-insts", "In-place bf16 dot product into f32">;

//===----------------------------------------------------------------------===//
// Matrices
//===----------------------------------------------------------------------===//

def FeatureMAI : Feature<"mai-insts", "MFMA matrix instructions and AGPRs">;
def FeatureFP8 : Feature<"fp8-insts", "MFMA on fp8 and bf8">;
def FeatureXF32 : Feature<"xf32-insts", "MFMA on xf32">;
def FeatureWMMA256b
    : NewerFeature<"wmma-256b-insts", "WMMA with operands in both half-waves">;
def FeatureWMMA128b
    : NewerFeature<"wmma-128b-insts", "WMMA with operands held once">;
def FeatureWMMAN16 : NewerFeature<"wmma-n16-insts", "gfx125x WMMA with N = 16">;
def FeatureWMMAF4 : NewerFeature<"wmma-f4-insts", "WMMA on fp4">;
def FeatureWMMAK128
    : NewerFeature<"wmma-16x16x128fp8-insts", "8-bit WMMA with K = 128">;
def FeatureSWMMAC1200
    : NewerFeature<"swmmac-gfx1200-insts", "The sparse WMMA of gfx1200">;
def FeatureSWMMAC1250
    : NewerFeature<"swmmac-gfx1250-insts", "The sparse WMMA of gfx1250">;
def FeatureGFX1251GEMM : NewerFeature<"gfx1251-gemm-insts", "WMMA on f64">;

//===----------------------------------------------------------------------===//
// Conversions
//===----------------------------------------------------------------------===//

def FeatureCvtPkNorm
    : Feature<"cvt-pknorm-vop2-insts", "Pack to normalised 16-bit integers">;
def FeatureBF16Cvt : Feature<"bf16-cvt-insts", "bf16 conversions">;
def FeatureFP8Cvt : Feature<"fp8-conversion-insts", "fp8 and bf8 conversions">;
def FeatureOCPFP8Cvt : NewerFeature<"ocp-fp8-conversion-insts",
    "fp8 means the OCP formats, not FNUZ">;
def FeatureFP8E5M3 : Feature<"fp8e5m3-insts", "The E5M3 format">;
def FeatureTensorCvtLUT
    : Feature<"tensor-cvt-lut-insts", "Conversion by look-up table">;
def FeatureStochasticCvt : Feature<"f32-to-f16bf16-cvt-sr-insts",
    "Stochastic rounding to f16 and bf16">;
def FeatureStochasticPkCvt : NewerFeature<"cvt-sr-pk-bf16-f32-inst",
    "Stochastic rounding to packed bf16">;

def FeatureFP8Scale : Feature<"fp8-cvt-scale-insts", "Scaled fp8 conversions">;
def FeatureBF8Scale : Feature<"bf8-cvt-scale-insts", "Scaled bf8 conversions">;
def FeatureFP4Scale : Feature<"fp4-cvt-scale-insts", "Scaled fp4 conversions">;
def FeatureFP6Scale
    : Feature<"fp6bf6-cvt-scale-insts", "Scaled fp6 and bf6 conversions">;
def FeatureF16ToFP6Scale : Feature<"f16bf16-to-fp6bf6-cvt-scale-insts",
    "Scaled conversion of 16-bit floats to 6 bits">;
def FeatureF32ToFP6Scale : NewerFeature<"f32-to-fp6bf6-cvt-scale-insts",
    "Scaled conversion of f32 to 6 bits">;
def FeatureFromFP6Scale : NewerFeature<"fp6bf6-to-f16bf16f32-cvt-scale-insts",
    "Scaled widening of 6-bit floats">;
def FeatureBlock16Scale : NewerFeature<"block16-cvt-scale-insts",
    "Scaled conversions in blocks of 16">;

//===----------------------------------------------------------------------===//
// Memory and atomics
//===----------------------------------------------------------------------===//

def FeatureFlatGlobal : NewerFeature<"flat-global-insts", "global_* accesses">;
def FeatureImage : Feature<"image-insts", "Image loads and stores">;
def FeatureExtendedImage
    : NewerFeature<"extended-image-insts", "Mipmapped sampling and gathers">;
def FeatureRayTracing
    : NewerFeature<"bvh-ray-tracing-insts", "Ray and BVH intersection">;
def FeatureBufferInv : NewerFeature<"buffer-inv-inst", "buffer_inv">;
def FeatureVMemToLDS
    : Feature<"vmem-to-lds-load-insts", "Loads from memory straight to LDS">;
def FeatureAsyncLoad
    : NewerFeature<"async-load-to-lds-insts", "Asynchronous loads to LDS">;
def FeatureAsyncStore : NewerFeature<"async-store-from-lds-insts",
    "Asynchronous stores from LDS">;
def FeatureAsyncCnt
    : NewerFeature<"asynccnt", "A wait counter for asynchronous copies">;
def FeatureTDM : NewerFeature<"tdm-insts", "Tensor copies to and from LDS">;
def FeatureMulticastLoad : Feature<"mcast-load-insts", "Multicast loads">;
def FeatureTransposeLoad
    : Feature<"transpose-load-f4f6-insts", "Transposing 4- and 6-bit loads">;
def FeatureVMemPrefetch : Feature<"vmem-pref-insts", "Vector prefetch">;
def FeatureSMemPrefetch : NewerFeature<"smem-prefetch-insts", "Scalar prefetch">;

def FeatureAtomicMinMaxF32
    : Feature<"atomic-fmin-fmax-global-f32", "Global atomic f32 min and max">;
def FeatureAtomicMinMaxF64
    : Feature<"atomic-fmin-fmax-global-f64", "Global atomic f64 min and max">;
def FeatureAtomicAddNoReturn : NewerFeature<"atomic-fadd-no-rtn-insts",
    "Global atomic f32 add with no result">;
def FeatureAtomicAddF32 : Feature<"atomic-fadd-rtn-insts",
    "Global atomic f32 add with a result", [FeatureAtomicAddNoReturn]>;
def FeatureAtomicAddF64
    : NewerFeature<"flat-buffer-global-fadd-f64-inst", "Global atomic f64 add">;
def FeatureAtomicPkAddF16 : Feature<"atomic-buffer-global-pk-add-f16-insts",
    "Global atomic packed f16 add">;
def FeatureAtomicPkAddBF16 : Feature<"atomic-global-pk-add-bf16-inst",
    "Global atomic packed bf16 add">;
def FeatureAtomicBufferPkAddBF16 : Feature<"atomic-buffer-pk-add-bf16-inst",
    "Buffer atomic packed bf16 add">;
def FeatureAtomicFlatPkAdd
    : Feature<"atomic-flat-pk-add-16-insts", "Flat atomic packed 16-bit add">;
def FeatureAtomicLDSPkAdd
    : Feature<"atomic-ds-pk-add-16-insts", "LDS atomic packed 16-bit add">;

//===----------------------------------------------------------------------===//
// Across lanes and waves
//===----------------------------------------------------------------------===//

def FeatureDPP : Feature<"dpp", "Operands taken from neighbouring lanes">;
def FeaturePermlane16
    : NewerFeature<"permlane16-insts", "Permutes within rows of 16 lanes">;
def FeaturePermlane16Swap : Feature<"permlane16-swap", "Swaps rows of 16 lanes">;
def FeaturePermlane32Swap : Feature<"permlane32-swap", "Swaps half-waves">;
def FeatureWaveMatch : NewerFeature<"wave-match-insts", "v_wave_match_b32">;
def FeatureExclusiveScan
    : NewerFeature<"exclusive-scan-insts", "Exclusive scans over a wave">;
def FeatureGWS : Feature<"gws", "Wave synchronisation across the GPU">;
def FeatureClusters : Feature<"clusters", "Clusters of workgroups">;
def FeatureWakeupBarrier : Feature<"s-wakeup-barrier-inst", "s_wakeup_barrier">;
def FeatureLDSBarrier
    : NewerFeature<"lds-barrier-arrive-atomic", "Barriers kept in LDS">;
def FeatureSetPrioIncWG : Feature<"setprio-inc-wg-inst", "s_setprio_inc_wg">;
def FeatureSMemTime : Feature<"s-memtime-inst", "The shader clock, s_memtime">;
def FeatureSMemRealTime : Feature<"s-memrealtime", "The fixed-rate clock">;

//===----------------------------------------------------------------------===//
// Groups and generations
//===----------------------------------------------------------------------===//

def GFX6MediaInsts : Shared<[FeatureCube, FeatureCvtPkNorm, FeatureLerp,
                             FeatureSAD, FeatureMSAD, FeatureMQSADPk]>;
def MediaInsts : Shared<[GFX6MediaInsts, FeatureQSAD, FeatureMQSAD]>;
def TextureInsts : Shared<[FeatureImage, FeatureExtendedImage]>;
def ClockInsts : Shared<[FeatureSMemTime, FeatureSMemRealTime]>;
def Vega20DotInsts
    : Shared<[FeatureDot1, FeatureDot2, FeatureDot7, FeatureDot10]>;
def NaviDotInsts : Shared<[Vega20DotInsts, FeatureDot5, FeatureDot6]>;
def PackedAtomicInsts : Shared<[FeatureAtomicPkAddF16, FeatureAtomicPkAddBF16,
                                FeatureAtomicFlatPkAdd, FeatureAtomicLDSPkAdd]>;

def FeatureCIInsts : Feature<"ci-insts", "Additions of gfx7">;
def FeatureGFX8Insts : Feature<"gfx8-insts", "Additions of gfx8",
    [FeatureCIInsts, Feature16Bit, FeatureDPP, FeatureFastDenormalF32]>;
def FeatureGFX9Insts : Feature<"gfx9-insts", "Additions of gfx9",
    [FeatureGFX8Insts, FeatureFlatGlobal, FeatureFastFMAF32]>;

def FeatureGFX90AInsts : Feature<"gfx90a-insts", "Additions of gfx90a",
    [FeatureAtomicAddF32, FeatureAtomicAddF64, FeatureAtomicMinMaxF64,
     FeatureAtomicPkAddF16]>;
def FeatureGFX940Insts : Feature<"gfx940-insts", "Additions of gfx942",
    [FeatureGFX90AInsts, PackedAtomicInsts, FeatureBufferInv]>;
def FeatureGFX950Insts : Feature<"gfx950-insts", "Additions of gfx950",
    [FeatureGFX940Insts, FeatureAshrPk, FeatureBitOp3, FeaturePRNG,
     FeatureDot12, FeatureDot13, FeaturePermlane16Swap, FeaturePermlane32Swap,
     FeatureOCPFP8Cvt, FeatureStochasticCvt, FeatureFP8Scale, FeatureBF8Scale,
     FeatureFP6Scale, FeatureFP4Scale, FeatureF16ToFP6Scale,
     FeatureAtomicBufferPkAddBF16]>;

def FeatureGFX10Insts : Feature<"gfx10-insts", "Additions of gfx10",
    [FeatureGFX9Insts, FeatureDL, FeaturePermlane16, FeatureAtomicMinMaxF32]>;
def FeatureGFX10_3Insts : Feature<"gfx10-3-insts", "Additions of gfx10.3",
    [FeatureGFX10Insts, FeatureDot7]>;
def FeatureGFX11Insts : Feature<"gfx11-insts", "Additions of gfx11",
    [FeatureGFX10_3Insts, FeatureDot8, FeatureAtomicAddF32]>;
def FeatureGFX12Insts : Feature<"gfx12-insts", "Additions of gfx12",
    [FeatureGFX11Insts, PackedAtomicInsts, FeatureAtomicBufferPkAddBF16,
     FeatureFP8Cvt, FeatureOCPFP8Cvt, FeatureSMemPrefetch]>;
def FeatureGFX1250Insts : Feature<"gfx1250-insts", "Additions of gfx1250",
    [FeatureGFX12Insts, FeatureAshrPk, FeatureBitOp3, FeaturePRNG, FeatureTanh,
     FeatureBF16Cvt, FeatureBF16Pk, FeatureBF16Trans, FeatureTensorCvtLUT,
     FeatureStochasticPkCvt, FeaturePermlane16Swap, FeatureAtomicMinMaxF64,
     FeatureAsyncLoad, FeatureClusters, FeatureWakeupBarrier]>;
def FeatureGFX13Insts : Feature<"gfx13-insts", "Additions of gfx13",
    [FeatureGFX1250Insts, FeatureWaveMatch, FeatureExclusiveScan,
     FeatureF16ToFP6Scale, FeatureF32ToFP6Scale, FeatureFromFP6Scale,
     FeatureBlock16Scale]>;

#endif // GFXSPEC_INSTRUCTIONS_TD
