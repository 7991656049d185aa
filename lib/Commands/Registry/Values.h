// The kinds of value that options take, as people type them.

#ifndef GFXSPEC_COMMANDS_REGISTRY_VALUES_H
#define GFXSPEC_COMMANDS_REGISTRY_VALUES_H

#include "gfxspec/Support/Error.h"
#include "llvm/ADT/StringRef.h"
#include <array>
#include <vector>

namespace gfxspec::commands {

using llvm::StringRef;

/// How each front end tells its users what to give.
struct Notation {
  /// In --help, as in "BYTES".
  StringRef Placeholder;
  /// An annotation, which may use the aliases of python/gfxspec/_types.py.
  StringRef PythonType;
  /// The JSON types that it takes besides a string, separated by spaces.
  StringRef JSONTypes;
};

template <typename T> struct ValueKind {
  Notation Written;
  ErrorOr<T> (*Parse)(StringRef);
};

ErrorOr<std::string> parseText(StringRef Text);
/// Decimal, or hexadecimal after 0x.
ErrorOr<uint64_t> parseLargeCount(StringRef Text);
ErrorOr<unsigned> parseCount(StringRef Text);
ErrorOr<unsigned> parsePositiveCount(StringRef Text);
/// Also takes K, KB and KiB, all 1024, and M likewise.
ErrorOr<unsigned> parseBytes(StringRef Text);
/// As in "2.5".
ErrorOr<double> parseFraction(StringRef Text);

/// From \p Min to \p Max counts, as in "16,16" or "16x16".
ErrorOr<std::vector<uint64_t>> parseSizes(StringRef Text, size_t Min,
                                          size_t Max);
/// One to three sizes; those left out are 1.
ErrorOr<std::array<uint64_t, 3>> parseDim3(StringRef Text);
/// The same, multiplied together.
ErrorOr<unsigned> parseWorkgroupSize(StringRef Text);

/// Separated by commas or blanks, and perhaps in brackets.
ErrorOr<std::vector<int64_t>> parseAddresses(StringRef Text);

inline constexpr Notation NameNotation = {"NAME", "str", ""};
inline constexpr Notation CountNotation = {"N", "int", "integer"};
inline constexpr Notation SizeNotation = {"X[,Y,Z]", "Size", "integer array"};

inline constexpr ValueKind<std::string> AsText = {NameNotation, parseText};
inline constexpr ValueKind<std::string> AsPath = {{"FILE", "Path", ""},
                                                  parseText};
inline constexpr ValueKind<std::string> AsPattern = {{"REGEX", "Pattern", ""},
                                                     parseText};
inline constexpr ValueKind<unsigned> AsCount = {CountNotation, parseCount};
inline constexpr ValueKind<unsigned> AsPositiveCount = {CountNotation,
                                                        parsePositiveCount};
inline constexpr ValueKind<uint64_t> AsLargeCount = {CountNotation,
                                                     parseLargeCount};
inline constexpr ValueKind<double> AsFraction = {{"N", "float", "number"},
                                                 parseFraction};
inline constexpr ValueKind<unsigned> AsBytes = {{"BYTES", "Bytes", "integer"},
                                                parseBytes};
inline constexpr ValueKind<std::array<uint64_t, 3>> AsDim3 = {SizeNotation,
                                                              parseDim3};
inline constexpr ValueKind<unsigned> AsWorkgroupSize = {
    {"N", "Size", "integer array"}, parseWorkgroupSize};

} // namespace gfxspec::commands

#endif
