// Names as users type them.

#ifndef GFXSPEC_TABLEGEN_MODEL_TYPEDKEY_H
#define GFXSPEC_TABLEGEN_MODEL_TYPEDKEY_H

#include "llvm/ADT/StringExtras.h"

namespace gfxspec::tblgen {

/// Names that differ only in case or punctuation are one name to users.
inline std::string getTypedKey(llvm::StringRef Name) {
  std::string Key = Name.lower();
  std::erase_if(Key, [](char C) { return !llvm::isAlnum(C) && C != '+'; });
  return Key.starts_with("amd") ? Key.substr(3) : Key;
}

} // namespace gfxspec::tblgen

#endif
