// The types of a matrix's elements, under MLIR's names where it has one.

#ifndef GFXSPEC_MATRIX_ELEMENTTYPES_TD
#define GFXSPEC_MATRIX_ELEMENTTYPES_TD

class ElementType<string name, int width, string inMnemonic = name> {
  string Name = name;
  int Bits = width;
  string InMnemonic = inMnemonic;
  list<string> Aliases = [];
  // An alias that types share means the one that the GPU multiplies. If it
  // multiplies none of them, it means the one that owns the alias.
  bit OwnsAliases = true;
  bit IsInteger = !match(name, "^[su]?i[0-9]+$");
  ElementType Accumulator = ?; // The usual one; unset means the type itself.
}

def F64 : ElementType<"f64", 64> { let Aliases = ["fp64", "float64", "double"]; }
def F32 : ElementType<"f32", 32> { let Aliases = ["fp32", "float32", "float"]; }
def I32 : ElementType<"i32", 32> { let Aliases = ["int32"]; }
let Accumulator = I32 in {
  def I16 : ElementType<"i16", 16> { let Aliases = ["int16"]; }
  def I8 : ElementType<"i8", 8> { let Aliases = ["int8", "iu8"]; }
}
let Accumulator = F32 in {
  def F16 : ElementType<"f16", 16> { let Aliases = ["fp16", "float16", "half"]; }
  def BF16 : ElementType<"bf16", 16> { let Aliases = ["bfloat16"]; }
  let Aliases = ["fp8", "f8"] in {
    def FP8 : ElementType<"f8E4M3FN", 8, "fp8">;
    let OwnsAliases = false in
    def FP8FNUZ : ElementType<"f8E4M3FNUZ", 8, "fp8">;
  }
  let Aliases = ["bf8"] in {
    def BF8 : ElementType<"f8E5M2", 8, "bf8">;
    let OwnsAliases = false in
    def BF8FNUZ : ElementType<"f8E5M2FNUZ", 8, "bf8">;
  }
  def FP4 : ElementType<"f4E2M1FN", 4> { let Aliases = ["f4", "fp4", "mxfp4"]; }
}

let Accumulator = F32 in {
  def FP6 : ElementType<"f6E2M3FN", 6> { let Aliases = ["f6", "fp6", "mxfp6"]; }
  def BF6 : ElementType<"f6E3M2FN", 6> { let Aliases = ["bf6"]; }
  // Stored as f32, and multiplied with 10 bits of mantissa.
  def XF32 : ElementType<"xf32", 32> { let Aliases = ["tf32"]; }
}
let Accumulator = I32 in
def I4 : ElementType<"i4", 4> { let Aliases = ["int4", "iu4"]; }

#endif // GFXSPEC_MATRIX_ELEMENTTYPES_TD
