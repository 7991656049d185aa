// What changed between two builds.

#ifndef GFXSPEC_CODEOBJECT_DIFF_H
#define GFXSPEC_CODEOBJECT_DIFF_H

#include "gfxspec/CodeObject/Analysis.h"

namespace gfxspec {

/// As much of a kernel as a comparison needs.
struct KernelSummary {
  std::string TargetName;
  std::string Name;
  std::optional<double> WavesPerSIMD;
  bool Spills = false;
  unsigned LDSBytes = 0;
  unsigned VGPRs = 0;
  unsigned SGPRs = 0;
  unsigned WorkgroupSize = 0;

  auto operator<=>(const KernelSummary &) const = default;
};

std::vector<KernelSummary>
summarizeKernels(const Inventory &All, const LaunchAssumptions &Launch = {});

struct KernelChange {
  KernelSummary Old;
  KernelSummary New;
};

struct KernelDiff {
  std::vector<KernelChange> LostOccupancy;
  std::vector<KernelChange> GainedOccupancy;
  std::vector<KernelChange> BeganToSpill;
  std::vector<KernelChange> StoppedSpilling;
  std::vector<KernelSummary> Added;
  std::vector<KernelSummary> Removed;
  size_t Matched = 0;
  size_t Unjudged = 0; ///< Those matched that lack an occupancy to compare.
};

/// Matches kernels by target and name, and failing that by processor and name.
/// Where a name repeats, identical kernels pair off first and the rest in order
/// of occupancy, so link order is no change.
KernelDiff diffKernels(std::vector<KernelSummary> Old,
                       std::vector<KernelSummary> New);

} // namespace gfxspec

#endif
