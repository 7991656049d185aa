// Products: the cards and chips that are built on a processor. td/Tables.td
// declares the members of a Product.

#ifndef GFXSPEC_TARGET_PRODUCT_H
#define GFXSPEC_TARGET_PRODUCT_H

#include "gfxspec/Generated/Products.h"
#include "gfxspec/Target/Properties.h"
#include "gfxspec/Target/TargetID.h"

namespace gfxspec {

/// Absent on a GPU that has no WGPs.
constexpr std::optional<unsigned> Product::getWGPs() const {
  return ComputeUnits ? countWGPs(GPU, *ComputeUnits) : std::nullopt;
}

/// What a name stands for: always a processor, and perhaps more.
struct Target {
  TargetID ID;
  const Product *Model = nullptr;
  /// The CUs that one launch can use: those of one die.
  std::optional<unsigned> ComputeUnits;

  constexpr Target(TargetID ID = {}) : ID(ID) {}
  constexpr Target(GPUKind GPU) : ID{GPU} {}
  constexpr Target(const Product &P) : ID{P.GPU}, Model(&P) {
    if (P.ComputeUnits)
      ComputeUnits = std::optional(*P.ComputeUnits / P.Dies);
  }
};

} // namespace gfxspec

#endif
