// Modes, capabilities and bugs. Source: LLVM's GCNFeatures.td.

#ifndef GFXSPEC_CAPABILITIES_TD
#define GFXSPEC_CAPABILITIES_TD

foreach lanes = [16, 32, 64] in
  def FeatureSupportsWave # lanes : SupportsWave<lanes>;

def FeatureSupportsWGP : Capability<"supports-wgp",
    "A workgroup may span a WGP (two CUs) or keep to one CU">;
def FeatureHalfAddressableLDS
    : Capability<"half-addressable-physical-local-memory",
                 "One workgroup reaches only half of the LDS pool">;

def FeatureSupportsXNACK : Capability<"xnack-support",
    "Can replay accesses that page-fault", since=12>;
def FeatureXNACKOnOffModes : Capability<"xnack-on-off-modes",
    "A target ID may set xnack", [FeatureSupportsXNACK], since=23>;
def FeatureSupportsSRAMECC : Capability<"sramecc-support",
    "On-chip memory has error correction", since=12>;
def FeatureSRAMECCOnOffModes : Capability<"sramecc-on-off-modes",
    "A target ID may set sramecc", [FeatureSupportsSRAMECC]>;

def FeatureAGPRAlloc
    : Capability<"agpr-alloc", "VGPRs and AGPRs share one register file">;
def FeatureSGPRsLimitOccupancy : Capability<"sgprs-limit-occupancy",
    "The waves of a SIMD compete for SGPRs">;

def FeatureFMA : Capability<"fmaf", "An R600 GPU with an f32 FMA instruction">;
def FeatureFastFMAF32
    : Capability<"fast-fmaf", "An f32 FMA is as fast as a multiply and an add">;
def FeatureFastDenormalF32 : Capability<"fast-denormal-f32",
    "f32 denormals run at full speed", since=11>;

// The bugs that bear on registers and LDS.
def FeatureSGPRInitBug
    : Bug<"sgpr-init-bug", "Every wave must be given the same SGPR count">;
def FeatureLDSMisalignedBug : Bug<"lds-misaligned-bug",
    "Misaligned multi-dword LDS accesses fail in WGP mode", since=9>;
def FeatureLDSBranchVMemWARHazard : Bug<"lds-branch-vmem-war-hazard",
    "LDS and memory accesses on either side of a branch need a wait", since=9>;

#endif // GFXSPEC_CAPABILITIES_TD
