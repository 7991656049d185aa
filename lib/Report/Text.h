// Pieces of text that several reports share.

#ifndef GFXSPEC_LIB_REPORT_TEXT_H
#define GFXSPEC_LIB_REPORT_TEXT_H

#include "gfxspec/Kernel/Occupancy.h"
#include "gfxspec/Support/Error.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace gfxspec {

using llvm::formatv;
using llvm::raw_ostream;
using llvm::StringRef;

/// The shortest decimal that reads back as \p Value.
std::string formatNumber(double Value);
std::string formatPercent(double Share);
/// As in "1 wave" and "2 waves".
std::string countOf(uint64_t Count, StringRef Noun);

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

/// As in "LDS" and "wave slots".
StringRef getLabel(Limit L);
/// "CU" or "WGP".
StringRef getLabel(const ComputeBlock &Block);
std::string describeLimiters(const Occupancy &O);
std::string describeExcessLDS(uint64_t Bytes, unsigned AddressableBytes);

Error explain(GPUKind GPU, KernelError Failure);

} // namespace gfxspec

#endif
