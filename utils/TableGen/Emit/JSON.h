// The database as JSON, which is also one of the files in tables/.

#ifndef GFXSPEC_TABLEGEN_EMIT_JSON_H
#define GFXSPEC_TABLEGEN_EMIT_JSON_H

#include "Emit/Printer.h"

namespace gfxspec::tblgen {

void printJSON(const Tables &DB, raw_ostream &OS);
void printJSONSchema(const Tables &DB, raw_ostream &OS);

/// Sixteen hex digits that change whenever a table of the JSON does. How the
/// .td files are laid out or commented makes no difference.
std::string hashDatabase(const Tables &DB);

} // namespace gfxspec::tblgen

#endif
