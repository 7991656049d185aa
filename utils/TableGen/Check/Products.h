// What the rules for products and for chips share.

#ifndef GFXSPEC_TABLEGEN_CHECK_PRODUCTS_H
#define GFXSPEC_TABLEGEN_CHECK_PRODUCTS_H

#include "llvm/ADT/StringRef.h"

namespace gfxspec::tblgen {

/// Names that differ only in case or punctuation are one name to users.
std::string getTypedKey(llvm::StringRef Name);

} // namespace gfxspec::tblgen

#endif
