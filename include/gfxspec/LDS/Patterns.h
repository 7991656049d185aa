// Finds and scores layouts for a tile that is used in any given way, as in a
// transpose.

#ifndef GFXSPEC_LDS_PATTERNS_H
#define GFXSPEC_LDS_PATTERNS_H

#include "gfxspec/LDS/Swizzle.h"

namespace gfxspec {

/// One instruction of one wave.
struct TilePattern {
  LDSInstruction Instruction = {};
  /// The first element of each lane, as a row-major offset. Lanes past the end
  /// are inactive.
  std::vector<int64_t> Offsets;
};

/// It needs at least one read and one write.
struct PatternedTile {
  GPUKind GPU = GK_NONE;
  TileShape Shape;
  ElementType Type = {};
  std::vector<TilePattern> Patterns;
  unsigned WaveSize = 0; ///< 0 for the GPU's default.
};

/// The plain read or write of one element, or of a byte if that is more.
LDSInstruction getElementInstruction(ElementType Type, bool IsWrite);

// As for an OperandTile, except that no layout may split an access, and that
// conflicts of reads and of writes weigh the same.
ErrorOr<ScoredLayout> scoreLayout(const PatternedTile &Tile, TileLayout Layout);
/// Padding, if that does better than any swizzle that is found.
ErrorOr<ScoredLayout> solveSwizzle(const PatternedTile &Tile);
ErrorOr<ScoredLayout> findBestIREESwizzle(const PatternedTile &Tile);
ErrorOr<ScoredLayout> findBestPadding(const PatternedTile &Tile);

} // namespace gfxspec

#endif
