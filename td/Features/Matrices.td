// Dot products and matrix instructions.

#ifndef GFXSPEC_FEATURES_MATRICES_TD
#define GFXSPEC_FEATURES_MATRICES_TD

//===----------------------------------------------------------------------===//
// Dot products
//===----------------------------------------------------------------------===//

def FeatureDot1 : Feature<"dot1-insts",
    "Signed i8 and i4 dot products", since=9, frontend=17>;
def FeatureDot2
    : Feature<"dot2-insts", "i16 and u16 dot products", since=9, frontend=17>;
def FeatureDot3
    : Feature<"dot3-insts", "In-place i4 dot product", since=9, frontend=17>;
def FeatureDot4
    : Feature<"dot4-insts", "In-place i16 dot product", since=9, frontend=17>;
def FeatureDot5 : Feature<"dot5-insts",
    "In-place f16 dot product into f32", since=9, frontend=17>;
def FeatureDot6
    : Feature<"dot6-insts", "In-place i8 dot product", since=9, frontend=17>;
def FeatureDot7
    : Feature<"dot7-insts", "u8 and u4 dot products", since=13, frontend=17>;
def FeatureDot8 : Feature<"dot8-insts",
    "Mixed-sign 8- and 4-bit dot products", since=15, frontend=17>;
def FeatureDot9 : Feature<"dot9-insts",
    "f16 and bf16 dot products, unwidened", since=16, frontend=17>;
def FeatureDot10
    : Feature<"dot10-insts", "f16 dot product into f32", since=17, frontend=17>;
def FeatureDot11 : Feature<"dot11-insts",
    "fp8 and bf8 dot products into f32", since=19, frontend=19>;
def FeatureDot12 : Feature<"dot12-insts",
    "bf16 dot product into f32", since=20, frontend=20>;
def FeatureDot13 : Feature<"dot13-insts",
    "In-place bf16 dot product into f32", since=20, frontend=20>;

//===----------------------------------------------------------------------===//
// Matrices
//===----------------------------------------------------------------------===//

def FeatureMAI : Feature<"mai-insts",
    "MFMA matrix instructions and AGPRs", since=9, frontend=17>;
def FeatureFP8
    : Feature<"fp8-insts", "MFMA on fp8 and bf8", since=15, frontend=17>;
def FeatureXF32 : Feature<"xf32-insts", "MFMA on xf32", since=20, frontend=20>;
def FeatureWMMA256b : Feature<"wmma-256b-insts",
    "WMMA with operands in both half-waves", since=23, frontend=23>;
def FeatureWMMA128b : Feature<"wmma-128b-insts",
    "WMMA with operands held once", since=23, frontend=23>;
def FeatureWMMAN16 : Feature<"wmma-n16-insts",
    "gfx125x WMMA with N = 16", since=24, frontend=24>;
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

#endif // GFXSPEC_FEATURES_MATRICES_TD
