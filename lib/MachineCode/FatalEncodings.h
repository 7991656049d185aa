// Bytes that are no instruction, and on which LLVM 22 crashes instead of saying
// so. Damaged code and data can hold them.

#ifndef GFXSPEC_LIB_MACHINECODE_FATALENCODINGS_H
#define GFXSPEC_LIB_MACHINECODE_FATALENCODINGS_H

#include "llvm/MC/MCSubtargetInfo.h"

namespace gfxspec::mc {

/// \p Code has at least 16 bytes.
bool isFatalToDecode(llvm::ArrayRef<uint8_t> Code,
                     const llvm::MCSubtargetInfo &GPU);

/// \p Code is an instruction that LLVM has decoded as \p Name.
bool isFatalToPrint(llvm::StringRef Name, llvm::StringRef Code);

} // namespace gfxspec::mc

#endif
