// Streams through wheels, tar files, and other packages and compressed files.

#ifndef GFXSPEC_LIB_CODEOBJECT_PACKAGES_H
#define GFXSPEC_LIB_CODEOBJECT_PACKAGES_H

#include "Storage.h"
#include "WorkLimit.h"

namespace gfxspec {

/// Whether forEachMember takes a file that starts so.
bool isPackage(StringRef Head);

struct PackageMember {
  /// Empty for the content of a file that is only compressed.
  StringRef Path;
  /// What is not read is passed over. After an error, it gives no more.
  ByteStream Content;
};

/// Passes \p Visit each regular file in turn. \p OnAdvance is told how far into
/// \p Package it has come. An error ends the walk.
llvm::Error forEachMember(StringRef Package, WorkLimit &Limit,
                          llvm::function_ref<void(const PackageMember &)> Visit,
                          llvm::function_ref<void(uint64_t)> OnAdvance);

} // namespace gfxspec

#endif
