// Pieces of C++ text that the emitters share.

#ifndef GFXSPEC_TABLEGEN_EMIT_CPP_H
#define GFXSPEC_TABLEGEN_EMIT_CPP_H

#include "Emit/Emitters.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace gfxspec::tblgen {

void emitBanner(raw_ostream &OS);

std::string quote(StringRef Text);
/// \p Text on one line, where it cannot end or extend a comment.
std::string asComment(StringRef Text);
/// The initialiser of a std::optional.
std::string asOptional(std::optional<int64_t> Value);

template <typename RangeT, typename FnT>
std::string joinMapped(const RangeT &Range, FnT Map, StringRef Glue = ", ") {
  std::vector<std::string> Parts;
  for (const auto &Element : Range)
    Parts.emplace_back(std::invoke(Map, Element));
  return llvm::join(Parts, Glue);
}

/// Emits "inline constexpr std::array<Type, N> Name", a row to a line.
void emitArray(raw_ostream &OS, StringRef Type, StringRef Name,
               ArrayRef<std::string> Rows);

template <typename RangeT, typename FnT>
void emitArray(raw_ostream &OS, StringRef Type, StringRef Name,
               const RangeT &Range, FnT MakeRow) {
  std::vector<std::string> Rows;
  for (const auto &Element : Range)
    Rows.emplace_back(std::invoke(MakeRow, Element));
  emitArray(OS, Type, Name, Rows);
}

/// Emits an array of spans, one for each GPUKind, into an array of their rows.
void emitRowsByProcessor(
    const Database &DB, raw_ostream &OS, StringRef Type, StringRef Name,
    llvm::function_ref<std::vector<std::string>(const Processor &)> GetRows);

/// Guards all that is emitted in its lifetime with "#ifdef Macro".
class Section {
public:
  Section(raw_ostream &OS, const llvm::Twine &Macro)
      : OS(OS), Macro(Macro.str()) {
    OS << "#ifdef " << Macro << "\n#undef " << Macro << '\n';
  }
  Section(const Section &) = delete;
  Section &operator=(const Section &) = delete;
  ~Section() { OS << "#endif // " << Macro << "\n\n"; }

private:
  raw_ostream &OS;
  std::string Macro;
};

} // namespace gfxspec::tblgen

#endif
