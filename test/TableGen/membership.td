// RUN: %diagnoses %s | %each-error %s

include "llvm/Target/Target.td"
include "AMDGPUFeatures.td"

class GPU<string name, list<int> isa, list<Processor> covers = []>
    : AMDGPUProcessorModel<name, NoSchedModel, [], isa> {
  let CoveredGPUs = covers;
}

def GFX700 : GPU<"gfx700", [7, 0, 0]>;
def GFX800 : GPU<"gfx800", [8, 0, 0]>;
def GFX900 : GPU<"gfx900", [9, 0, 0]>;
def GFX910 : GPU<"gfx910", [9, 1, 0]>;
def Cayman : R600ProcessorModel<"cayman", NoItineraries, []>;
def CPU : ProcessorModel<"cpu", NoSchedModel, []>;
def Sound : GPU<"gfx9-generic", [9, 0, 0], [GFX900]>;
def Kept : GPU<"gfx9-1-generic", [9, 1, 0], [GFX910]>;

let IsPseudoTarget = true in {
  def Pseudo : GPU<"generic", [6, 0, 0]>;
  // CHECK: membership.td:[[#@LINE+1]]:7: error: pseudo target 'other' cannot cover GPUs
  def Covering : GPU<"other", [7, 0, 0], [GFX700]>;
}

// CHECK: membership.td:[[#@LINE+1]]:5: error: generic target 'a-generic' must cover at least one GPU
def Empty : GPU<"a-generic", [9, 0, 0]>;

// CHECK: membership.td:[[#@LINE+4]]:5: error: generic target 'b-generic' covers 'gfx9-generic', which is not a concrete AMDGPU GPU
// CHECK: membership.td:[[#@LINE+3]]:5: error: generic target 'b-generic' covers 'generic', which is not a concrete AMDGPU GPU
// CHECK: membership.td:[[#@LINE+2]]:5: error: generic target 'b-generic' covers 'cayman', which is not a concrete AMDGPU GPU
// CHECK: membership.td:[[#@LINE+1]]:5: error: generic target 'b-generic' covers 'cpu', which is not a concrete AMDGPU GPU
def Unreal : GPU<"b-generic", [9, 0, 0], [Sound, Pseudo, Cayman, CPU]>;

// CHECK: membership.td:[[#@LINE+2]]:5: error: generic target 'c-generic' of major version 9 covers 'gfx800' of major version 8
// CHECK: note: 'gfx800' is defined here
def OtherMajor : GPU<"c-generic", [9, 0, 0], [GFX800]>;

// CHECK: membership.td:[[#@LINE+2]]:5: error: generic target 'd-generic' covers 'gfx900', which 'gfx9-generic' already covers
// CHECK: note: 'gfx9-generic' is defined here
def Second : GPU<"d-generic", [9, 0, 0], [GFX900]>;

// CHECK: membership.td:[[#@LINE+1]]:5: error: family '5' must have at least one member
def NoMembers : AMDGPUFamily<"5", []>;
// CHECK: membership.td:[[#@LINE+1]]:5: error: family '6' has member 'cayman', which is not a concrete AMDGPU GPU
def OldMember : AMDGPUFamily<"6", [Cayman]>;
// CHECK: membership.td:[[#@LINE+1]]:5: error: family '4' has member 'gfx800' of major version 8
def NewMember : AMDGPUFamily<"4", [GFX800]>;
// CHECK: membership.td:[[#@LINE+1]]:5: error: family '9_2' has member 'gfx910', which 'gfx9-1-generic' already covers
def Overlap : AMDGPUFamily<"9_2", [GFX910]>;
