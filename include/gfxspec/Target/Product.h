// Products: the cards and chips that are built on a processor.

#ifndef GFXSPEC_TARGET_PRODUCT_H
#define GFXSPEC_TARGET_PRODUCT_H

#include "gfxspec/Target/Properties.h"
#include "gfxspec/Target/TargetID.h"
#include <span>

namespace gfxspec {

struct PeakRate {
  std::string_view Type; ///< As in "fp16" or "int8".
  unsigned GFLOPS;
};

/// Figures are for the whole package.
struct Product {
  std::string_view Name;
  std::string_view Graphics; ///< For a CPU, the product built into it.
  std::string_view IREESku;
  GPUKind GPU;
  unsigned Dies; ///< Each die is a device of its own.
  std::optional<unsigned> ComputeUnits;
  std::optional<unsigned> MemoryGiB;
  std::optional<unsigned> L2MiB;
  std::optional<unsigned> L3MiB;
  std::optional<unsigned> BandwidthGBps;
  std::span<const PeakRate> PeakRates;
  std::string_view Sources;

  constexpr std::optional<unsigned> getWGPs() const {
    return ComputeUnits ? countWGPs(GPU, *ComputeUnits) : std::nullopt;
  }
};

namespace detail {
#include "gfxspec/Generated/Products.inc"
} // namespace detail

constexpr std::span<const Product> getProducts() { return detail::Products; }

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
