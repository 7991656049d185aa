// Builds and prints JSON values. The command line and the Python module give
// the same ones.

#ifndef GFXSPEC_LIB_REPORT_JSON_H
#define GFXSPEC_LIB_REPORT_JSON_H

#include "Report/Text.h"
#include "llvm/Support/JSON.h"

namespace gfxspec {

namespace json = llvm::json;

/// A string that owns its text. Invalid UTF-8 becomes U+FFFD.
json::Value toText(StringRef Text);
/// The same, but null if it is empty.
json::Value toTextOrNull(StringRef Text);

template <typename RangeT, typename FnT>
json::Array toArray(const RangeT &Range, FnT Map) {
  json::Array Array;
  for (const auto &Element : Range)
    Array.emplace_back(Map(Element));
  return Array;
}

template <typename RangeT> json::Array toArray(const RangeT &Range) {
  return toArray(Range,
                 [](const auto &Element) { return json::Value(Element); });
}

template <typename RangeT> json::Array toNames(const RangeT &Range) {
  return toArray(Range, [](auto Named) { return toText(getName(Named)); });
}

template <typename T, typename FnT>
json::Value mapOrNull(const T &Optional, FnT Map) {
  return Optional ? json::Value(Map(*Optional)) : json::Value(nullptr);
}

/// Writes keys in order, and 157.3 as that and not as 157.30000000000001.
void writeJSON(json::OStream &Stream, const json::Value &Value);
void printJSON(raw_ostream &OS, const json::Value &Value);

} // namespace gfxspec

#endif
