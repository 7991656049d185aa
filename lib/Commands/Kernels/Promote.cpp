#include "Kernels/Promote.h"
#include "Kernels/OccupancyText.h"
#include "Registry/Command.h"

using namespace llvm;

namespace gfxspec::commands {

namespace {
struct PromoteQuestion {
  Reading Device;
  unsigned BytesPerLane = 0;
  KernelBuild Build;

  void declare(OptionList &Options) {
    Options.addTarget(Device);
    Options
        .add("bytes_per_lane", BytesPerLane, AsBytes, "The size of the array")
        .require();
    Build.declare(Options);
  }

  ErrorOr<PromotionReport> run(Context &Ctx) const {
    const GPUKind GPU = Device.Meaning.ID.GPU;
    const ErrorOr<ResolvedBuild> Resolved = Build.resolve(GPU);
    if (!Resolved)
      return Resolved.error();
    const auto Plan = planPromotion(
        GPU, placeOnChip(Resolved->Resources, Device, Ctx), BytesPerLane);
    if (!Plan)
      return explain(GPU, Plan.error());
    PromotionReport Report = {GPU, *Resolved, BytesPerLane, *Plan,
                              Resolved->describeConflict()};
    if (Report.Reason.empty() && !Plan->fits())
      Report.Reason =
          describeExcessLDS(Plan->LDSBytes, Plan->AddressableLDSBytes);
    return Report;
  }
};
} // namespace

/// Absent for a workgroup that is too large, or has too much LDS, to launch.
static std::optional<Residency>
ifLaunchable(const PromotionReport &R, const Occupancy &O, uint64_t LDSBytes) {
  if (O.Exceeded.test(Limit::WaveSlots) ||
      LDSBytes > R.Plan.AddressableLDSBytes)
    return std::nullopt;
  return Residency{O, R.Target, static_cast<unsigned>(LDSBytes)};
}

void declareFields(FieldList<PromotionReport> &Fields) {
  Fields.name("Promotion", "True if the array fits in LDS");
  Fields.decideBy("fits");
  Fields
      .add("fits", "Whether every lane's copy fits",
           [](auto &R) { return R.Reason.empty(); })
      .headline();
  Fields
      .add("max_workgroup_size", "The lanes that need a copy",
           [](auto &R) { return R.Build.Resources.WorkgroupSize; })
      .headline();
  Fields
      .add("lds_bytes", "The copies, with the LDS already in use",
           [](auto &R) { return R.Plan.LDSBytes; })
      .headline();
  Fields.add("target", "The target that was asked about",
             &PromotionReport::Target);
  Fields.add("reason", "Why it does not fit",
             [](auto &R) { return orNull(R.Reason); });
  Fields.add("max_workgroup_size_from", "What sets that size",
             [](auto &R) { return R.Build.describeSizeSource(); });
  Fields.add("array_bytes", "The copies alone",
             [](auto &R) { return R.Plan.ArrayBytes; });
  Fields.add("lds_addressable_bytes", "The most LDS that a workgroup can have",
             [](auto &R) { return R.Plan.AddressableLDSBytes; });
  Fields.add(
      "occupancy_before", "With the array in private memory", [](auto &R) {
        return ifLaunchable(R, R.Plan.Before, R.Build.Resources.LDSBytes);
      });
  Fields.add("occupancy_after", "With the array in LDS", [](auto &R) {
    return ifLaunchable(R, R.Plan.After, R.Plan.LDSBytes);
  });
}

static const RegisterCommand<PromoteQuestion> RegisterPromote(
    {"promote", "Say whether a per-lane private array can move to LDS"});

} // namespace gfxspec::commands
