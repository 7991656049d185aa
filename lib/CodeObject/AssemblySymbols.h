// The symbols of an assembly file. Where a kernel calls a function, LLVM leaves
// its registers as an expression for the assembler to work out.

#ifndef GFXSPEC_LIB_CODEOBJECT_ASSEMBLYSYMBOLS_H
#define GFXSPEC_LIB_CODEOBJECT_ASSEMBLYSYMBOLS_H

#include "Part.h"
#include "llvm/ADT/StringMap.h"

namespace gfxspec {

class AssemblySymbols {
public:
  /// A symbol that is set twice, or under a condition, has no known value.
  void define(StringRef Name, StringRef Expression, bool IsCertain);

  /// Absent if it cannot be worked out, or is no count.
  std::optional<unsigned> evaluate(StringRef Expression, GPUKind GPU);

private:
  class Evaluator;

  struct Symbol {
    /// Empty once it has been evaluated, or if it cannot be.
    StringRef Expression;
    std::optional<int64_t> Value;
  };
  llvm::StringMap<Symbol> Symbols;
};

/// The SGPRs that the assembler adds after those that a kernel numbers.
unsigned countExtraSGPRs(GPUKind GPU, bool UsesVCC, bool UsesFlatScratch,
                         bool UsesXNACKMask);

} // namespace gfxspec

#endif
