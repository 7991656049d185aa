// Reads the declarations of tables and their columns.

#ifndef GFXSPEC_TABLEGEN_LOWER_READCOLUMNS_H
#define GFXSPEC_TABLEGEN_LOWER_READCOLUMNS_H

#include "Lower/Tables.h"
#include "llvm/TableGen/Record.h"

namespace gfxspec::tblgen {

/// The text of td/Columns.td and td/Tables.td when this program was built.
extern const char StandardDeclarationsText[];

/// Gives \p Out its types and its tables, which are still empty, and returns
/// the def of each table. Input that declares none, such as a file in LLVM's
/// style or one from the first release, gets the standard ones.
std::vector<const llvm::Record *>
readDeclarations(const llvm::RecordKeeper &Records, const Database &DB,
                 Tables &Out);

} // namespace gfxspec::tblgen

#endif
