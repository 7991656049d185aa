// Answers the questions of inspect.

#include "Report/Inspect.h"
#include "Report/Occupancy.h"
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
  if (Object.Form == CodeForm::SPIRV)
    return "it is SPIR-V, which HIP compiles at load, so there are no final "
           "kernels yet";
  if (!Object.Version)
    return "it is bitcode, so there are no final kernels yet";
  if (Object.ID)
    return "";
  const std::string_view Name = dropSettings(Object.TargetName);
  if (any_of(getWithdrawnGPUs(), [&](const auto &W) { return W.Name == Name; }))
    return "it was withdrawn from LLVM, so it has no occupancy here";
  if (Object.TargetName == UnnamedTarget)
    return "it was built for no particular processor, so it has no occupancy";
  return "the database does not have it, so it has no occupancy here";
}

std::string explainNoLaunch(const AnalyzedKernel &K) {
  if (!K.Resident || K.Resident->Workgroups)
    return "";
  return explainFailure(*K.Resident, K.Reserved);
}

std::string describeBlame(const AnalyzedKernel &K) {
  if (!K.Resident)
    return "";
  return (K.IsLimitedByReservation ? "reserved " : "") +
         describeLimiters(*K.Resident);
}

static bool mayHideCode(const Inventory &All) {
  return any_of(All.Skipped, std::mem_fn(&Finding::MayHoldCode));
}

std::optional<bool> InspectReport::getAnswer() const {
  if (RunsOn)
    return RunsOn->Verdict == RunVerdict::Unknown
               ? std::nullopt
               : std::optional(RunsOn->Verdict == RunVerdict::Yes);
  if (!All.Problems.empty() || (!WhyEmpty.empty() && mayHideCode(All)))
    return std::nullopt;
  return WhyEmpty.empty();
}

std::string listTargets(const Inventory &All) {
  SetVector<StringRef> Names;
  for (const CodeObject &Object : All.CodeObjects)
    Names.insert(Object.TargetName);
  return join(Names, ", ");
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
             !Name.equals_insensitive(dropSettings(Own));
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

  KernelFilter IsWanted;
  if (Question.KernelPattern) {
    ErrorOr<KernelFilter> Parsed = parseKernelPattern(*Question.KernelPattern);
    if (!Parsed)
      return Parsed.error();
    IsWanted = std::move(*Parsed);
  }

  InspectReport Report;
  Report.All = Read();
  Report.Launch = Question.Launch;
  if (Device)
    Report.RunsOn = answerRunsOn(Report.All, *Device, IsWanted);
  if (Report.All.CodeObjects.empty())
    Report.WhyEmpty = "no AMD GPU code was found";
  if (Question.TargetName)
    if (auto Fault = filterTarget(
            Report, StringRef(*Question.TargetName).trim(),
            resolveTarget(*Question.TargetName, Question.Topology)))
      return *Fault;
  if (!Report.WhyEmpty.empty() && mayHideCode(Report.All))
    Report.WhyEmpty += ", but some files are in formats that are not read";
  if (IsWanted)
    keepKernels(Report.All, IsWanted);

  Report.Worst = findWorstKernels(Report.All, Question.Top, Question.Launch);
  return Report;
}

} // namespace gfxspec
