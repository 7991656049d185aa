// What holds of every tile configuration.

#ifndef GFXSPEC_UNITTESTS_TILING_CHECKS_H
#define GFXSPEC_UNITTESTS_TILING_CHECKS_H

#include "Testing.h"
#include "gfxspec/Tiling.h"

namespace gfxspec {

/// Mostly a size that something divides.
inline uint64_t pickDimension() {
  return uint64_t(pick(1, 9)) << pickFrom({0, 1, 3, 4, 5, 5, 7, 10});
}

/// Half the time, a GPU whose grids have 16 bits in y and z.
inline GPUKind pickGPUForLargeGrid() {
  return pick(0, 1) ? pickFrom(getKernelTargets())
                    : pickFrom({GK_GFX1201, GK_GFX1250, GK_GFX1310});
}

/// \p Sizes are in the order of the workgroup's tile.
inline void checkConfig(GPUKind GPU, const KernelConfig &Config,
                        std::array<uint64_t, 3> Sizes) {
  for (unsigned I = 0; I < 3; ++I)
    RC_ASSERT(Sizes[I] % Config.WorkgroupTile[I] == 0U);
  RC_ASSERT(Config.LDSBytes <= getAddressableLocalMemorySize(GPU).value_or(0));
  const KernelResources Kernel = {
      .WorkgroupSize = unsigned(Config.Block.getVolume().value_or(0)),
      .LDSBytes = Config.LDSBytes,
      .WaveSize = Config.WaveSize};
  RC_ASSERT(checkLaunch(GPU, Config.Block, Config.Grid, Kernel)->isValid());
  RC_ASSERT(Config.Resident.Workgroups >= 1U);
  // The limits again, without checkLaunch, on which the policies rely.
  const bool HasShortIDs =
      getIsaVersion(GPU).value_or(IsaVersion()).Major >= 12;
  for (unsigned I = 0; I < 3; ++I) {
    RC_ASSERT(__uint128_t(Config.Grid.Sizes[I]) * Config.Block.Sizes[I] <=
              UINT32_MAX);
    RC_ASSERT((I == 0 || !HasShortIDs || Config.Grid.Sizes[I] <= 65536));
  }
}

/// Best first, and none as good as another on every measure and better on one.
template <typename ConfigT>
void checkRanking(const std::vector<Candidate<ConfigT>> &Ranked) {
  auto GetMeasures = [](const Estimate &E) {
    return std::array{E.MemoryReuse, E.LocalReuse,
                      E.WavesPerSIMD * (E.IsPipelined ? 2 : 1), E.GridFill,
                      double(E.StepBytes)};
  };
  RC_ASSERT(std::ranges::is_sorted(
      Ranked, std::greater(), [](const auto &C) { return C.Merit.Score; }));
  for (const Candidate<ConfigT> &A : Ranked)
    for (const Candidate<ConfigT> &B : Ranked)
      RC_ASSERT(GetMeasures(A.Merit) == GetMeasures(B.Merit) ||
                !std::ranges::equal(GetMeasures(A.Merit), GetMeasures(B.Merit),
                                    std::greater_equal()));
}

} // namespace gfxspec

#endif
