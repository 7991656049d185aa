// Reads the kernels out of assembly, as `clang -S` and Triton write it. Their
// resources are all in directives, so no instruction is looked at.

#ifndef GFXSPEC_LIB_CODEOBJECT_ASSEMBLY_H
#define GFXSPEC_LIB_CODEOBJECT_ASSEMBLY_H

#include "Part.h"

namespace gfxspec {

/// Whether isAssembly needs more of a file than its \p Head.
bool mayBeAssembly(StringRef Head, StringRef File);
bool isAssembly(const Part &File);

/// Adds a code object for each target that the file is for.
llvm::Error readAssembly(const Part &File, std::vector<CodeObject> &Into);

/// Drops the assembly that lies beside the code object that was made from it.
void dropAssembledCopies(Inventory &All);

} // namespace gfxspec

#endif
