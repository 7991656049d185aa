#include "Report/Launch.h"
#include "Report/Occupancy.h"
#include "gfxspec/Lookup/Names.h"

using namespace llvm;

namespace gfxspec {

std::string ResolvedBuild::describeSizeSource() const {
  if (Sizes.Attribute)
    return "the kernel's attribute";
  if (Sizes.Feature)
    return "the feature string";
  return Sizes.LaunchedBy == Runtime::HIP ? "HIP's default"
                                          : "OpenCL's default";
}

std::string ResolvedBuild::describeConflict() const {
  if (!Sizes.conflict())
    return "";
  return formatv(
      "the kernel's workgroup size of {0} exceeds max-workgroup-size={1}",
      Sizes.Attribute, Sizes.Feature);
}

static ErrorOr<ResolvedBuild> resolveBuild(GPUKind GPU,
                                           const KernelBuild &Build) {
  const unsigned Smallest = getMaxWorkgroupSizeFeatures().front().Value;
  const unsigned Largest = getMaxWorkgroupSizeFeatures().back().Value;
  const auto Choices = parseFeatureString(Build.Features);
  if (!Choices && Choices.error().Why == FeatureStringError::BothWaveSizes)
    return Error{"the feature string turns on both wavefrontsize32 and "
                 "wavefrontsize64; give one"};
  if (!Choices)
    return Error{formatv("unknown feature '{0}'; max-workgroup-size=N takes a "
                         "multiple of {1} up to {2}",
                         Choices.error().Entry, Smallest, Largest)};
  if (Build.SizeAttribute &&
      (*Build.SizeAttribute < 1 || *Build.SizeAttribute > Largest))
    return Error{formatv("the workgroup size must be from 1 to {0}", Largest)};
  const ErrorOr<Runtime> LaunchedBy = lookupEnumerator(
      Build.RuntimeName, "runtime", std::array{Runtime::HIP, Runtime::OpenCL});
  if (!LaunchedBy)
    return LaunchedBy.error();

  ResolvedBuild Resolved = {
      {Build.SizeAttribute, Choices->MaxWorkgroupSize, *LaunchedBy},
      Build.Resources};
  KernelResources &Kernel = Resolved.Resources;
  Kernel.WorkgroupSize = Resolved.Sizes.getMaxWorkgroupSize();
  if (!Kernel.WaveSize)
    Kernel.WaveSize = Choices->WaveSize;
  else if (Choices->WaveSize && Choices->WaveSize != Kernel.WaveSize)
    return Error{formatv("the wave size is {0}, but the feature string has "
                         "+wavefrontsize{1}",
                         Kernel.WaveSize, Choices->WaveSize)};
  // LLVM sets +cumode wherever there is no other mode.
  Kernel.CUMode |= Choices->CUMode && hasFeature(GPU, FEAT_SUPPORTS_WGP);
  return Resolved;
}

ErrorOr<PromotionReport> reportPromotion(GPUKind GPU, const KernelBuild &Build,
                                         unsigned BytesPerLane) {
  const ErrorOr<ResolvedBuild> Resolved = resolveBuild(GPU, Build);
  if (!Resolved)
    return Resolved.error();
  const auto Plan = planPromotion(GPU, Resolved->Resources, BytesPerLane);
  if (!Plan)
    return explain(GPU, Plan.error());
  PromotionReport Report = {GPU, *Resolved, BytesPerLane, *Plan,
                            Resolved->describeConflict()};
  if (Report.Reason.empty() && !Plan->fits())
    Report.Reason =
        describeExcessLDS(Plan->LDSBytes, Plan->AddressableLDSBytes);
  return Report;
}

json::Value toJSON(const PromotionReport &Report) {
  const Promotion &Plan = Report.Plan;
  auto Describe = [&](const Occupancy &O, uint64_t LDSBytes) {
    if (O.Exceeded.test(Limit::WaveSlots) ||
        LDSBytes > Plan.AddressableLDSBytes)
      return json::Value(nullptr);
    return json::Value(describeOccupancy(O, Report.Target, LDSBytes));
  };
  return json::Object{
      {"target", toText(getName(Report.Target))},
      {"fits", Report.Reason.empty()},
      {"reason", toTextOrNull(Report.Reason)},
      {"max_workgroup_size", Report.Build.Resources.WorkgroupSize},
      {"max_workgroup_size_from", Report.Build.describeSizeSource()},
      {"array_bytes", Plan.ArrayBytes},
      {"lds_bytes", Plan.LDSBytes},
      {"lds_addressable_bytes", Plan.AddressableLDSBytes},
      {"occupancy_before",
       Describe(Plan.Before, Report.Build.Resources.LDSBytes)},
      {"occupancy_after", Describe(Plan.After, Plan.LDSBytes)}};
}

/// Gives the figures and, for a generic, the GPUs that fall short.
static std::string describeRegisterShortage(GPUKind GPU, const Launch &L,
                                            KernelResources Kernel) {
  const uint64_t WorkItems = L.Block.getVolume().value_or(0);
  const bool HasSize = WorkItems && WorkItems <= getMaxWorkgroupSize(GPU);
  Kernel.WorkgroupSize = HasSize ? static_cast<unsigned>(WorkItems) : 1;
  Kernel.LDSBytes = 0;
  GPUSet Short;
  for (GPUKind Member : getGPUs(GPU))
    Short.set(Member, !computeOccupancy(Member, Kernel)->Workgroups);
  // The SGPR file holds any one workgroup, so only VGPRs can add up to too
  // many.
  const Occupancy O = *computeOccupancy(GPU, Kernel);
  return formatv("there are too few registers for one workgroup{0}: {1}",
                 Short == getGPUs(GPU) ? "" : " on " + joinNames(Short),
                 O.Exceeded.empty()
                     ? formatv("{0} of {1} VGPRs do not fit {2} SIMDs of {3}",
                               countOf(O.WavesPerWorkgroup, "wave"),
                               O.AllocatedVGPRs, O.Block->SIMDs,
                               O.Block->VGPRsPerSIMD)
                           .str()
                     : explainFailure(O, Kernel));
}

static std::string describeProblem(LaunchProblem Problem, GPUKind GPU,
                                   const Launch &L,
                                   const ResolvedBuild &Build) {
  switch (Problem) {
  case LaunchProblem::ZeroDimension:
    return "a dimension is 0";
  case LaunchProblem::WorkgroupTooLarge:
    return formatv("a workgroup of {0} exceeds the maximum size of {1} ({2})",
                   joinNumbers(L.Block.Sizes, "x"), L.MaxWorkgroupSize,
                   L.MaxWorkgroupSize == Build.Resources.WorkgroupSize
                       ? Build.describeSizeSource()
                       : "the most that can be launched");
  case LaunchProblem::TooMuchLDS:
    return describeExcessLDS(Build.Resources.LDSBytes, L.AddressableLDSBytes);
  case LaunchProblem::TooManyRegisters:
    return describeRegisterShortage(GPU, L, Build.Resources);
  case LaunchProblem::GridTooLarge:
    return formatv("a grid of {0} exceeds the {1} workgroups in y and {2} in z "
                   "that {3} can number",
                   joinNumbers(L.Grid.value_or(GridDim()).Sizes, "x"),
                   getMaxGridDim(GPU).Sizes[1], getMaxGridDim(GPU).Sizes[2],
                   getName(GPU));
  case LaunchProblem::GlobalSizeTooLarge:
    break;
  }
  return formatv("the global size{0} exceeds {1} work-items in a dimension",
                 L.Global ? " of " + joinNumbers(L.Global->Sizes, "x") : "",
                 MaxGlobalSize);
}

ErrorOr<LaunchReport> reportLaunch(const Target &T, const KernelBuild &Build,
                                   const BlockDim &Block,
                                   std::optional<GridDim> Grid,
                                   std::optional<GlobalSize> Global) {
  const GPUKind GPU = T.ID.GPU;
  if (Grid.has_value() == Global.has_value())
    return Error{
        "give exactly one of the grid, in workgroups, and the global size, "
        "in work-items"};
  const ErrorOr<ResolvedBuild> Resolved = resolveBuild(GPU, Build);
  if (!Resolved)
    return Resolved.error();
  const KernelResources &Kernel = Resolved->Resources;
  const auto Checked =
      Grid ? checkLaunch(GPU, Block, *Grid, Kernel, Kernel.WorkgroupSize)
           : checkLaunch(GPU, Block, Global.value_or(GlobalSize()), Kernel,
                         Kernel.WorkgroupSize);
  if (!Checked)
    return explain(GPU, Checked.error());

  const Launch &L = *Checked;
  LaunchReport Report = {T, L, {}, {}};
  if (Resolved->Sizes.conflict())
    Report.Problems.push_back(Resolved->describeConflict());
  for (LaunchProblem Problem : L.Problems)
    Report.Problems.push_back(describeProblem(Problem, GPU, L, *Resolved));
  if (T.ComputeUnits && Report.Problems.empty() && L.Grid && L.Resident)
    Report.Schedule = countRounds(*L.Grid, *L.Resident, *T.ComputeUnits);
  return Report;
}

std::string describePartialWorkgroups(const Launch &L) {
  if (!L.hasPartialWorkgroups() || !L.Grid)
    return "";
  const std::optional<GlobalSize> Whole = toGlobalSize(L.Block, *L.Grid);
  return "The block does not divide the global size, so the last workgroup "
         "along a dimension is partial. HIP launches only whole workgroups: " +
         (Whole && std::ranges::max(Whole->Sizes) <= MaxGlobalSize
              ? formatv("give it the rounded-up grid of {0}, which runs {1} "
                        "work-items, and add a bounds check to the kernel",
                        joinNumbers(L.Grid->Sizes, "x"),
                        joinNumbers(Whole->Sizes, "x"))
                    .str()
              : formatv("the rounded-up grid would exceed {0} work-items in a "
                        "dimension, so split the launch, and add a bounds "
                        "check to the kernel",
                        MaxGlobalSize)
                    .str());
}

std::string describeRounds(const Rounds &R, unsigned ComputeUnits) {
  return formatv(
      "{0} CUs hold {1} workgroups at once: {2}, the last with {3} ({4} full)",
      ComputeUnits, R.WorkgroupsPerRound, countOf(R.Count, "round"),
      R.WorkgroupsInLast, formatPercent(R.getLastFill()));
}

json::Value describeRoundsAsJSON(const Rounds &R) {
  return json::Object{{"count", R.Count},
                      {"workgroups_per_round", R.WorkgroupsPerRound},
                      {"workgroups_in_last", R.WorkgroupsInLast},
                      {"last_fill", R.getLastFill()},
                      {"fill", R.getFill()}};
}

json::Value toJSON(const LaunchReport &Report) {
  const Launch &L = Report.Checked;
  auto Describe = [](const auto &Dim) { return describeSizes(Dim); };
  return json::Object{
      {"target", toText(getName(Report.Device.ID.GPU))},
      {"valid", Report.Problems.empty()},
      {"problems", Report.Problems},
      {"block_dim", Describe(L.Block)},
      {"grid_dim", mapOrNull(L.Grid, Describe)},
      {"global_size", mapOrNull(L.Global, Describe)},
      {"max_workgroup_size", L.MaxWorkgroupSize},
      {"has_partial_workgroups", L.hasPartialWorkgroups()},
      {"rounds", mapOrNull(Report.Schedule, describeRoundsAsJSON)}};
}

} // namespace gfxspec
