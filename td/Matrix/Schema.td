// The classes in which matrix instructions are written. Each instruction does
// D[i][j] = C[i][j] + sum over k of A[i][k] * B[k][j], for one block or for
// several independent ones. The lanes of a wave share the elements among them.

#ifndef GFXSPEC_MATRIX_SCHEMA_TD
#define GFXSPEC_MATRIX_SCHEMA_TD

defvar MatrixCalculator = "ROCm/amd_matrix_instruction_calculator@2ef91896";
defvar MatrixEmulator = "ROCm/rocm-systems, rocjitsu's mma_exec.h";
defvar LLVMSchedule = "LLVM 23, SISchedule.td";

//===----------------------------------------------------------------------===//
// Layouts
//===----------------------------------------------------------------------===//

// The bits from `high` down to `low` of one of an element's indices.
class IndexBits<string index, int high, int low> {
  string Index = index;
  int Low = low;
  int Count = !add(!sub(high, low), 1);
}

// B is described as its transpose, so that A and B can share a layout: there,
// IBits stands for the bits of j.
class IBits<int high, int low = high> : IndexBits<"I", high, low>;
class JBits<int high, int low = high> : IndexBits<"J", high, low>;
class KBits<int high, int low = high> : IndexBits<"K", high, low>;
class BlockBits<int count> : IndexBits<"Block", !sub(count, 1), 0>;
// Every value of these bits holds the element.
class CopyBits<int count> : IndexBits<"Copy", !sub(count, 1), 0>;
// Nothing is held where this bit is set.
def ZeroBit : IndexBits<"Zero", 0, 0>;

// Where each element of an operand is. A lane's registers are divided into
// slots of the element's width, counted from bit 0 of the first. The numbers of
// the lane and of the slot are both made of bits of the element's indices,
// listed here from the most significant: with a lane of [KBits<3, 2>,
// IBits<3, 0>] and a slot of [KBits<1, 0>], A[3][9] is in slot 1 of lane 35.
//
// Where several values of k share a slot, their low bits appear nowhere. That
// is so for block scales, and for a sparse A, whose slot is the two elements
// that are kept out of four.
class MatrixLayout<string name, list<IndexBits> lane, list<IndexBits> slot> {
  string Name = name;
  list<IndexBits> Lane = !filter(bits_, lane, !gt(bits_.Count, 0));
  list<IndexBits> Slot = !filter(bits_, slot, !gt(bits_.Count, 0));
}

// Stands for a layout that no source gives.
class MissingLayout;
def LayoutNotEstablished : MatrixLayout<"", [], []>, MissingLayout;

//===----------------------------------------------------------------------===//
// Instructions
//===----------------------------------------------------------------------===//

// The GPUs of these families, and these single GPUs.
class OnGPUs<list<Architecture> families, list<Processor> gpus = []> {
  list<Architecture> Families = families;
  list<Processor> GPUs = gpus;
}

// A type that A or B can have, and its layout with that type.
class MatrixInput<ElementType type, MatrixLayout layout> {
  ElementType Type = type;
  MatrixLayout Layout = layout;
}

// An instruction on some GPUs, at one wave size. If it lists several inputs,
// modifiers choose among them, for A and for B apart.
class MatrixForm<OnGPUs where, int wave, string builtin, list<MatrixInput> a,
                 list<MatrixInput> b, MatrixLayout d, string source,
                 MatrixLayout c = d,
                 MatrixLayout index = LayoutNotEstablished,
                 MatrixLayout aScale = LayoutNotEstablished,
                 MatrixLayout bScale = aScale> {
  OnGPUs Where = where;
  int WaveSize = wave;
  string Builtin = "__builtin_amdgcn_" # builtin;
  list<MatrixInput> AInputs = a;
  list<MatrixInput> BInputs = b;
  MatrixLayout CLayout = c;
  MatrixLayout DLayout = d;
  MatrixLayout IndexLayout = index;
  MatrixLayout AScaleLayout = aScale;
  MatrixLayout BScaleLayout = bScale;
  string LayoutSource = source;
}

// How long the instruction keeps a SIMD's matrix unit busy on some GPUs, if
// neither A nor B is wider than maxBits.
class MatrixCycles<OnGPUs where, int cycles, string source, int maxBits = 64> {
  OnGPUs Where = where;
  int Cycles = cycles;
  string Source = source;
  int MaxInputBits = maxBits;
}

// The shape is [M, N, K]. A GPU has the instruction if a form names it. A generic
// has it if all its GPUs do and it has the features itself.
class MatrixInstruction<string mnemonic, list<int> shape, ElementType d> {
  string Mnemonic = mnemonic;
  list<string> Aliases = []; // Other spellings that the assembler takes.
  int M = shape[0];
  int N = shape[1];
  int K = shape[2];
  int Blocks = 1;
  ElementType C = d;
  ElementType D = d;
  // Two of every four elements along A's rows are zero and are not stored. An
  // index operand says which, and the result is added to D in place.
  bit IsSparse = false;
  int ScaleBlock = -1; // How many elements along K share a scale, if any do.

  list<SubtargetFeature> Needs = [];
  list<MatrixForm> Forms = [];
  // The first that applies counts. With none, they are not established.
  list<MatrixCycles> Timings = [];
}

// The tests hold the list of every processor in LLVM 22 against llvm-mc. That
// of a later processor counts as complete only if it is named in one of these.
class CompleteMatrixInstructions<list<Architecture> families, string source> {
  list<Architecture> Families = families;
  string Source = source;
}

#endif // GFXSPEC_MATRIX_SCHEMA_TD
