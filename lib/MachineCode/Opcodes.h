// Sorts LLVM's opcodes by their names, since its flags for them are private.

#ifndef GFXSPEC_LIB_MACHINECODE_OPCODES_H
#define GFXSPEC_LIB_MACHINECODE_OPCODES_H

#include "Instruction.h"
#include "llvm/MC/MCInstrDesc.h"

namespace gfxspec::mc {

/// "V_ADD_U32" for "V_ADD_U32_e32_gfx9".
llvm::StringRef getStem(llvm::StringRef Name);

Opcode classifyOpcode(llvm::StringRef Name, const llvm::MCInstrDesc &Desc);

/// What differs between GPUs in how operands are read and written.
struct Dialect {
  unsigned MaskDwords = 2;
  /// From gfx10, a 16-bit result leaves the other half of its register alone.
  bool KeepsOtherHalf = false;
};

/// Fills in the Operations and the Form of an instruction whose operands have
/// been read. What it does not understand stays opaque.
void lowerInstruction(Instruction &Inst, llvm::StringRef Name, Dialect GPU);

} // namespace gfxspec::mc

#endif
