// The reports of occupancy, budget and suggest.

#ifndef GFXSPEC_LIB_REPORT_OCCUPANCY_H
#define GFXSPEC_LIB_REPORT_OCCUPANCY_H

#include "Report/JSON.h"
#include "gfxspec/Kernel/Budget.h"

namespace gfxspec {

struct OccupancyReport {
  GPUKind Target = GK_NONE;
  KernelResources Kernel;
  Occupancy Worst;
  std::vector<Occupancy> PerGPU; ///< Empty unless the target is generic.
  std::optional<NextStep> Next;
  unsigned SuggestedWorkgroupSize = 0;
  double SuggestedWavesPerSIMD = 0;
};
ErrorOr<OccupancyReport> reportOccupancy(GPUKind GPU,
                                         const KernelResources &Kernel);
/// The same, at the suggested workgroup size.
ErrorOr<OccupancyReport> reportSuggestion(GPUKind GPU,
                                          const KernelResources &Kernel,
                                          unsigned LDSBytesPerLane);

/// Why the kernel cannot launch, or "" if it can.
std::string explainFailure(const Occupancy &O, const KernelResources &Kernel);
/// The figures behind one limit.
std::string describeLimit(Limit L, const Occupancy &O,
                          const KernelResources &Kernel);
/// As in "768 fewer bytes of LDS fit a fifth workgroup".
std::string describeNextStep(const OccupancyReport &Report);
/// As in "4 workgroups per CU, 4 of 8 waves per SIMD, limited by LDS".
std::string summarize(const Occupancy &O);

/// The GPUs of a generic for which the answer is the same.
struct GPUGroup {
  GPUSet GPUs;
  std::string Answer;
};
/// Adds \p GPU to the group that has \p Answer, or else to a new one.
void addToGroup(std::vector<GPUGroup> &Groups, GPUKind GPU, std::string Answer);
/// The tightest first. Empty unless the target is generic.
std::vector<GPUGroup> groupGPUs(const OccupancyReport &Report);
/// Heads the details of \p Worst, as in "On the worst, gfx942".
std::string introduceWorst(llvm::ArrayRef<GPUGroup> Groups, GPUKind Worst);

/// The keys that every occupancy has.
json::Object describeOccupancy(const Occupancy &O, GPUKind Target,
                               unsigned LDSBytes);
json::Value toJSON(const OccupancyReport &Report);

/// Exactly one of the two goals must be given.
struct BudgetGoal {
  std::optional<unsigned> Workgroups;
  std::optional<double> WavesPerSIMD;
};
struct BudgetReport {
  GPUKind Target = GK_NONE;
  Budget Most;
  /// Of a kernel that uses the whole budget, or nothing if there is none.
  OccupancyReport Spent;
  std::string Reason; ///< Why the goal is out of reach.
};
ErrorOr<BudgetReport> reportBudget(GPUKind GPU, const KernelResources &Shape,
                                   const BudgetGoal &Goal);
json::Value toJSON(const BudgetReport &Report);

} // namespace gfxspec

#endif
