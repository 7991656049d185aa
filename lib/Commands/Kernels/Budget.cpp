#include "Kernels/Budget.h"
#include "Kernels/KernelOptions.h"
#include "Kernels/OccupancyText.h"
#include "Registry/Command.h"

using namespace llvm;

namespace gfxspec::commands {

namespace {
struct BudgetQuestion {
  Reading Device;
  KernelResources Shape;
  std::optional<unsigned> Workgroups;
  std::optional<double> WavesPerSIMD;

  void declare(OptionList &Options) {
    Options.addTarget(Device);
    addWorkgroupSize(Options, Shape);
    Options.add("workgroups", Workgroups, AsCount,
                "The goal, in workgroups per CU or WGP");
    Options.add("waves_per_simd", WavesPerSIMD, AsFraction,
                "The goal, in waves per SIMD");
    addModes(Options, Shape);
  }

  ErrorOr<BudgetReport> run(Context &Ctx) const {
    const GPUKind GPU = Device.Meaning.ID.GPU;
    if (Workgroups.has_value() == WavesPerSIMD.has_value())
      return Error{"give exactly one goal: workgroups, or waves per SIMD"};
    const Result<unsigned, KernelError> Goal =
        WavesPerSIMD ? countWorkgroupsFor(GPU, Shape, *WavesPerSIMD)
                     : Workgroups.value_or(0);
    if (!Goal)
      return explain(GPU, Goal.error());
    KernelResources Spender = placeOnChip(Shape, Device, Ctx);
    const auto Most = computeBudget(GPU, Spender, *Goal);
    if (!Most)
      return explain(GPU, Most.error());

    Spender.LDSBytes = Most->MaxLDSBytes;
    Spender.VGPRs = Most->MaxVGPRs;
    Spender.SGPRs = Most->MaxSGPRs;
    BudgetReport Report = {GPU, *Most, *reportOccupancy(GPU, Spender), ""};
    if (!Most->isReachable())
      Report.Reason = Most->Best.Workgroups
                          ? "even a kernel that uses nothing gets only " +
                                summarize(Most->Best)
                          : explainFailure(Most->Best, Spender);
    return Report;
  }
};
} // namespace

void declareFields(FieldList<BudgetReport> &Fields) {
  auto IfReachable = [](unsigned Budget::*Figure) {
    return [Figure](const BudgetReport &R) {
      return onlyIf(R.Most.isReachable(), R.Most.*Figure);
    };
  };
  Fields.name("Budget", "True if the goal can be reached");
  Fields.decideBy("reachable");
  Fields
      .add("workgroups", "The goal, per CU or WGP",
           [](auto &R) { return R.Most.Workgroups; })
      .headline();
  Fields
      .add("max_lds_bytes", "The most LDS of a workgroup",
           IfReachable(&Budget::MaxLDSBytes))
      .headline();
  Fields
      .add("max_vgprs",
           "The most VGPRs, with the AGPRs where they share a file",
           IfReachable(&Budget::MaxVGPRs))
      .headline();
  Fields
      .add("max_sgprs", "The most SGPRs, with VCC, flat scratch and XNACK",
           IfReachable(&Budget::MaxSGPRs))
      .headline();
  Fields.add("target", "The target that was asked about",
             &BudgetReport::Target);
  Fields.add("reachable", "Whether any kernel of this shape reaches the goal",
             [](auto &R) { return R.Most.isReachable(); });
  Fields.add("reason", "Why none does",
             [](auto &R) { return orNull(R.Reason); });
  Fields.add(
      "suggested_workgroup_size",
      "The best size for a kernel that uses the whole budget", [](auto &R) {
        return onlyIf(R.Most.isReachable(), R.Spent.SuggestedWorkgroupSize);
      });
}

static const RegisterCommand<BudgetQuestion> RegisterBudget(
    {"budget", "Find the most LDS and registers that reach an occupancy"});

} // namespace gfxspec::commands
