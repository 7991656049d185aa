// The part of the database that other projects copy, in the shape that the
// source files in tables/ give it.

#ifndef GFXSPEC_TABLEGEN_LOWER_COPY_H
#define GFXSPEC_TABLEGEN_LOWER_COPY_H

#include "Lower/Tables.h"

namespace gfxspec::tblgen {

/// A row of a ConstantTable.
struct CopiedConstant {
  StringRef Name;
  StringRef Description;
  int64_t Value = 0;
};

/// Has the tables and columns of the JSON that do not opt out. To keep each
/// language's printer small, it has fewer kinds of type than the whole:
/// a Reference is a String, and a Set or a Map is a List. A processor's
/// properties are columns of its own row. RowTypes come after those they hold.
struct CopiedTables : Tables {
  std::vector<CopiedConstant> Constants;
  std::deque<std::string> Names; ///< Those that the whole does not hold.
};

/// The result refers to text in \p DB.
std::unique_ptr<CopiedTables> selectCopiedTables(const Tables &DB);

} // namespace gfxspec::tblgen

#endif
