// RUN: %diagnoses %s | %each-error %s

include "AMDGPU.td"

let Required = false in {
  // CHECK: declarations.td:[[#@LINE+1]]:3: error: property name 'L1-Size' must be a C++ identifier
  def "L1-Size" : Property<"l1_size", "", 0, 1, "">;
  // CHECK: declarations.td:[[#@LINE+1]]:7: error: property key 'two words' must be a C++ identifier
  def Spaced : Property<"two words", "", 0, 1, "">;
  // CHECK: declarations.td:[[#@LINE+1]]:7: error: duplicate Property for field 'MaxWavesPerEU'
  def SameField : Property<"same", "", 0, 1, ""> { let FieldName = "MaxWavesPerEU"; }
  // CHECK: declarations.td:[[#@LINE+1]]:7: error: duplicate property key 'lds_banks'
  def SameKey : Property<"lds_banks", "", 0, 1, "">;
  // CHECK: declarations.td:[[#@LINE+1]]:7: error: property 'reversed' must have 0 <= Min <= Max
  def Reversed : Property<"reversed", "", 2, 1, "">;
}

// CHECK: declarations.td:[[#@LINE+1]]:5: error: duplicate architecture 'cdna3'
def SameFamily : Architecture<"cdna3">;
// CHECK: declarations.td:[[#@LINE+1]]:5: error: feature 'supports-wave48' must have a wave size of 16, 32 or 64
def OddWave : SupportsWave<48>;
// CHECK: declarations.td:[[#@LINE+1]]:5: error: figure 'Nothing' must be from 1 to 4294967295
def Nothing : FixedFigure<0, "", "">;
// CHECK: declarations.td:[[#@LINE+1]]:1: error: figure 'a b' must be a C++ identifier
def "a b" : FixedFigure<1, "", "">;
// CHECK: declarations.td:[[#@LINE+1]]:5: error: namespace 'a::' must be a C++ identifier
def Nested : FixedFigure<1, "", ""> { let Namespace = "a::"; }

def CPU : ProcessorModel<"cpu", NoSchedModel, []>;
// CHECK: declarations.td:[[#@LINE+1]]:5: error: GPU 'gfx943' is succeeded by 'cpu', which is no AMDGPU GPU
def Orphan : WithdrawnGPU<"gfx943", [9, 4, 3], 0x70, CPU>;
// CHECK: declarations.td:[[#@LINE+1]]:5: error: GPU 'gfx942-lite' has the same subarch, amdgpu9.42, as 'gfx942'
def Variant : GPU<"gfx942-lite", [9, 4, 2], 0x71, [CDNA3]>;
