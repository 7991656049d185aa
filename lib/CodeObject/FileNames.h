// Takes apart the names in a Place, such as "a.whl(lib/k.hsaco)".

#ifndef GFXSPEC_LIB_CODEOBJECT_FILENAMES_H
#define GFXSPEC_LIB_CODEOBJECT_FILENAMES_H

#include "gfxspec/CodeObject/Inventory.h"
#include "llvm/Support/Path.h"

namespace gfxspec {

/// As in ".hsaco".
inline llvm::StringRef getExtension(llvm::StringRef File) {
  return llvm::sys::path::extension(File.rtrim(')'));
}

/// As in "a.whl(lib/k". It is only for telling which files belong together.
inline llvm::StringRef dropExtension(llvm::StringRef File) {
  return File.rtrim(')').drop_back(getExtension(File).size());
}

/// The file whose bundle a code object is part of.
inline const std::string &getOwner(const CodeObject &Object) {
  return Object.SplitFrom.empty() ? Object.Where.File : Object.SplitFrom;
}

} // namespace gfxspec

#endif
