// Features that a frontend passes on. Sources: fillAMDGPUFeatureMap of each
// release that passes a feature on, and GCNFeatures.td of LLVM main (744abfd)
// for the rest. LLVMVersions.td says where the versions come from.

#ifndef GFXSPEC_INSTRUCTIONS_TD
#define GFXSPEC_INSTRUCTIONS_TD

def FeatureWavefrontSize32 : Feature<"wavefrontsize32",
    "Code is wave32 by default", [Has<DefaultWaveSize, 32>], frontend=22>;
def FeatureWavefrontSize64 : Feature<"wavefrontsize64",
    "Code is wave64 by default", [Has<DefaultWaveSize, 64>], frontend=22>;

//===----------------------------------------------------------------------===//
// Arithmetic
//===----------------------------------------------------------------------===//

def Feature16Bit
    : Feature<"16-bit-insts", "i16 and f16 arithmetic", frontend=17>;
def FeatureDL : Feature<"dl-insts", "v_fmac_f32 and v_xnor_b32", frontend=17>;
def FeatureAddMinMax : Feature<"add-min-max-insts", "Fused add and min or max",
    since=22, frontend=22>;
def FeaturePkAddMinMax : Feature<"pk-add-min-max-insts",
    "Packed fused add and min or max", since=22, frontend=22>;
def FeatureAshrPk : Feature<"ashr-pk-insts", "Arithmetic shift and pack",
    since=20, frontend=20>;
def FeatureBitOp3 : Feature<"bitop3-insts", "Any bitwise function of 3 inputs",
    since=20, frontend=20>;
def FeaturePRNG : Feature<"prng-inst", "v_prng_b32", since=20, frontend=20>;
def FeatureTanh
    : Feature<"tanh-insts", "Hyperbolic tangent", since=22, frontend=22>;
def FeatureBF16Pk
    : Feature<"bf16-pk-insts", "Packed bf16 arithmetic", since=22, frontend=22>;
def FeatureBF16Trans : Feature<"bf16-trans-insts", "bf16 transcendentals",
    since=21, frontend=21>;

def FeatureCube
    : Feature<"cube-insts", "Cube-map coordinates", since=22, frontend=22>;
def FeatureLerp : Feature<"lerp-inst", "v_lerp_u8", since=22, frontend=22>;
def FeatureSAD : Feature<"sad-insts", "Sums of absolute differences (SAD)",
    since=22, frontend=22>;
def FeatureQSAD : Feature<"qsad-insts", "Quad SAD", since=22, frontend=22>;
def FeatureMSAD : Feature<"msad-insts", "Masked SAD", since=23, frontend=23>;
def FeatureMQSAD
    : Feature<"mqsad-insts", "Masked quad SAD into u32", since=23, frontend=23>;
def FeatureMQSADPk : Feature<"mqsad-pk-insts", "Masked quad SAD into u16",
    since=23, frontend=23>;

def FeatureDot1 : Feature<"dot1-insts", "Signed i8 and i4 dot products",
    since=9, frontend=17>;
def FeatureDot2
    : Feature<"dot2-insts", "i16 and u16 dot products", since=9, frontend=17>;
def FeatureDot3
    : Feature<"dot3-insts", "In-place i4 dot product", since=9, frontend=17>;
def FeatureDot4
    : Feature<"dot4-insts", "In-place i16 dot product", since=9, frontend=17>;
def FeatureDot5 : Feature<"dot5-insts", "In-place f16 dot product into f32",
    since=9, frontend=17>;
def FeatureDot6
    : Feature<"dot6-insts", "In-place i8 dot product", since=9, frontend=17>;
def FeatureDot7
    : Feature<"dot7-insts", "u8 and u4 dot products", since=13, frontend=17>;
def FeatureDot8 : Feature<"dot8-insts", "Mixed-sign 8- and 4-bit dot products",
    since=15, frontend=17>;
def FeatureDot9 : Feature<"dot9-insts", "f16 and bf16 dot products, unwidened",
    since=16, frontend=17>;
def FeatureDot10
    : Feature<"dot10-insts", "f16 dot product into f32", since=17, frontend=17>;
def FeatureDot11 : Feature<"dot11-insts", "fp8 and bf8 dot products into f32",
    since=19, frontend=19>;
def FeatureDot12 : Feature<"dot12-insts", "bf16 dot product into f32",
    since=20, frontend=20>;
def FeatureDot13 : Feature<"dot13-insts", "In-place bf16 dot product into f32",
    since=20, frontend=20>;

//===----------------------------------------------------------------------===//
// Matrices
//===----------------------------------------------------------------------===//

def FeatureMAI : Feature<"mai-insts", "MFMA matrix instructions and AGPRs",
    since=9, frontend=17>;
def FeatureFP8
    : Feature<"fp8-insts", "MFMA on fp8 and bf8", since=15, frontend=17>;
def FeatureXF32 : Feature<"xf32-insts", "MFMA on xf32", since=20, frontend=20>;
def FeatureWMMA256b : Feature<"wmma-256b-insts",
    "WMMA with operands in both half-waves", since=23, frontend=23>;
def FeatureWMMA128b : Feature<"wmma-128b-insts", "WMMA with operands held once",
    since=23, frontend=23>;
def FeatureWMMAN16 : Feature<"wmma-n16-insts", "gfx125x WMMA with N = 16",
    since=24, frontend=24>;
def FeatureWMMAF4
    : Feature<"wmma-f4-insts", "WMMA on fp4", since=24, frontend=24>;
def FeatureWMMAK128 : Feature<"wmma-16x16x128fp8-insts",
    "8-bit WMMA with K = 128", since=24, frontend=24>;
def FeatureSWMMAC1200 : Feature<"swmmac-gfx1200-insts",
    "The sparse WMMA of gfx1200", since=23, frontend=23>;
def FeatureSWMMAC1250 : Feature<"swmmac-gfx1250-insts",
    "The sparse WMMA of gfx1250", since=23, frontend=23>;
def FeatureGFX1251GEMM
    : Feature<"gfx1251-gemm-insts", "WMMA on f64", since=23, frontend=23>;

//===----------------------------------------------------------------------===//
// Conversions
//===----------------------------------------------------------------------===//

def FeatureCvtPkNorm : Feature<"cvt-pknorm-vop2-insts",
    "Pack to normalised 16-bit integers", since=22, frontend=22>;
def FeatureBF16Cvt
    : Feature<"bf16-cvt-insts", "bf16 conversions", since=20, frontend=22>;
def FeatureFP8Cvt : Feature<"fp8-conversion-insts", "fp8 and bf8 conversions",
    since=18, frontend=18>;
def FeatureOCPFP8Cvt : Feature<"ocp-fp8-conversion-insts",
    "fp8 means the OCP formats, not FNUZ", since=24, frontend=24>;
def FeatureFP8E5M3
    : Feature<"fp8e5m3-insts", "The E5M3 format", since=21, frontend=21>;
def FeatureTensorCvtLUT : Feature<"tensor-cvt-lut-insts",
    "Conversion by look-up table", since=22, frontend=22>;
def FeatureStochasticCvt : Feature<"f32-to-f16bf16-cvt-sr-insts",
    "Stochastic rounding to f16 and bf16", since=20, frontend=20>;
def FeatureStochasticPkCvt : Feature<"cvt-sr-pk-bf16-f32-inst",
    "Stochastic rounding to packed bf16", since=24, frontend=24>;

def FeatureFP8Scale : Feature<"fp8-cvt-scale-insts", "Scaled fp8 conversions",
    since=20, frontend=20>;
def FeatureBF8Scale : Feature<"bf8-cvt-scale-insts", "Scaled bf8 conversions",
    since=20, frontend=20>;
def FeatureFP4Scale : Feature<"fp4-cvt-scale-insts", "Scaled fp4 conversions",
    since=20, frontend=20>;
def FeatureFP6Scale : Feature<"fp6bf6-cvt-scale-insts",
    "Scaled fp6 and bf6 conversions", since=20, frontend=20>;
def FeatureF16ToFP6Scale : Feature<"f16bf16-to-fp6bf6-cvt-scale-insts",
    "Scaled conversion of 16-bit floats to 6 bits", since=20, frontend=20>;
def FeatureF32ToFP6Scale : Feature<"f32-to-fp6bf6-cvt-scale-insts",
    "Scaled conversion of f32 to 6 bits", since=24, frontend=24>;
def FeatureFromFP6Scale : Feature<"fp6bf6-to-f16bf16f32-cvt-scale-insts",
    "Scaled widening of 6-bit floats", since=24, frontend=24>;
def FeatureBlock16Scale : Feature<"block16-cvt-scale-insts",
    "Scaled conversions in blocks of 16", since=24, frontend=24>;

//===----------------------------------------------------------------------===//
// Memory and atomics
//===----------------------------------------------------------------------===//

def FeatureFlatGlobal
    : Feature<"flat-global-insts", "global_* accesses", frontend=23>;
def FeatureImage
    : Feature<"image-insts", "Image loads and stores", since=15, frontend=17>;
def FeatureExtendedImage : Feature<"extended-image-insts",
    "Mipmapped sampling and gathers", since=13, frontend=24>;
def FeatureRayTracing : Feature<"bvh-ray-tracing-insts",
    "Ray and BVH intersection", since=24, frontend=24>;
def FeatureBufferInv
    : Feature<"buffer-inv-inst", "buffer_inv", since=24, frontend=24>;
def FeatureVMemToLDS : Feature<"vmem-to-lds-load-insts",
    "Loads from memory straight to LDS", since=21, frontend=21>;
def FeatureAsyncLoad : Feature<"async-load-to-lds-insts",
    "Asynchronous loads to LDS", since=24, frontend=24>;
def FeatureAsyncStore : Feature<"async-store-from-lds-insts",
    "Asynchronous stores from LDS", since=24, frontend=24>;
def FeatureAsyncCnt : Feature<"asynccnt",
    "A wait counter for asynchronous copies", since=23, frontend=23>;
def FeatureTDM : Feature<"tdm-insts", "Tensor copies to and from LDS",
    since=24, frontend=24>;
def FeatureMulticastLoad
    : Feature<"mcast-load-insts", "Multicast loads", since=22, frontend=22>;
def FeatureTransposeLoad : Feature<"transpose-load-f4f6-insts",
    "Transposing 4- and 6-bit loads", since=21, frontend=21>;
def FeatureVMemPrefetch
    : Feature<"vmem-pref-insts", "Vector prefetch", since=22, frontend=22>;
def FeatureSMemPrefetch
    : Feature<"smem-prefetch-insts", "Scalar prefetch", since=23, frontend=24>;

def FeatureAtomicMinMaxF32 : Feature<"atomic-fmin-fmax-global-f32",
    "Global atomic f32 min and max", since=19, frontend=22>;
def FeatureAtomicMinMaxF64 : Feature<"atomic-fmin-fmax-global-f64",
    "Global atomic f64 min and max", since=19, frontend=22>;
def FeatureAtomicAddNoReturn : Feature<"atomic-fadd-no-rtn-insts",
    "Global atomic f32 add with no result", since=15, frontend=24>;
def FeatureAtomicAddF32 : Feature<"atomic-fadd-rtn-insts",
    "Global atomic f32 add with a result", [FeatureAtomicAddNoReturn],
    since=15, frontend=17>;
def FeatureAtomicAddF64 : Feature<"flat-buffer-global-fadd-f64-inst",
    "Global atomic f64 add", since=19, frontend=24>;
def FeatureAtomicPkAddF16 : Feature<"atomic-buffer-global-pk-add-f16-insts",
    "Global atomic packed f16 add", since=17, frontend=17>;
def FeatureAtomicPkAddBF16 : Feature<"atomic-global-pk-add-bf16-inst",
    "Global atomic packed bf16 add", since=17, frontend=17>;
def FeatureAtomicBufferPkAddBF16 : Feature<"atomic-buffer-pk-add-bf16-inst",
    "Buffer atomic packed bf16 add", since=19, frontend=20>;
def FeatureAtomicFlatPkAdd : Feature<"atomic-flat-pk-add-16-insts",
    "Flat atomic packed 16-bit add", since=17, frontend=17>;
def FeatureAtomicLDSPkAdd : Feature<"atomic-ds-pk-add-16-insts",
    "LDS atomic packed 16-bit add", since=17, frontend=17>;

//===----------------------------------------------------------------------===//
// Across lanes and waves
//===----------------------------------------------------------------------===//

def FeatureDPP
    : Feature<"dpp", "Operands taken from neighbouring lanes", frontend=17>;
def FeaturePermlane16 : Feature<"permlane16-insts",
    "Permutes within rows of 16 lanes", since=23, frontend=24>;
def FeaturePermlane16Swap : Feature<"permlane16-swap", "Swaps rows of 16 lanes",
    since=20, frontend=20>;
def FeaturePermlane32Swap
    : Feature<"permlane32-swap", "Swaps half-waves", since=20, frontend=20>;
def FeatureWaveMatch
    : Feature<"wave-match-insts", "v_wave_match_b32", since=24, frontend=24>;
def FeatureExclusiveScan : Feature<"exclusive-scan-insts",
    "Exclusive scans over a wave", since=24, frontend=24>;
def FeatureGWS : Feature<"gws", "Wave synchronisation across the GPU",
    since=18, frontend=18>;
def FeatureClusters
    : Feature<"clusters", "Clusters of workgroups", since=22, frontend=22>;
def FeatureWakeupBarrier : Feature<"s-wakeup-barrier-inst", "s_wakeup_barrier",
    since=22, frontend=22>;
def FeatureLDSBarrier : Feature<"lds-barrier-arrive-atomic",
    "Barriers kept in LDS", since=21, frontend=24>;
def FeatureSetPrioIncWG
    : Feature<"setprio-inc-wg-inst", "s_setprio_inc_wg", since=21, frontend=21>;
def FeatureSMemTime : Feature<"s-memtime-inst", "The shader clock, s_memtime",
    since=11, frontend=17>;
def FeatureSMemRealTime
    : Feature<"s-memrealtime", "The fixed-rate clock", frontend=17>;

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

def FeatureCIInsts : Feature<"ci-insts", "Additions of gfx7", frontend=17>;
def FeatureGFX8Insts : Feature<"gfx8-insts", "Additions of gfx8",
    [FeatureCIInsts, Feature16Bit, FeatureDPP, FeatureFastDenormalF32],
    since=9, frontend=17>;
def FeatureGFX9Insts : Feature<"gfx9-insts", "Additions of gfx9",
    [FeatureGFX8Insts, FeatureFlatGlobal, FeatureFastFMAF32], frontend=17>;

def FeatureGFX90AInsts : Feature<"gfx90a-insts", "Additions of gfx90a",
    [FeatureAtomicAddF32, FeatureAtomicAddF64, FeatureAtomicMinMaxF64,
    FeatureAtomicPkAddF16], since=13, frontend=17>;
def FeatureGFX940Insts : Feature<"gfx940-insts", "Additions of gfx942",
    [FeatureGFX90AInsts, PackedAtomicInsts, FeatureBufferInv],
    since=15, frontend=17>;
def FeatureGFX950Insts : Feature<"gfx950-insts", "Additions of gfx950",
    [FeatureGFX940Insts, FeatureAshrPk, FeatureBitOp3, FeaturePRNG,
    FeatureDot12, FeatureDot13, FeaturePermlane16Swap, FeaturePermlane32Swap,
    FeatureOCPFP8Cvt, FeatureStochasticCvt, FeatureFP8Scale, FeatureBF8Scale,
    FeatureFP6Scale, FeatureFP4Scale, FeatureF16ToFP6Scale,
    FeatureAtomicBufferPkAddBF16], since=20, frontend=20>;

def FeatureGFX10Insts : Feature<"gfx10-insts", "Additions of gfx10",
    [FeatureGFX9Insts, FeatureDL, FeaturePermlane16, FeatureAtomicMinMaxF32],
    since=9, frontend=17>;
def FeatureGFX10_3Insts : Feature<"gfx10-3-insts", "Additions of gfx10.3",
    [FeatureGFX10Insts, FeatureDot7], since=11, frontend=17>;
def FeatureGFX11Insts : Feature<"gfx11-insts", "Additions of gfx11",
    [FeatureGFX10_3Insts, FeatureDot8, FeatureAtomicAddF32],
    since=15, frontend=17>;
def FeatureGFX12Insts : Feature<"gfx12-insts", "Additions of gfx12",
    [FeatureGFX11Insts, PackedAtomicInsts, FeatureAtomicBufferPkAddBF16,
    FeatureFP8Cvt, FeatureOCPFP8Cvt, FeatureSMemPrefetch],
    since=18, frontend=18>;
def FeatureGFX1250Insts : Feature<"gfx1250-insts", "Additions of gfx1250",
    [FeatureGFX12Insts, FeatureAshrPk, FeatureBitOp3, FeaturePRNG, FeatureTanh,
    FeatureBF16Cvt, FeatureBF16Pk, FeatureBF16Trans, FeatureTensorCvtLUT,
    FeatureStochasticPkCvt, FeaturePermlane16Swap, FeatureAtomicMinMaxF64,
    FeatureAsyncLoad, FeatureClusters, FeatureWakeupBarrier],
    since=21, frontend=21>;
def FeatureGFX13Insts : Feature<"gfx13-insts", "Additions of gfx13",
    [FeatureGFX1250Insts, FeatureWaveMatch, FeatureExclusiveScan,
    FeatureF16ToFP6Scale, FeatureF32ToFP6Scale, FeatureFromFP6Scale,
    FeatureBlock16Scale], since=23, frontend=24>;

#endif // GFXSPEC_INSTRUCTIONS_TD
