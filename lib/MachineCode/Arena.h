#ifndef GFXSPEC_LIB_MACHINECODE_ARENA_H
#define GFXSPEC_LIB_MACHINECODE_ARENA_H

#include "llvm/Support/Allocator.h"

namespace gfxspec::mc {

/// Not LLVM's default slab size, and so not the same type. Under ASan the
/// linker would give LLVM our copy of the code, which poisons memory that
/// LLVM's own inlined copy does not know to unpoison.
using Arena = llvm::BumpPtrAllocatorImpl<llvm::MallocAllocator, 32768>;

} // namespace gfxspec::mc

#endif
