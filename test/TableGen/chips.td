// RUN: %diagnoses %s | %each-error %s

include "AMDGPU.td"

def GFX960 : GPU<"gfx960", [9, 6, 0], 0x70, [CDNA3]>;
def Several : Generic<"gfx9-6-generic", [9, 6, 0], 0x71, [GFX960], [CDNA3]>;

// CHECK-DAG: chips.td:[[#@LINE+1]]:5: error: chip 'A' has 'gfx9-6-generic', which is not a real GPU
def Vague : Chip<"A", Several, Discrete>;
// CHECK-DAG: chips.td:[[#@LINE+1]]:5: error: chip 'B' must name its Sources
def Unsourced : Chip<"B", GFX960, Discrete> { let Sources = []; }
// CHECK-DAG: chips.td:[[#@LINE+1]]:5: error: chip 'C' repeats the PCI device ID 0x744c
def Twin : Chip<"C", GFX960, Discrete> { let DeviceIDs = [0x744c]; }
// CHECK-DAG: chips.td:[[#@LINE+1]]:5: error: chip 'Roomy' may only have fewer wave slots than the 10 of 'gfx803'
def Roomy : Chip<"Roomy", GFX803, Discrete> { let WaveSlotsPerSIMD = 10; }
// CHECK-DAG: chips.td:[[#@LINE+1]]:5: error: duplicate code name 'NAVI31'
def Namesake : Chip<"NAVI31", GFX960, Discrete>;
// CHECK-DAG: chips.td:[[#@LINE+1]]:5: error: code name 'Tonga Pro' already names 'gfx805'
def Alias : Chip<"Tonga Pro", GFX960, Discrete>;
// CHECK-DAG: chips.td:[[#@LINE+2]]:5: error: 'D, E' in SoldAs must have a letter or a digit, and no comma
// CHECK-DAG: chips.td:[[#@LINE+1]]:5: error: 'Radeon VII' is a product, so take it out of SoldAs
def Shop : Chip<"F", GFX960, Discrete> { let SoldAs = ["D, E", "Radeon VII"]; }

let Sources = ["a test"] in {
  // CHECK-DAG: chips.td:[[#@LINE+1]]:7: error: product 'G' is a gfx1100, and its chip 'Navi 32' is not
  def Wrong : Product<"G", GFX1100> { let BuiltOn = Navi32; }
  // CHECK-DAG: chips.td:[[#@LINE+1]]:7: error: product 'H' has the PCI device ID 0x747e, of Navi 32
  def Stray : Product<"H", GFX1100> { let PCIModels = [PCI<0x747e>]; }
  // CHECK-DAG: chips.td:[[#@LINE+1]]:7: error: product 'I' repeats revision 0xc8 of device 0x744c
  def Again : Product<"I", GFX1100> { let PCIModels = [PCI<0x744c, [0xc8]>]; }
  // CHECK-DAG: chips.td:[[#@LINE+1]]:7: error: product 'J' has 300 CUs, which do not make whole XCDs
  def Uneven : Product<"J", GFX942, cus=300, xcds=8>;

  // CHECK-DAG: chips.td:[[#@LINE+1]]:7: error: product 'K' has a peak rate for fp8, which gfx1100 has no instruction to multiply
  def Boast : Product<"K", GFX1100, peak=Peak<fp16=1, int8=1, fp8=1>>;
  // CHECK-DAG: chips.td:[[#@LINE+1]]:7: error: product 'L' has a peak rate for int8, which gfx900
  def Old : Product<"L", GFX900, peak=Peak<fp32=1, fp16=1, int8=1>>;
  def Fair : Product<"M", GFX1030, peak=Peak<fp32=1, fp16=1, int8=1>>;
}

// CHECK-DAG: chips.td:[[#@LINE+1]]:5: error: duplicate target family 'gfx110x-all'
def Second : TargetFamily<"gfx110x-all", [GFX1100]>;
// CHECK-DAG: chips.td:[[#@LINE+1]]:5: error: target family 'none' has no GPU
def Empty : TargetFamily<"none", []>;
// CHECK-DAG: chips.td:[[#@LINE+1]]:5: error: 'gfx942' does not fit the name of family 'gfx96X-all'
def Misfit : TargetFamily<"gfx96X-all", [GFX960, GFX942]>;
