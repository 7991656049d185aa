// Pieces of text that several reports share.

#ifndef GFXSPEC_COMMANDS_REGISTRY_TEXT_H
#define GFXSPEC_COMMANDS_REGISTRY_TEXT_H

#include "gfxspec/Support/Error.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace gfxspec::commands {

using llvm::formatv;
using llvm::raw_ostream;
using llvm::StringRef;

/// The shortest decimal that reads back as \p Value.
std::string formatNumber(double Value);
std::string formatPercent(double Share);
/// As in "1 wave" and "2 waves".
std::string countOf(uint64_t Count, StringRef Noun);

std::string capitalize(StringRef Word);

/// As in "1 wave per SIMD" and "2.5 waves per SIMD".
std::string formatWaves(double WavesPerSIMD);

/// \p Text with control characters and invalid UTF-8 written as \xNN.
std::string makePrintable(StringRef Text);

template <typename RangeT, typename FnT>
std::string joinMapped(const RangeT &Range, FnT Map, StringRef Glue = ", ") {
  std::vector<std::string> Parts;
  for (const auto &Element : Range)
    Parts.emplace_back(Map(Element));
  return llvm::join(Parts, Glue);
}

template <typename RangeT>
std::string joinNames(const RangeT &Range, StringRef Glue = ", ") {
  return joinMapped(Range, [](auto Named) { return getName(Named); }, Glue);
}

template <typename RangeT>
std::string joinNumbers(const RangeT &Range, StringRef Glue) {
  return joinMapped(Range, [](auto N) { return std::to_string(N); }, Glue);
}

/// What \p Write puts into the stream that it is given.
template <typename FnT> std::string capture(FnT Write) {
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  Write(OS);
  return Text;
}

} // namespace gfxspec::commands

#endif
