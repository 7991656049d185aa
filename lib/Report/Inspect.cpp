// Answers the questions of inspect.

#include "Report/Inspect.h"
#include "gfxspec/Host.h"
#include "gfxspec/Lookup/Explain.h"
#include "llvm/ADT/SetVector.h"

using namespace llvm;

namespace gfxspec {

std::string describeFinding(const Finding &F) {
  if (!F.Where.Offset)
    return F.Where.File + ": " + F.Message;
  return formatv("{0}, at offset {1} ({1:x}): {2}", F.Where.File,
                 F.Where.Offset, F.Message);
}

std::string describeAssumptions(const LaunchAssumptions &Launch) {
  return formatv(
      "Occupancy assumes each kernel's required workgroup size, or else "
      "{0}its maximum, and {1} dynamic LDS, which no file records.",
      Launch.WorkgroupSize ? utostr(*Launch.WorkgroupSize) + " up to " : "",
      Launch.DynamicLDSBytes ? utostr(Launch.DynamicLDSBytes) + " bytes of"
                             : "no");
}

std::string getCaveat(const CodeObject &Object) {
  if (!Object.Version)
    return "it is bitcode or SPIR-V, so there are no final kernels yet";
  if (Object.ID)
    return "";
  const StringRef Name = StringRef(Object.TargetName).split(':').first;
  if (any_of(getWithdrawnGPUs(),
             [&](const auto &W) { return StringRef(W.Name) == Name; }))
    return "it was withdrawn from LLVM, so it has no occupancy here";
  return "it is newer than the database, so it has no occupancy here";
}

static std::string listTargets(const Inventory &All) {
  SetVector<StringRef> Names;
  for (const CodeObject &Object : All.CodeObjects)
    Names.insert(Object.TargetName);
  return join(Names, ", ");
}

static std::string explainNoCode(const Inventory &All, const TargetID &Device) {
  if (All.CodeObjects.empty())
    return "there is no AMD GPU code at all";
  for (const CodeObject &Object : All.CodeObjects) {
    if (!Object.ID || !checkCompatibility(*Object.ID, Device).Unserved.empty())
      continue;
    if (checkCompatibility(*Object.ID, Device).Conflict)
      return formatv("there is code for {0}, but {1}", Object.TargetName,
                     explainCompatibility(*Object.ID, Device));
    return formatv("there is code for {0}, but {1}", Object.TargetName,
                   Object.Version ? "generic code needs code object version " +
                                        utostr(MinGenericCodeObjectVersion)
                                  : getCaveat(Object));
  }
  return formatv("there is code for {0}, and none of it runs on {1}",
                 listTargets(All), getName(Device.GPU));
}

/// The device as it may turn out to be, with each setting that is open made on
/// and off.
static std::vector<TargetID> settleSettings(const TargetID &Device) {
  std::vector<TargetID> Settled = {Device};
  for (const Switch &S : Switches) {
    if (Device.*S.Field != Setting::Any || !hasFeature(Device.GPU, S.EnabledBy))
      continue;
    for (size_t I = 0, Count = Settled.size(); I < Count; ++I) {
      Settled.push_back(Settled[I]);
      Settled[I].*S.Field = Setting::Off;
      Settled.back().*S.Field = Setting::On;
    }
  }
  return Settled;
}

RunsOnAnswer answerRunsOn(const Inventory &All, const TargetID &Device) {
  RunsOnAnswer Answer = {Device, true, "", "", {}};
  SetVector<const CodeObject *> Picks;
  std::vector<std::string> Reasons;
  for (GPUKind GPU : getGPUs(Device.GPU)) {
    const TargetID Member = {GPU, Device.SRAMECC, Device.XNACK};
    const Selection Chosen = selectCode(All, Member);
    if (Chosen.Picks.empty()) {
      Answer.Runs = false;
      Answer.Reason = explainNoCode(All, Member);
      for (const CodeObject &Object : All.CodeObjects)
        if (Answer.Override.empty() && Object.ID && Object.Version)
          Answer.Override = suggestOverride(*Object.ID, Device);
      return Answer;
    }
    bool RunsEitherWay = true;
    for (const TargetID &Settled : settleSettings(Member)) {
      const Selection Exact = selectCode(All, Settled);
      RunsEitherWay &= !Exact.Picks.empty();
      Picks.insert_range(Exact.Picks);
    }
    const TargetID Code = Chosen.Picks.front()->ID.value_or(Member);
    Reasons.push_back(
        RunsEitherWay && checkCompatibility(Code, Member).Needs != TargetID{GPU}
            ? formatv(
                  "there is code for {0} under each setting that it may have",
                  getName(GPU))
                  .str()
            : explainCompatibility(Code, Member));
    if (Chosen.Picks.size() < Chosen.Bundles)
      Reasons.back() += formatv(", but only {0} of {1} bundles have such code",
                                Chosen.Picks.size(), Chosen.Bundles);
  }
  Answer.Reason = join(Reasons, "; ");
  Answer.Picks.assign(Picks.begin(), Picks.end());
  sort(Answer.Picks); // Into file order.
  return Answer;
}

/// A withdrawn or newer target can be named only as the file names it.
static std::optional<Error> filterTarget(InspectReport &Report, StringRef Name,
                                         const ErrorOr<Target> &Wanted) {
  std::vector<CodeObject> &Objects = Report.All.CodeObjects;
  const std::string Shipped = listTargets(Report.All);
  if (Wanted)
    keepTarget(Report.All, Wanted->ID);
  else
    std::erase_if(Objects, [&](const CodeObject &Object) {
      const StringRef Own = Object.TargetName;
      return !Name.equals_insensitive(Own) &&
             !Name.equals_insensitive(Own.split(':').first);
    });
  if (Objects.empty() && !Wanted)
    return Wanted.error();
  if (Objects.empty() && !Shipped.empty())
    Report.WhyEmpty = formatv("there is no code for {0}, only for {1}",
                              toString(Wanted->ID), Shipped);
  return std::nullopt;
}

ErrorOr<InspectReport> reportInventory(const InspectQuestion &Question,
                                       function_ref<Inventory()> Read) {
  if (Question.Launch.WorkgroupSize == 0U)
    return Error{std::string(describe(KernelError::EmptyWorkgroup))};
  std::optional<TargetID> Device;
  if (Question.RunsOn) {
    const ErrorOr<Target> Named =
        resolveTarget(*Question.RunsOn, Question.Topology);
    if (!Named)
      return Named.error();
    if (isPseudoTarget(Named->ID.GPU))
      return Error{explainCompatibility(Named->ID, Named->ID)};
    Device = Named->ID;
  }

  InspectReport Report;
  Report.All = Read();
  Report.Launch = Question.Launch;
  if (Report.All.CodeObjects.empty())
    Report.WhyEmpty = "no AMD GPU code was found";
  if (Question.TargetName)
    if (auto Fault = filterTarget(
            Report, StringRef(*Question.TargetName).trim(),
            resolveTarget(*Question.TargetName, Question.Topology)))
      return *Fault;
  if (Question.KernelPattern)
    if (auto Fault = keepKernels(Report.All, *Question.KernelPattern))
      return *Fault;

  Report.Worst = findWorstKernels(Report.All, Question.Top, Question.Launch);
  if (Device)
    Report.RunsOn = answerRunsOn(Report.All, *Device);
  return Report;
}

} // namespace gfxspec
