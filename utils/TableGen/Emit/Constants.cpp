// Emits the definitions behind gfxspec/Target/Constants.h.

#include "Emit/Cpp.h"

using namespace llvm;

namespace gfxspec::tblgen {

void emitConstants(const Database &DB, raw_ostream &OS) {
  emitBanner(OS);
  for (const FixedFigure &Figure : DB.Constants) {
    if (!Figure.Namespace.empty())
      OS << "namespace " << Figure.Namespace << " {\n";
    OS << formatv("/// {0}.\ninline constexpr unsigned {1} = {2};\n",
                  asComment(Figure.Description), Figure.Name, Figure.Value);
    if (!Figure.Namespace.empty())
      OS << "}\n";
  }
}

} // namespace gfxspec::tblgen
