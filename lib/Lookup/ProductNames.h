// Product names as drivers and shops print them.

#ifndef GFXSPEC_LIB_LOOKUP_PRODUCTNAMES_H
#define GFXSPEC_LIB_LOOKUP_PRODUCTNAMES_H

#include "NameIndex.h"
#include "gfxspec/Target/Product.h"

namespace gfxspec {

/// Adds each product under its full name and its short ones.
void addProductNames(NameIndex &Index);

/// \p Name, from cleanName, without the vendor and the words that trail it.
std::string stripVendorWords(llvm::StringRef Name);

/// Every product that \p Name, from cleanName, may mean.
std::vector<const Product *> findProducts(llvm::StringRef Name);

} // namespace gfxspec

#endif
