// Kernel names, for people.

#ifndef GFXSPEC_CODEOBJECT_KERNELNAMES_H
#define GFXSPEC_CODEOBJECT_KERNELNAMES_H

#include "gfxspec/CodeObject/Inventory.h"
#include "gfxspec/Support/Error.h"

namespace gfxspec {

// A name that is longer, or would demangle to more, stays as it is stored.
inline constexpr size_t MaxMangledBytes = 4096;
inline constexpr size_t MaxDemangledBytes = 32768;

std::string demangleKernelName(std::string_view Name);

/// The demangled name without its return type, parameters and anonymous
/// namespaces.
std::string shortenKernelName(std::string_view Name);

/// Keeps the kernels in whose stored or demangled name \p Pattern matches. It
/// is a POSIX extended regular expression, with \d, \s, \w, their opposites and
/// \b.
std::optional<Error> keepKernels(Inventory &All, std::string_view Pattern);

} // namespace gfxspec

#endif
