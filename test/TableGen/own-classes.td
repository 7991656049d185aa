// Records are found by class and field name, so a file may declare the classes.
// RUN: gfxspec-tblgen -gen-amdgpu-target-def %s | FileCheck %s

class SubtargetFeature<string name, string key, string value> {
  string Name = name;
  string FieldName = key;
  string Value = value;
  list<SubtargetFeature> Implies = [];
}
class AMDGPUGenericAnyFeature<string name, string key, string value>
    : SubtargetFeature<name, key, value>;
class ProcessorModel<string name, list<SubtargetFeature> features> {
  string Name = name;
  list<SubtargetFeature> Features = features;
}
class AMDGPUGPUInfo<list<int> isa, list<ProcessorModel> covers = []> {
  list<int> IsaVersion = isa;
  list<ProcessorModel> CoveredGPUs = covers;
}

def Small : AMDGPUGenericAnyFeature<"small", "AddressableLocalMemorySize", "65536">;
def Coarse : AMDGPUGenericAnyFeature<"lds-alloc-granularity-1280", "Granule", "1280">;
def AMDGPUFrontendVisibleFeatures { list<SubtargetFeature> Features = [Coarse]; }

def Z : ProcessorModel<"gfx942", [Small]>, AMDGPUGPUInfo<[9, 4, 2]>;
def Y : ProcessorModel<"gfx950", [Coarse]>, AMDGPUGPUInfo<[9, 5, 0]>;
def X : ProcessorModel<"gfx9-4-generic", [Small, Coarse]>, AMDGPUGPUInfo<[9, 4, 0], [Z, Y]>;
def W : ProcessorModel<"gfx600", []>, AMDGPUGPUInfo<[6, 0, 0]>;

// CHECK:      #ifdef GET_AMDGPU_GPU_ENUM
// CHECK:      GK_GFX942,
// CHECK-NEXT: GK_GFX950,
// CHECK-NEXT: GK_GFX600,
// CHECK-NEXT: GK_GFX9_4_GENERIC,
// CHECK:      #ifdef GET_AMDGPU_GPU_TABLE
// CHECK:      Triple::AMDGPUSubArch600, AMDGPUFeatureBitset({}), {6, 0, 0}, {{[0-9]+}}, 10, 32768, 32, 0},
// CHECK-NEXT: Triple::AMDGPUSubArch9_4, AMDGPUFeatureBitset({FEAT_LDS_ALLOC_GRANULARITY_1280}), {9, 4, 0}, {{[0-9]+}}, 10, 65536, 32, 0},
