#include "gfxspec/CodeObject/Diff.h"
#include <tuple>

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
  if (Old.WavesPerSIMD && New.WavesPerSIMD &&
      Old.WavesPerSIMD != New.WavesPerSIMD)
    (New.WavesPerSIMD < Old.WavesPerSIMD ? Diff.LostOccupancy
                                         : Diff.GainedOccupancy)
        .push_back({Old, New});
  if (Old.Spills != New.Spills)
    (New.Spills ? Diff.BeganToSpill : Diff.StoppedSpilling)
        .push_back({Old, New});
}

KernelDiff diffKernels(std::vector<KernelSummary> Old,
                       std::vector<KernelSummary> New) {
  std::ranges::sort(Old);
  std::ranges::sort(New);
  std::vector<KernelSummary> Went;
  std::vector<KernelSummary> Came;
  std::ranges::set_difference(Old, New, std::back_inserter(Went));
  std::ranges::set_difference(New, Old, std::back_inserter(Came));

  KernelDiff Diff;
  auto GetKey = [](const KernelSummary &K) {
    return std::tie(K.TargetName, K.Name);
  };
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
  Diff.Matched = Old.size() - Diff.Removed.size();
  return Diff;
}

} // namespace gfxspec
