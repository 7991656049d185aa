// Layouts of a row-major tile in LDS, and the forms in which others write them.

#ifndef GFXSPEC_LDS_LAYOUT_H
#define GFXSPEC_LDS_LAYOUT_H

#include "gfxspec/Support/Error.h"
#include <compare>
#include <cstdint>
#include <string_view>
#include <vector>

namespace gfxspec {

/// In elements, with K along a row.
struct TileShape {
  unsigned Rows = 0;
  unsigned Columns = 0;

  uint64_t size() const { return uint64_t(Rows) * Columns; }
};

/// Bit Target of an element's offset is flipped by bit Source of the original.
struct XorTerm {
  unsigned Target;
  unsigned Source;

  auto operator<=>(const XorTerm &) const = default;
};

/// Swizzled, padded or plain.
struct TileLayout {
  std::vector<XorTerm> Terms;
  unsigned PaddingElements = 0; ///< After each row.

  /// Where the element at row-major \p Offset goes.
  uint64_t apply(uint64_t Offset, TileShape Tile) const;

  bool operator==(const TileLayout &) const = default;
};

/// \p Count bits from bit \p Source XORed into as many from bit \p Target. It
/// takes one shift, and is all that IREE, Triton and CuTe can express.
struct XorRun {
  unsigned Target = 0;
  unsigned Source = 0;
  unsigned Count = 0;

  /// Leaves out the terms that no offset in \p Tile can trigger.
  TileLayout toLayout(TileShape Tile) const;
};

/// A C expression in `offset`.
std::string formatAsC(const TileLayout &Layout, TileShape Tile);

// These are absent for a layout that is not one XorRun, or that the form can't
// express.

/// xor_shuffle<row_width, access_width>. Never with row_stride and per_phase:
/// IREE drops multiples of row_width^2 / access_width from an offset before it
/// swizzles, and any layout that needs those two repeats less often than that.
std::optional<std::string> formatAsIREE(const TileLayout &Layout,
                                        TileShape Tile);
/// swizzled_shared(vec, perPhase, maxPhase).
std::optional<std::string> formatAsTriton(const TileLayout &Layout,
                                          TileShape Tile);
/// Swizzle<B,M,S>.
std::optional<std::string> formatAsCuTe(const TileLayout &Layout);

/// Takes those three forms, terms as in "[[3,7],[4,8]]", "pad(8)" or "plain".
ErrorOr<TileLayout> parseLayout(std::string_view Text, TileShape Tile);

} // namespace gfxspec

#endif
