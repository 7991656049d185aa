// Every output. An emitter sees only a database that has passed its checks.

#ifndef GFXSPEC_TABLEGEN_EMIT_EMITTERS_H
#define GFXSPEC_TABLEGEN_EMIT_EMITTERS_H

#include "Model/Database.h"
#include "llvm/Support/raw_ostream.h"

namespace gfxspec::tblgen {

using llvm::raw_ostream;

/// Raise this when a reader of the JSON database would have to change.
inline constexpr int JSONFormatVersion = 1;

void emitProcessorTables(const Database &DB, raw_ostream &OS);
/// The perfect hash from names to processors, within the processor tables.
void emitNameTable(const Database &DB, raw_ostream &OS);
void emitProductTables(const Database &DB, raw_ostream &OS);
void emitMatrixTables(const Database &DB, raw_ostream &OS);
void emitLDSTables(const Database &DB, raw_ostream &OS);
void emitConstants(const Database &DB, raw_ostream &OS);
void emitJSON(const Database &DB, raw_ostream &OS);
void emitJSONSchema(const Database &DB, raw_ostream &OS);
void emitMarkdown(const Database &DB, raw_ostream &OS);
void emitLLVMTargetDef(const Database &DB, raw_ostream &OS);

} // namespace gfxspec::tblgen

#endif
