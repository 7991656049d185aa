// Which processors have each mnemonic, builtin and type. docs/instructions.md
// gives the method.

#ifndef GFXSPEC_INSTRUCTIONSET_TD
#define GFXSPEC_INSTRUCTIONSET_TD

include "InstructionSet/Schema.td"
include "InstructionSet/Derived/Survey.td"
include "InstructionSet/Derived/Mnemonics.td"
include "InstructionSet/Derived/Aliases.td"
include "InstructionSet/Derived/Builtins.td"
include "InstructionSet/Types.td"

// LLVM 22 lacks these targets, but td/ has all of their features.
def : NewerTargets<[
  "gfx1154", "gfx1170", "gfx1171", "gfx1172", "gfx1250-strict", "gfx1310",
  "gfx11-7-generic", "gfx12-5-generic", "gfx13-generic"]>;

#endif // GFXSPEC_INSTRUCTIONSET_TD
