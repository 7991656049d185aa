// RUN: %diagnoses %s | %each-error %s

include "llvm/Target/Target.td"
include "AMDGPUFeatures.td"

class GPU<string name, list<int> isa>
    : AMDGPUProcessorModel<name, NoSchedModel, [], isa>;

def GFX900 : GPU<"gfx900", [9, 0, 0]> { let ELFMachine = 0x2c; }

// CHECK: identity.td:[[#@LINE+2]]:5: error: duplicate AMDGPU processor name 'gfx900'
// CHECK: identity.td:[[#@LINE-3]]:5: note: 'gfx900' is first defined here
def Twin : GPU<"gfx900", [9, 0, 0]>;
// CHECK: identity.td:[[#@LINE+1]]:5: error: duplicate AMDGPU processor name 'gfx900'
def TwinAlias : ProcessorAlias<"gfx900", "gfx900">;
// CHECK: identity.td:[[#@LINE+1]]:5: error: a processor name must be printable text with no ':'
def Colon : GPU<"gfx901:xnack", [9, 0, 1]>;

def Vega : ProcessorAlias<"vega", "gfx900">;
// CHECK: identity.td:[[#@LINE+1]]:5: error: ProcessorAlias 'a' aliases 'gfx999' which is not a canonical AMDGPU GPU
def Dangling : ProcessorAlias<"a", "gfx999">;
// CHECK: identity.td:[[#@LINE+1]]:5: error: ProcessorAlias 'b' aliases 'vega' which is not a canonical AMDGPU GPU
def Chained : ProcessorAlias<"b", "vega">;

// CHECK: identity.td:[[#@LINE+1]]:5: error: GPU 'gfx902' must have a 3-element [major, minor, stepping] IsaVersion
def Short : GPU<"gfx902", [9, 0]>;
// CHECK: identity.td:[[#@LINE+1]]:5: error: GPU 'gfx903' IsaVersion components must each fit in a byte
def Large : GPU<"gfx903", [9, 256, 3]>;
// CHECK: identity.td:[[#@LINE+1]]:5: error: GPU 'gfx904' stepping must be a single hex digit
def Stepping : GPU<"gfx904", [9, 0, 16]>;

// CHECK: identity.td:[[#@LINE+2]]:5: error: GPU 'gfx90a' has IsaVersion [9, 1, 0], which contradicts its name
// CHECK: note: the name spells [9, 0, 10]
def Misnamed : GPU<"gfx90a", [9, 1, 0]>;

def GFX600 : GPU<"gfx600", [6, 0, 0]>;
def GFX601 : GPU<"gfx601", [6, 0, 1]>;
def Six : AMDGPUFamily<"6", [GFX600]>;
// CHECK: identity.td:[[#@LINE+1]]:5: error: duplicate AMDGPUFamily '6'
def SixAgain : AMDGPUFamily<"6", [GFX601]>;

def Dash : GPU<"my-gpu", [9, 2, 0]>;
// CHECK: identity.td:[[#@LINE+2]]:5: error: GPU 'my_gpu' has the same enumerator, GK_MY_GPU, as 'my-gpu'
// CHECK: identity.td:[[#@LINE-2]]:5: note:
def Underscore : GPU<"my_gpu", [9, 2, 1]>;

// CHECK: identity.td:[[#@LINE+2]]:5: error: GPU 'gfx905' has the same ELF number, 0x2c, as 'gfx900'
// CHECK: note: 'gfx900' is defined here
def SameELF : GPU<"gfx905", [9, 0, 5]> { let ELFMachine = 0x2c; }
// CHECK: identity.td:[[#@LINE+1]]:5: error: GPU 'gfx906' ELF number must be from 1 to 0xff
def LargeELF : GPU<"gfx906", [9, 0, 6]> { let ELFMachine = 0x100; }
// CHECK: identity.td:[[#@LINE+1]]:5: error: GPU 'gfx907' generic version must be from 1 to 255
def Version : GPU<"gfx907", [9, 0, 7]> { let GenericVersion = 0; }
