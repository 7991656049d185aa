// Slips in a GPU that is added to the real database.
// RUN: %diagnoses %s | %each-error %s

include "AMDGPU.td"

// CHECK: feature-rules.td:[[#@LINE+2]]:5: error: property 'IsaVersion' would have the accessor getIsaVersion, which the library already has
let Required = false in
def IsaVersion : Property<"isa", "", 0, 1, "">;
// CHECK: feature-rules.td:[[#@LINE+2]]:5: error: duplicate property key 'kind'
let Required = false in
def Sort : Property<"kind", "", 0, 1, "">;

// CHECK: feature-rules.td:[[#@LINE+1]]:5: error: GPU 'gfx12-9-generic' has IsaVersion [12, 8, 0], which contradicts its name
def Misnamed : Generic<"gfx12-9-generic", [12, 8, 0], 0x90, [GPU<"gfx1280", [12, 8, 0], 0x91, [RDNA4]>], [RDNA4]>;

// CHECK: feature-rules.td:[[#@LINE+2]]:5: error: GPU 'gfx1104' has ISA version 11.0, but its family 'RDNA2' is of version 10.3
// CHECK: RDNA.td:{{.*}} note: the family is defined here
def OtherMajor : GPU<"gfx1104", [11, 0, 4], 0x70, [RDNA2]>;
// CHECK: feature-rules.td:[[#@LINE+1]]:5: error: GPU 'gfx1252' has ISA version 12.5, but its family 'RDNA4' is of version 12.0
def OtherMinor : GPU<"gfx1252", [12, 5, 2], 0x71, [RDNA4]>;
// CHECK: feature-rules.td:[[#@LINE+1]]:5: error: GPU 'gfx1400' has major version 14, but also 'gfx9', which is generation 9
def NoFamily : GPU<"gfx1400", [14, 0, 0], 0x72, [Vega]>;

// CHECK: feature-rules.td:[[#@LINE+1]]:5: error: GPU 'gfx1210' gets conflicting 'MaxWavesPerEU' values
def Implicit : GPU<"gfx1210", [12, 1, 0], 0x73, [RDNA4, Has<MaxWavesPerEU, 8>]>;

// CHECK: feature-rules.td:[[#@LINE+1]]:5: error: GPU 'gfx1211' has 'LDSBankCount' = 33, which is not a power of two
def Banks : GPU<"gfx1211", [12, 1, 1], 0x74, [RDNA4, Override<LDSBankCount, 33>]>;
// CHECK: feature-rules.td:[[#@LINE+1]]:5: error: GPU 'gfx1212' has 'MaxWorkgroupSize' = 1000, which is not a multiple of 64
def Size : GPU<"gfx1212", [12, 1, 2], 0x75, [RDNA4, Override<MaxWorkgroupSize, 1000>]>;
// CHECK: feature-rules.td:[[#@LINE+1]]:5: error: GPU 'gfx1213' has 'AddressableNumAGPRs' = 256, but not 'mai-insts'
def AGPRs : GPU<"gfx1213", [12, 1, 3], 0x76, [RDNA4, Has<AddressableNumAGPRs, 256>]>;

// CHECK: feature-rules.td:[[#@LINE+1]]:5: error: GPU 'gfx1214' has 'VGPRAllocGranuleWave32' = 7, which does not divide 'TotalNumVGPRsWave32' = 1536
def Granule : GPU<"gfx1214", [12, 1, 4], 0x77, [RDNA4, Override<VGPRAllocGranuleWave32, 7>]>;
// CHECK: feature-rules.td:[[#@LINE+1]]:5: error: GPU 'gfx1215' has 'LDSEncodingGranularity' = 2048, which exceeds 'LDSAllocationGranularity' = 1024
def Encoding : GPU<"gfx1215", [12, 1, 5], 0x78, [RDNA4, Override<LDSEncodingGranule, 2048>]>;
// CHECK: feature-rules.td:[[#@LINE+1]]:5: error: GPU 'gfx1216' has 'TotalNumVGPRsWave64' = 1536, which is not half of 'TotalNumVGPRsWave32' = 1536
def Halves : GPU<"gfx1216", [12, 1, 6], 0x79, [RDNA4, Override<TotalNumVGPRsWave64, 1536>]>;
// CHECK: feature-rules.td:[[#@LINE+1]]:5: error: GPU 'gfx121c' has wave slots for 256 work-items, but 'MaxWorkgroupSize' = 1024
def Slots : GPU<"gfx121c", [12, 1, 12], 0x7f, [RDNA4, Override<MaxWavesPerEU, 2>]>;

// CHECK: feature-rules.td:[[#@LINE+1]]:5: error: GPU 'gfx1217' overrides 'MaxWavesPerEU', but inherits no other value of it
def Same : GPU<"gfx1217", [12, 1, 7], 0x7a, [RDNA4, Override<MaxWavesPerEU, 16>]>;
// CHECK: feature-rules.td:[[#@LINE+1]]:5: error: GPU 'gfx1218' is without 'gds', which it would not have anyway
def Absent : GPU<"gfx1218", [12, 1, 8], 0x7b, [RDNA4, Without<FeatureGDS>]>;
// CHECK: feature-rules.td:[[#@LINE+1]]:5: error: GPU 'gfx1219' has both '{{.*}}-mix-insts' and '{{.*}}-mix-insts'
def Both : GPU<"gfx1219", [12, 1, 9], 0x7c, [RDNA4, FeatureMadMix]>;
// CHECK: feature-rules.td:[[#@LINE+1]]:5: error: GPU 'gfx121a' has 'sdwa-omod', but not 'sdwa'
def Baseless : GPU<"gfx121a", [12, 1, 10], 0x7d, [RDNA4, FeatureSDWAOutputModifier]>;
// CHECK: feature-rules.td:[[#@LINE+1]]:5: error: GPU 'gfx121b' has 'requires-cov6'
def NoGeneric : GPU<"gfx121b", [12, 1, 11], 0x7e, [RDNA4, FeatureRequiresCOV6]>;

def GFX1220 : GPU<"gfx1220", [12, 2, 0], 0x80, [RDNA4]>;
// CHECK: feature-rules.td:[[#@LINE+1]]:5: error: generic target 'gfx12-2-generic' has IsaVersion [12, 2, 1], which does not fit its GPUs
def Stepping : Generic<"gfx12-2-generic", [12, 2, 1], 0x81, [GFX1220], [RDNA4]>;

def GFX1230 : GPU<"gfx1230", [12, 3, 0], 0x82, [RDNA4, FeatureEvenVGPRs]>;
// CHECK: feature-rules.td:[[#@LINE+1]]:5: error: generic target 'gfx12-3-generic' omits constraint 'vgpr-align2' of covered GPU 'gfx1230'
def Drops : Generic<"gfx12-3-generic", [12, 3, 0], 0x83, [GFX1230], [RDNA4]>;

def GFX1240 : GPU<"gfx1240", [12, 4, 0], 0x84, [RDNA4, FeatureEvenVGPRs, FeatureMSAALoadBug]>;
// CHECK: feature-rules.td:[[#@LINE+1]]:5: error: generic target 'gfx12-4-generic' omits hardware bug 'msaa-load-dst-sel-bug'
def Waives : Generic<"gfx12-4-generic", [12, 4, 0], 0x85, [GFX1240],
    [RDNA4, Without<FeatureEvenVGPRs>, Without<FeatureMSAALoadBug>]>;
