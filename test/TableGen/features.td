// LLVM's own rules, on a file that declares no Property.
// RUN: %diagnoses %s | %each-error %s

include "llvm/Target/Target.td"
include "AMDGPUFeatures.td"

class GPU<string name, list<int> isa, list<SubtargetFeature> features,
          list<Processor> covers = []>
    : AMDGPUProcessorModel<name, NoSchedModel, features, isa> {
  let CoveredGPUs = covers;
}

def Dot : SubtargetFeature<"dot", "HasDot", "true", "">;
def Hidden : SubtargetFeature<"hidden", "HasHidden", "true", "">;
def Some : AMDGPUGenericAnyFeature<"any", "HasAny", "true", "", [Dot]>;
def Bug : HardwareBug<"bug", "">;
def Group : SubtargetFeature<"group", "HasGroup", "true", "", [FeatureLDSBankCount64]>;
// CHECK: features.td:[[#@LINE+1]]:5: error: duplicate visible feature 'DOT'
def OtherDot : SubtargetFeature<"DOT", "HasOtherDot", "true", "">;
// CHECK: features.td:[[#@LINE+1]]:5: error: a feature's name must be one word with no ','
def Spaced : SubtargetFeature<"two words", "HasWords", "true", "">;
def AMDGPUFrontendVisibleFeatures {
  list<SubtargetFeature> Features = [Dot, OtherDot, Spaced];
}

// CHECK: features.td:[[#@LINE+1]]:5: error: feature 'many-waves' must have an integer value
def Many : SubtargetFeature<"many-waves", "MaxWavesPerEU", "many", "">;

// CHECK: features.td:[[#@LINE+1]]:5: error: GPU 'gfx600' gets conflicting 'LDSBankCount' values from 'ldsbankcount64' and 'ldsbankcount32'
def Conflict : GPU<"gfx600", [6, 0, 0], [Many, FeatureLDSBankCount32, Group]>;

def GFX700 : GPU<"gfx700", [7, 0, 0], [Some]>;
def GFX701 : GPU<"gfx701", [7, 0, 1], []>;
// An any-feature does not pass its rule on to what it implies. A feature that
// is not visible is not checked.
// CHECK: features.td:[[#@LINE+2]]:5: error: generic target 'gfx7-generic' exposes feature 'dot' not supported by covered GPU 'gfx701'
// CHECK: features.td:[[#@LINE-4]]:5: note:
def Lacks : GPU<"gfx7-generic", [7, 0, 0], [Some, Hidden], [GFX700, GFX701]>;

def GFX800 : GPU<"gfx800", [8, 0, 0], [FeatureLDSBankCount32]>;
// CHECK: features.td:[[#@LINE+1]]:5: error: generic target 'gfx8-generic' exposes feature 'ldsbankcount64' not supported by any covered GPU
def Implied : GPU<"gfx8-generic", [8, 0, 0], [Group], [GFX800]>;

def GFX900 : GPU<"gfx900", [9, 0, 0], [Bug]>;
// CHECK: features.td:[[#@LINE+2]]:5: error: generic target 'gfx9-generic' omits hardware bug 'bug' of covered GPU 'gfx900'
// CHECK: features.td:[[#@LINE-2]]:5: note:
def Omits : GPU<"gfx9-generic", [9, 0, 0], [], [GFX900]>;
