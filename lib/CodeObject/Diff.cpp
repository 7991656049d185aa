#include "gfxspec/CodeObject/Diff.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace gfxspec {

std::vector<KernelSummary> summarizeKernels(const Inventory &All,
                                            const LaunchAssumptions &Launch) {
  std::vector<KernelSummary> Summaries;
  for (const CodeObject &Object : All.CodeObjects)
    for (const KernelInfo &Info : Object.Kernels) {
      const AnalyzedKernel K = analyzeKernel(Object, Info, Launch);
      Summaries.push_back({Object.TargetName, Info.Name,
                           K.Resident
                               ? std::optional(K.Resident->getWavesPerSIMD())
                               : std::nullopt,
                           Info.spills(), Info.LDSBytes, Info.VGPRs, Info.SGPRs,
                           K.WorkgroupSize});
    }
  return Summaries;
}

static void recordChange(KernelDiff &Diff, const KernelSummary &Old,
                         const KernelSummary &New) {
  ++Diff.Matched;
  if (!Old.WavesPerSIMD || !New.WavesPerSIMD)
    ++Diff.Unjudged;
  else if (Old.WavesPerSIMD != New.WavesPerSIMD)
    (New.WavesPerSIMD < Old.WavesPerSIMD ? Diff.LostOccupancy
                                         : Diff.GainedOccupancy)
        .push_back({Old, New});
  if (Old.Spills != New.Spills)
    (New.Spills ? Diff.BeganToSpill : Diff.StoppedSpilling)
        .push_back({Old, New});
}

/// Pairs off the kernels that have equal keys, and leaves the rest.
static void matchBy(KernelDiff &Diff, auto GetKey) {
  std::ranges::stable_sort(Diff.Removed, {}, GetKey);
  std::ranges::stable_sort(Diff.Added, {}, GetKey);
  const std::vector<KernelSummary> Went = std::exchange(Diff.Removed, {});
  const std::vector<KernelSummary> Came = std::exchange(Diff.Added, {});
  auto Next = Came.begin();
  for (const KernelSummary &Before : Went) {
    for (; Next != Came.end() && GetKey(*Next) < GetKey(Before); ++Next)
      Diff.Added.push_back(*Next);
    if (Next != Came.end() && GetKey(*Next) == GetKey(Before))
      recordChange(Diff, Before, *Next++);
    else
      Diff.Removed.push_back(Before);
  }
  Diff.Added.insert(Diff.Added.end(), Next, Came.end());
}

KernelDiff diffKernels(std::vector<KernelSummary> Old,
                       std::vector<KernelSummary> New) {
  KernelDiff Diff;
  Diff.Removed = std::move(Old);
  Diff.Added = std::move(New);
  matchBy(Diff, std::identity());
  matchBy(Diff, [](const KernelSummary &K) {
    return std::tie(K.TargetName, K.Name);
  });
  matchBy(Diff, [](const KernelSummary &K) {
    return std::pair(dropSettings(K.TargetName), std::string_view(K.Name));
  });
  return Diff;
}

} // namespace gfxspec
