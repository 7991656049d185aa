// The reports of promote and launch.

#ifndef GFXSPEC_LIB_REPORT_LAUNCH_H
#define GFXSPEC_LIB_REPORT_LAUNCH_H

#include "Report/JSON.h"
#include "gfxspec/Kernel.h"

namespace gfxspec {

/// How a kernel was compiled, as users give it.
struct KernelBuild {
  std::optional<unsigned> SizeAttribute;
  std::string Features;
  std::string RuntimeName = "hip";
  /// Its workgroup size is ignored.
  KernelResources Resources;
};

struct ResolvedBuild {
  WorkgroupSizeSources Sizes;
  /// With the maximum size, and the wave size and mode of the features.
  KernelResources Resources;

  /// As in "HIP's default".
  std::string describeSizeSource() const;
  /// "" unless the attribute exceeds the feature.
  std::string describeConflict() const;
};

struct PromotionReport {
  GPUKind Target = GK_NONE;
  ResolvedBuild Build;
  unsigned BytesPerLane = 0;
  Promotion Plan;
  std::string Reason; ///< Why not.
};
ErrorOr<PromotionReport> reportPromotion(GPUKind GPU, const KernelBuild &Build,
                                         unsigned BytesPerLane);
json::Value toJSON(const PromotionReport &Report);

struct LaunchReport {
  Target Device;
  Launch Checked;
  std::vector<std::string> Problems;
  std::optional<Rounds> Schedule;
};
/// Exactly one of \p Grid and \p Global must be given.
ErrorOr<LaunchReport> reportLaunch(const Target &T, const KernelBuild &Build,
                                   const BlockDim &Block,
                                   std::optional<GridDim> Grid,
                                   std::optional<GlobalSize> Global);
json::Value toJSON(const LaunchReport &Report);

/// What HIP needs, or "" if the block divides the global size.
std::string describePartialWorkgroups(const Launch &L);
std::string describeRounds(const Rounds &R, unsigned ComputeUnits);
json::Value describeRoundsAsJSON(const Rounds &R);

template <typename Tag> json::Value describeSizes(const Dim3<Tag> &Dim) {
  return toArray(Dim.Sizes);
}

} // namespace gfxspec

#endif
