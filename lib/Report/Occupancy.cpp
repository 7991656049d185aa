#include "Report/Occupancy.h"

using namespace llvm;

namespace gfxspec {

ErrorOr<OccupancyReport> reportOccupancy(GPUKind GPU,
                                         const KernelResources &Kernel) {
  const auto Worst = computeOccupancy(GPU, Kernel);
  if (!Worst)
    return explain(GPU, Worst.error());
  const KernelResources Suggested = *suggestWorkgroupSize(GPU, Kernel);
  OccupancyReport Report = {
      GPU,
      Kernel,
      *Worst,
      {},
      findNextStep(GPU, Kernel),
      Suggested.WorkgroupSize,
      computeOccupancy(GPU, Suggested)->getWavesPerSIMD()};
  for (GPUKind Member : getCoveredGPUs(GPU))
    Report.PerGPU.push_back(*computeOccupancy(Member, Kernel));
  return Report;
}

ErrorOr<OccupancyReport> reportSuggestion(GPUKind GPU,
                                          const KernelResources &Kernel,
                                          unsigned LDSBytesPerLane) {
  const auto Suggested = suggestWorkgroupSize(GPU, Kernel, LDSBytesPerLane);
  if (!Suggested)
    return explain(GPU, Suggested.error());
  OccupancyReport Report = *reportOccupancy(GPU, *Suggested);
  Report.SuggestedWorkgroupSize = Suggested->WorkgroupSize;
  Report.SuggestedWavesPerSIMD = Report.Worst.getWavesPerSIMD();
  return Report;
}

static std::string explainLimit(Limit L, const Occupancy &O,
                                const KernelResources &Kernel) {
  const ComputeBlock &B = *O.Block;
  if (!O.Exceeded.test(L))
    return formatv("a {0} has too few {1} for the {2} of one workgroup",
                   getLabel(B), getLabel(L),
                   countOf(O.WavesPerWorkgroup, "wave"));
  if (L == Limit::LDS)
    return describeExcessLDS(Kernel.LDSBytes, B.AddressableLDSBytes);
  if (L == Limit::SGPRs)
    return formatv("{0} SGPRs exceed the {1} that a wave can have",
                   Kernel.SGPRs, B.MaxAllocatedSGPRs);
  if (L == Limit::WaveSlots)
    return formatv(
        "a workgroup of {0} exceeds the {1} work-items that can be launched",
        Kernel.WorkgroupSize, B.MaxWorkgroupSize);
  if (Kernel.AGPRs > B.AddressableAGPRs)
    return formatv("{0} AGPRs exceed the {1} that a wave can address",
                   Kernel.AGPRs, B.AddressableAGPRs);
  if (B.exceedsNames(Kernel))
    return formatv(
        "{0} VGPRs exceed the {1} that a wave can address beside its AGPRs",
        Kernel.VGPRs, B.AddressableAGPRs);
  return formatv("{0} VGPRs exceed the {1} that a wave can address",
                 O.UsedVGPRs, B.AddressableVGPRs);
}

std::string explainFailure(const Occupancy &O, const KernelResources &Kernel) {
  if (O.Workgroups)
    return "";
  return joinMapped(
      O.Exceeded.empty() ? O.Limiters : O.Exceeded,
      [&](Limit L) { return explainLimit(L, O, Kernel); }, "; ");
}

std::string describeLimit(Limit L, const Occupancy &O,
                          const KernelResources &Kernel) {
  const ComputeBlock &B = *O.Block;
  switch (L) {
  case Limit::LDS:
    if (!Kernel.LDSBytes)
      return "none used";
    return formatv("{0} bytes, allocated as {1}, of {2} per {3}",
                   Kernel.LDSBytes, O.AllocatedLDSBytes, B.LDSPoolBytes,
                   getLabel(B));
  case Limit::VGPRs:
    if (!O.UsedVGPRs)
      return formatv("not given; at least {0} of {1} per SIMD",
                     O.AllocatedVGPRs, B.VGPRsPerSIMD);
    return formatv("{0}{1}, allocated as {2}, of {3} per SIMD", O.UsedVGPRs,
                   Kernel.AGPRs ? " with AGPRs" : "", O.AllocatedVGPRs,
                   B.VGPRsPerSIMD);
  case Limit::SGPRs:
    if (!B.SGPRsPerSIMD)
      return "every wave has its own";
    if (!Kernel.SGPRs)
      return formatv("not given; at least {0} + {1} for traps, of {2} per SIMD",
                     O.AllocatedSGPRs, B.TrapHandlerSGPRs, B.SGPRsPerSIMD);
    return formatv("{0}, allocated as {1} + {2} for traps, of {3} per SIMD",
                   Kernel.SGPRs, O.AllocatedSGPRs, B.TrapHandlerSGPRs,
                   B.SGPRsPerSIMD);
  case Limit::WaveSlots:
    return formatv("{0} of {1} lanes, of {2} on each of {3} SIMDs",
                   countOf(O.WavesPerWorkgroup, "wave"), B.WaveSize,
                   B.WaveSlotsPerSIMD, B.SIMDs);
  case Limit::Barriers:
    break;
  }
  return O.WavesPerWorkgroup > 1 ? "one for each workgroup"
                                 : "a single wave needs none";
}

/// As in "a fifth workgroup" and "a 21st workgroup".
static std::string nameNthWorkgroup(unsigned N) {
  static constexpr StringLiteral Words[] = {
      "one",     "a second", "a third",     "a fourth",
      "a fifth", "a sixth",  "a seventh",   "an eighth",
      "a ninth", "a tenth",  "an eleventh", "a twelfth"};
  if (N <= std::size(Words))
    return (Words[N - 1] + " workgroup").str();
  return formatv("{0} {1}{2} workgroup", N == 18 || N / 10 == 8 ? "an" : "a", N,
                 getOrdinalSuffix(N));
}

std::string describeNextStep(const OccupancyReport &Report) {
  if (!Report.Next)
    return "";
  const NextStep &Next = *Report.Next;
  std::vector<std::string> Savings;
  auto Add = [&](uint64_t Count, StringRef Noun, StringRef Rest) {
    if (Count)
      Savings.push_back(formatv("{0} fewer {1}{2}{3}", Count, Noun,
                                Count == 1 ? "" : "s", Rest));
  };
  const bool IsUnified = Report.Worst.Block->AGPRFile == AGPRMode::Unified;
  Add(Next.FewerLDSBytes, "byte", " of LDS");
  Add(Next.FewerVGPRs, Report.Kernel.AGPRs ? "register" : "VGPR",
      !Report.Kernel.AGPRs ? ""
      : IsUnified          ? " in VGPRs and AGPRs together"
                           : " in the larger of VGPRs and AGPRs");
  Add(Next.FewerSGPRs, "SGPR", "");
  const bool IsOne =
      Savings.size() == 1 && StringRef(Savings[0]).starts_with("1 ");
  return join(Savings, " and ") + (IsOne ? " fits " : " fit ") +
         nameNthWorkgroup(Next.Workgroups);
}

std::string summarize(const Occupancy &O) {
  return formatv("{0} per {1}, {2} of {3} waves per SIMD, limited by {4}",
                 countOf(O.Workgroups, "workgroup"), getLabel(*O.Block),
                 formatNumber(O.getWavesPerSIMD()), O.Block->WaveSlotsPerSIMD,
                 describeLimiters(O));
}

void addToGroup(std::vector<GPUGroup> &Groups, GPUKind GPU,
                std::string Answer) {
  const auto Same = std::ranges::find(Groups, Answer, &GPUGroup::Answer);
  if (Same == Groups.end())
    Groups.push_back({{GPU}, std::move(Answer)});
  else
    Same->GPUs.set(GPU);
}

std::vector<GPUGroup> groupGPUs(const OccupancyReport &Report) {
  LimitSet Differing;
  for (const Occupancy &O : Report.PerGPU)
    for (Limit L : AllLimits)
      if (O.getLimit(L) != Report.Worst.getLimit(L))
        Differing.set(L);

  std::vector<Occupancy> Sorted = Report.PerGPU;
  std::ranges::stable_sort(Sorted, &Occupancy::isTighterThan);
  std::vector<GPUGroup> Groups;
  for (const Occupancy &O : Sorted) {
    // GPUs that hold as many may still differ in the room that they have left.
    std::string Answer = summarize(O);
    for (Limit L : Differing - O.Limiters)
      Answer += formatv("; {0} would allow {1}", getLabel(L), O.getLimit(L));
    addToGroup(Groups, O.GPU, std::move(Answer));
  }
  return Groups;
}

std::string introduceWorst(ArrayRef<GPUGroup> Groups, GPUKind Worst) {
  if (Groups.size() == 1)
    return formatv("On {0}, for example", getName(Worst));
  const bool IsAlone = any_of(
      Groups, [&](const GPUGroup &G) { return G.GPUs == GPUSet{Worst}; });
  return formatv("On {0}the worst, {1}", IsAlone ? "" : "one of ",
                 getName(Worst));
}

/// Absent if the GPUs of a generic need different values in the register.
static std::optional<unsigned> findEncodedLDSBlocks(GPUKind Target,
                                                    unsigned LDSBytes) {
  const std::optional<unsigned> Blocks = getEncodedLDSBlocks(Target, LDSBytes);
  for (GPUKind Member : getCoveredGPUs(Target))
    if (getEncodedLDSBlocks(Member, LDSBytes) != Blocks)
      return std::nullopt;
  return Blocks;
}

json::Object describeOccupancy(const Occupancy &O, GPUKind Target,
                               unsigned LDSBytes) {
  return json::Object{
      {"gpu", toText(getName(O.GPU))},
      {"workgroups", O.Workgroups},
      {"waves_per_simd", O.getWavesPerSIMD()},
      {"limiters", toNames(O.Limiters)},
      {"lds_allocated_bytes", O.AllocatedLDSBytes},
      {"lds_encoded_blocks", findEncodedLDSBlocks(Target, LDSBytes)},
      {"vgprs_allocated", O.AllocatedVGPRs},
      {"sgprs_allocated", O.AllocatedSGPRs}};
}

json::Value toJSON(const OccupancyReport &Report) {
  const Occupancy &O = Report.Worst;
  const KernelResources &Kernel = Report.Kernel;
  json::Object Limits;
  for (Limit L : AllLimits)
    Limits[StringRef(getName(L))] = O.getLimit(L);

  json::Object Object = describeOccupancy(O, Report.Target, Kernel.LDSBytes);
  Object["target"] = toText(getName(Report.Target));
  Object["per"] = getLabel(*O.Block);
  Object["workgroup_size"] = Kernel.WorkgroupSize;
  Object["wave_size"] = O.Block->WaveSize;
  Object["waves_per_workgroup"] = O.WavesPerWorkgroup;
  Object["max_waves_per_simd"] = O.Block->WaveSlotsPerSIMD;
  Object["limits"] = std::move(Limits);
  Object["reason"] = toTextOrNull(explainFailure(O, Kernel));
  Object["suggested_workgroup_size"] =
      Report.SuggestedWavesPerSIMD > 0
          ? json::Value(Report.SuggestedWorkgroupSize)
          : json::Value(nullptr);
  Object["covered_gpus"] = toArray(Report.PerGPU, [&](const Occupancy &Member) {
    return describeOccupancy(Member, Member.GPU, Kernel.LDSBytes);
  });
  Object["next_step"] = mapOrNull(Report.Next, [&](const NextStep &Next) {
    return json::Object{{"workgroups", Next.Workgroups},
                        {"fewer_lds_bytes", Next.FewerLDSBytes},
                        {"fewer_vgprs", Next.FewerVGPRs},
                        {"fewer_sgprs", Next.FewerSGPRs},
                        {"text", describeNextStep(Report)}};
  });
  return Object;
}

ErrorOr<BudgetReport> reportBudget(GPUKind GPU, const KernelResources &Shape,
                                   const BudgetGoal &Goal) {
  if (Goal.Workgroups.has_value() == Goal.WavesPerSIMD.has_value())
    return Error{"give exactly one goal: workgroups, or waves per SIMD"};
  const Result<unsigned, KernelError> Workgroups =
      Goal.WavesPerSIMD ? countWorkgroupsFor(GPU, Shape, *Goal.WavesPerSIMD)
                        : Goal.Workgroups.value_or(0);
  if (!Workgroups)
    return explain(GPU, Workgroups.error());
  const auto Most = computeBudget(GPU, Shape, *Workgroups);
  if (!Most)
    return explain(GPU, Most.error());

  KernelResources Spender = Shape;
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

json::Value toJSON(const BudgetReport &Report) {
  const Budget &Most = Report.Most;
  auto IfReachable = [&](unsigned Value) {
    return Most.isReachable() ? std::optional(Value) : std::nullopt;
  };
  return json::Object{{"target", toText(getName(Report.Target))},
                      {"workgroups", Most.Workgroups},
                      {"reachable", Most.isReachable()},
                      {"reason", toTextOrNull(Report.Reason)},
                      {"max_lds_bytes", IfReachable(Most.MaxLDSBytes)},
                      {"max_vgprs", IfReachable(Most.MaxVGPRs)},
                      {"max_sgprs", IfReachable(Most.MaxSGPRs)},
                      {"suggested_workgroup_size",
                       IfReachable(Report.Spent.SuggestedWorkgroupSize)}};
}

} // namespace gfxspec
