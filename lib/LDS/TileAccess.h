// Which bytes of an operand tile each lane loads and stores.

#ifndef GFXSPEC_LIB_LDS_TILEACCESS_H
#define GFXSPEC_LIB_LDS_TILEACCESS_H

#include "gfxspec/LDS/Swizzle.h"
#include <algorithm>

namespace gfxspec {

/// What one lane stores to fill a tile, and the most that it loads at once.
inline constexpr unsigned ChunkBytes = MaxLoadBits / 8;

/// A tile that has been checked. All offsets are bytes, before any layout.
class TileAccess {
public:
  static ErrorOr<TileAccess> create(const OperandTile &Tile);

  unsigned toBytes(uint64_t Elements) const {
    return static_cast<unsigned>(Elements * ElementBits / 8);
  }
  unsigned toElements(unsigned Bytes) const { return Bytes * 8 / ElementBits; }

  unsigned getRowBytes() const { return toBytes(Tile.Shape.Columns); }
  unsigned getTileBytes() const { return toBytes(Tile.Shape.size()); }
  unsigned getLoadBytes() const {
    return std::min(ChunkBytes, toBytes(Tile.Op->ElementsPerLane));
  }

  /// Of the first load of the first fragment. The others differ from it by a
  /// constant, which changes no conflict.
  unsigned getLoadOffset(unsigned Lane) const {
    const MatrixOp &Op = *Tile.Op;
    return (Op.getBlock(Lane) * Op.M + Op.getRow(Lane)) * getRowBytes() +
           toBytes(Op.getFirstK(Lane));
  }

  /// The most bytes, up to a chunk, that \p Layout keeps together and aligned.
  unsigned getIntactBytes(const TileLayout &Layout) const;

  // These take a layout that is known to permute the tile and keep loads whole.
  ErrorOr<BankConflicts> scoreRead(const TileLayout &Layout) const;
  ErrorOr<BankConflicts> scoreWrite(const TileLayout &Layout) const;
  ErrorOr<ScoredLayout> score(TileLayout Layout) const;

  const OperandTile Tile;
  const unsigned ElementBits;

private:
  int64_t getAddress(const TileLayout &Layout, unsigned Offset) const {
    return toBytes(Layout.apply(toElements(Offset), Tile.Shape));
  }
  uint64_t countElements(const TileLayout &Layout) const {
    return Tile.Shape.size() +
           uint64_t(Tile.Shape.Rows) * Layout.PaddingElements;
  }

  explicit TileAccess(const OperandTile &Tile)
      : Tile(Tile), ElementBits(getInfo(Tile.getType()).Bits) {}
};

/// The plain read or write of \p Bytes, which is 4, 8 or 16.
LDSInstruction getPlainInstruction(unsigned Bytes, bool IsWrite);

} // namespace gfxspec

#endif
