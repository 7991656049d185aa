// Finds and scores LDS layouts for the operand tile of a matrix instruction.

#ifndef GFXSPEC_LDS_SWIZZLE_H
#define GFXSPEC_LDS_SWIZZLE_H

#include "gfxspec/LDS/Conflicts.h"
#include "gfxspec/LDS/Layout.h"
#include "gfxspec/Target/MatrixOp.h"

namespace gfxspec {

/// A wave reads the instruction's fragments in loads of up to 128 bits. To fill
/// the tile, each lane stores 16 consecutive bytes, in narrower pieces if the
/// layout splits them.
struct OperandTile {
  GPUKind GPU = GK_NONE;
  const MatrixOp *Op = nullptr;
  TileShape Shape;
  /// The instruction's own by default; a scaled one takes several.
  std::optional<ElementType> Type;
  /// The consecutive elements along K that a lane takes before the next lanes
  /// take theirs: Triton's kWidth. A and B may share any order of K, so a
  /// compiler is free to choose it. By default it follows the hardware's
  /// layout, unless that would make loads narrower than they need be.
  std::optional<unsigned> KWidth = std::nullopt;

  ElementType getType() const { return Type.value_or(Op->A); }
};

/// The KWidth that \p Tile has, given or not. It must have an instruction.
unsigned getKWidth(const OperandTile &Tile);

/// For a generic, each figure is that of its worst GPU.
struct ScoredLayout {
  TileLayout Layout;
  BankConflicts Read;  ///< Of the costliest load.
  BankConflicts Write; ///< Of the costliest store.
  unsigned LDSBytes = 0;
};

/// Counts the conflicts of a layout. It must permute the tile, and keep each
/// lane's load whole and aligned.
ErrorOr<ScoredLayout> scoreLayout(const OperandTile &Tile, TileLayout Layout);

/// Whether its rows are a power of two long, and make whole instructions.
bool canSwizzle(const OperandTile &Tile);

/// The layout with the fewest read conflicts, and then the fewest write
/// conflicts: a swizzle if it can have one, and otherwise padding.
/// Among equals it prefers one that takes a single shift, and then wider
/// stores. Deterministic.
ErrorOr<ScoredLayout> solveSwizzle(const OperandTile &Tile);

/// The best of those that formatAsIREE can write.
ErrorOr<ScoredLayout> findBestIREESwizzle(const OperandTile &Tile);

/// The smallest aligned padding that has the fewest read conflicts.
ErrorOr<ScoredLayout> findBestPadding(const OperandTile &Tile);

/// What IREE's rule from the bank count, and Triton's closed formula, choose.
/// Absent where the rule has no answer.
std::optional<TileLayout> applyIREERule(const OperandTile &Tile);
std::optional<TileLayout> applyTritonRule(const OperandTile &Tile);

/// Banks of a WGP, or of a CU before gfx10: IREE's workgroup_memory_bank_count.
std::optional<unsigned> getWorkgroupMemoryBankCount(GPUKind GPU);

} // namespace gfxspec

#endif
