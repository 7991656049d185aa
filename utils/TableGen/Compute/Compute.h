// The fields that no .td file writes, because they follow from others: a
// processor's features with all that they imply, for example. A column names
// one of these as it names any other field. Each file of this folder registers
// its own, with a static object.

#ifndef GFXSPEC_TABLEGEN_COMPUTE_COMPUTE_H
#define GFXSPEC_TABLEGEN_COMPUTE_COMPUTE_H

#include "Lower/Datum.h"
#include "llvm/TableGen/Record.h"

namespace gfxspec::tblgen {

/// Gives each record of a class one more field.
struct RegisterField {
  using Function = Datum (*)(const Database &, const Record *);
  RegisterField(StringRef Class, StringRef Field, Function Compute);
};

/// For a class whose rows are not simply its defs, in the order of definition.
struct RegisterRows {
  using Function = std::vector<Datum> (*)(const Database &);
  RegisterRows(StringRef Class, Function Compute);
};

/// The rows of a class, with their computed fields. Absent if it is unknown.
std::optional<std::vector<Datum>> computeRows(const Database &DB,
                                              StringRef Class);

} // namespace gfxspec::tblgen

#endif
