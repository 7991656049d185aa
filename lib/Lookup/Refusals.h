// Why a text names no target, in words.

#ifndef GFXSPEC_LIB_LOOKUP_REFUSALS_H
#define GFXSPEC_LIB_LOOKUP_REFUSALS_H

#include "gfxspec/Support/Error.h"
#include "gfxspec/Target/TargetID.h"
#include "llvm/ADT/StringRef.h"
#include <vector>

namespace gfxspec {

/// \p Text in quotes, cut short if it is long.
std::string quoteText(llvm::StringRef Text);

/// As in "gfx1100, gfx1101 or gfx1102".
std::string listAlternatives(const GPUSet &GPUs);

/// Suggests the nearest names, each with its processor.
Error refuseUnknown(llvm::StringRef Name);
Error refuseWithdrawn(const WithdrawnGPU &GPU);
Error refuseAmbiguous(llvm::StringRef Name, llvm::StringRef Choices);

/// parseSettings, for text that may have spaces.
ErrorOr<TargetID> readSettings(GPUKind GPU, llvm::StringRef Settings);

} // namespace gfxspec

#endif
