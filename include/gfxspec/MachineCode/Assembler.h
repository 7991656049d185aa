// LLVM's assembler, so that assembly can be analysed as a binary is.

#ifndef GFXSPEC_MACHINECODE_ASSEMBLER_H
#define GFXSPEC_MACHINECODE_ASSEMBLER_H

#include "gfxspec/CodeObject/Image.h"

namespace gfxspec {

/// An ELF object, for InspectOptions::Assemble. Text that has no debug
/// information gets its own lines. \p IfUnnamed is for text that names no
/// target.
///
/// The text can read no file. It is assembled in a forked process, within the
/// limits of Limits.h, because LLVM's assembler trusts its input.
ErrorOr<std::string> assemble(const AssemblyText &Source,
                              std::optional<TargetID> IfUnnamed = {});

} // namespace gfxspec

#endif
