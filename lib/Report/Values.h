// Numbers as people type them.

#ifndef GFXSPEC_REPORT_VALUES_H
#define GFXSPEC_REPORT_VALUES_H

#include "gfxspec/LDS/Layout.h"
#include "gfxspec/Tiling/Convolution.h"
#include "llvm/ADT/StringRef.h"
#include <array>
#include <vector>

namespace gfxspec {

using llvm::StringRef;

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

/// Rows and columns, as in "64x128".
ErrorOr<TileShape> parseTileShape(StringRef Text);

/// A problem with only its output's N, H, W and C set.
ErrorOr<ConvProblem> parseConvOutput(StringRef Text);

/// Separated by commas or blanks, and perhaps in brackets.
ErrorOr<std::vector<int64_t>> parseAddresses(StringRef Text);

} // namespace gfxspec

#endif
