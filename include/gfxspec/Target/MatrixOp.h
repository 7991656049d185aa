// Element types, and the matrix instructions of each processor.

#ifndef GFXSPEC_TARGET_MATRIXOP_H
#define GFXSPEC_TARGET_MATRIXOP_H

#include "gfxspec/Target/Tables.h"
#include <span>

namespace gfxspec {

#define GET_ENUMS
#include "gfxspec/Generated/MatrixOps.inc"

using ElementTypeSet = EnumSet<ElementType, NUM_ELEMENT_TYPES>;

struct ElementTypeInfo {
  std::string_view Name;    ///< As MLIR spells it.
  std::string_view Aliases; ///< Separated by spaces.
  unsigned Bits;
  ElementType Accumulator; ///< The usual one for products of this type.
};

/// C[M×N] += A[M×K] × B[K×N], Blocks times over.
struct MatrixOp {
  std::string_view Name; ///< IREE's.
  std::string_view Mnemonic;
  unsigned WaveSize;
  unsigned M;
  unsigned N;
  unsigned K;
  unsigned Blocks;
  unsigned ElementsPerLane;
  ElementType A;
  ElementType B;
  ElementType C;
  /// For an instruction with block scales, every type that A and B can have.
  ElementTypeSet ScaledTypes;

  constexpr bool isScaled() const { return !ScaledTypes.empty(); }

  // A lane holds ElementsPerLane consecutive elements along K, of one row of A
  // or one column of B.
  constexpr unsigned getRow(unsigned Lane) const { return Lane % M; }
  constexpr unsigned getBlock(unsigned Lane) const { return Lane / M % Blocks; }
  constexpr unsigned getFirstK(unsigned Lane) const {
    return Lane / (M * Blocks) * ElementsPerLane % K;
  }
};

namespace detail {
#define GET_TABLES
#include "gfxspec/Generated/MatrixOps.inc"
} // namespace detail

constexpr const ElementTypeInfo &getInfo(ElementType Type) {
  return detail::ElementTypes[Type];
}
constexpr std::string_view getName(ElementType Type) {
  return getInfo(Type).Name;
}

/// In order of preference. A generic has those that all its GPUs share.
constexpr std::span<const MatrixOp> getMatrixOps(GPUKind GPU) {
  return detail::MatrixOps[GPU];
}

} // namespace gfxspec

#endif
