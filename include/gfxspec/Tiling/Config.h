// What matmul and convolution configurations have in common.

#ifndef GFXSPEC_TILING_CONFIG_H
#define GFXSPEC_TILING_CONFIG_H

#include "gfxspec/Kernel/Launch.h"
#include "gfxspec/Support/Error.h"
#include "gfxspec/Tiling/Time.h"
#include "gfxspec/Tiling/Tuning.h"
#include <vector>

namespace gfxspec {

/// A larger dimension is refused.
inline constexpr uint64_t MaxDimension = UINT32_MAX;

struct Padding {
  std::string_view Dimension;
  uint64_t From;
  uint64_t To;
};

/// A refusal means that the shape is sound but cannot be tiled.
struct TilingError : Error {
  /// Sizes that could be, if there are any.
  std::vector<Padding> WouldHelp;
};

struct KernelConfig {
  /// Matmul: m, n, k. Convolution: h, w, c. It divides the problem, unless it
  /// is from planMatmul.
  std::array<unsigned, 3> WorkgroupTile = {};
  unsigned WaveSize = 0;
  unsigned LDSBytes = 0;
  BlockDim Block;
  GridDim Grid;       ///< With Block, a valid launch.
  Occupancy Resident; ///< With the VGPRs as in its Estimate.
  /// A line for each choice of the default policy.
  std::vector<std::string> Reasons;
};

/// How good a configuration should be. For each measure, more is better.
struct Estimate {
  double MemoryReuse = 0; ///< Products per element loaded from memory.
  double LocalReuse = 0;  ///< Products per element that a wave or thread reads.
  /// Those at work: the occupancy, or fewer if the grid is too small for it.
  double WavesPerSIMD = 0;
  double GridFill = 1; ///< The share of the CUs' time that has work.
  bool IsPipelined = false;
  unsigned StepBytes = 0; ///< Along K between two barriers.
  unsigned VGPRs = 0;
  /// From 0 to 1. From planMatmul it is the roofline floor over the time, and
  /// otherwise a product of the measures above, which was fitted to no timing.
  double Score = 0;
  /// Of a matmul, if the GPU's figures are established.
  std::optional<TimeEstimate> Time;
};

template <typename ConfigT> struct Candidate {
  ConfigT Config;
  Estimate Merit;
};

} // namespace gfxspec

#endif
