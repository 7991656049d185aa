// RUN: %diagnoses %s | %each-error %s

include "AMDGPU.td"

def GFX960 : GPU<"gfx960", [9, 6, 0], 0x70, [CDNA3]>;
def Several : Generic<"gfx9-6-generic", [9, 6, 0], 0x71, [GFX960], [CDNA3]>;

// CHECK: products.td:[[#@LINE+1]]:5: error: alias 'cdna3' cannot be told from 'CDNA3' when typed
def Family : ProcessorAlias<"cdna3", "gfx950">;

let Sources = ["a test"] in {
  // CHECK: products.td:[[#@LINE+2]]:7: error: duplicate product name 'instinct mi-300x'
  // CHECK: Products.td:{{.*}} note: 'Instinct MI300X' is first defined here
  def Twin : Product<"instinct mi-300x", GFX942>;
  // CHECK: products.td:[[#@LINE+1]]:7: error: duplicate product name 'Fiji'
  def Alias : Product<"Fiji", GFX803>;
  // CHECK: products.td:[[#@LINE+1]]:7: error: a product name must have a letter or a digit
  def Blank : Product<" ", GFX803>;

  // CHECK: products.td:[[#@LINE+1]]:7: error: product 'B' has 41 CUs, which do not make whole WGPs
  def Odd : Product<"B", GFX1100, cus=41>;
  // CHECK: products.td:[[#@LINE+1]]:7: error: product 'C' has 41 CUs, which do not make whole dies
  def Split : Product<"C", GFX90A, cus=41> { let Dies = 2; }
  // CHECK: products.td:[[#@LINE+1]]:7: error: product 'D' is built on 'gfx9-6-generic', which is not a real GPU
  def Vague : Product<"D", Several>;
}

// CHECK: products.td:[[#@LINE+1]]:5: error: product 'E' must name its Sources
def Unsourced : Product<"E", GFX942>;
