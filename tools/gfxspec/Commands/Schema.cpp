#include "View.h"

using namespace llvm;

namespace gfxspec::tool {

static void printSchema(raw_ostream &OS, const json::Value &Schema) {
  json::OStream Out(OS, /*IndentSize=*/2);
  writeAny(Out, Schema);
  OS << '\n';
}

static const RegisterView
    RegisterSchema({"schema", Topic::Scripts, "schema occupancy"}, printSchema);

} // namespace gfxspec::tool
