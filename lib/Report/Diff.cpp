#include "Report/Diff.h"

#include "llvm/Support/MemoryBuffer.h"

#include <fstream>

using namespace llvm;

namespace gfxspec {

constexpr size_t MaxPipeBytes = 256 << 20;

static ErrorOr<BuildOutput> loadEither(StringRef Bytes, const std::string &Name,
                                       function_ref<Inventory()> Inspect) {
  if (std::optional<ErrorOr<SavedReport>> Saved = readSavedReport(Bytes)) {
    if (!*Saved)
      return Error{
          Name + ": cannot read it as a report of `gfxspec inspect --json`: " +
              Saved->error().Message,
          ErrorKind::CannotRead};
    return BuildOutput(std::move(**Saved));
  }
  Inventory All = Inspect();
  if (!All.Problems.empty())
    return Error{describeFinding(All.Problems.front()), ErrorKind::CannotRead};
  if (All.CodeObjects.empty()) {
    const auto Unread =
        find_if(All.Skipped, std::mem_fn(&Finding::MayHoldCode));
    if (Unread != All.Skipped.end())
      return Error{describeFinding(*Unread), ErrorKind::CannotRead};
    return Error{Name + ": no AMD GPU code was found"};
  }
  return BuildOutput(std::move(All));
}

/// For <(git show main:report.json), which can be read only once.
static ErrorOr<BuildOutput> loadPipe(const std::string &Path) {
  std::ifstream Pipe(Path, std::ios::binary);
  std::string Bytes;
  for (std::array<char, 65536> Chunk;
       Pipe.read(Chunk.data(), Chunk.size()) || Pipe.gcount();) {
    if (Bytes.size() >= MaxPipeBytes)
      return Error{formatv("{0}: the pipe holds more than {1} bytes", Path,
                           MaxPipeBytes),
                   ErrorKind::CannotRead};
    Bytes.append(Chunk.data(), Pipe.gcount());
  }
  return loadBuild(Bytes, Path);
}

ErrorOr<BuildOutput> loadBuild(const std::string &Path) {
  std::error_code Ignored;
  if (std::filesystem::is_fifo(Path, Ignored))
    return loadPipe(Path);
  std::unique_ptr<MemoryBuffer> Buffer;
  if (std::filesystem::is_regular_file(Path, Ignored))
    if (auto Read = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                          /*RequiresNullTerminator=*/false))
      Buffer = std::move(*Read);
  return loadEither(Buffer ? Buffer->getBuffer() : "", Path,
                    [&] { return inspectFiles({Path}); });
}

ErrorOr<BuildOutput> loadBuild(StringRef Bytes, const std::string &Name) {
  return loadEither(Bytes, Name, [&] { return inspectBytes(Bytes, Name); });
}

static std::vector<KernelSummary> takeKernels(BuildOutput B,
                                              const LaunchAssumptions &Launch) {
  if (auto *Saved = std::get_if<SavedReport>(&B))
    return std::move(Saved->Kernels);
  return summarizeKernels(std::get<Inventory>(B), Launch);
}

static std::string explainVerdict(const KernelDiff &Diff, bool FailsOnSpill) {
  std::vector<std::string> Faults;
  auto Add = [&](size_t Count, StringRef What) {
    if (Count)
      Faults.push_back(countOf(Count, "kernel") + " " + What.str());
  };
  Add(Diff.LostOccupancy.size(), "lost occupancy");
  for (const DroppedTarget &Dropped : Diff.DroppedTargets)
    Add(Dropped.Kernels, "lost the code for " + Dropped.TargetName);
  if (FailsOnSpill) {
    Add(Diff.BeganToSpill.size(), "began to spill");
    Add(Diff.SpilledMore.size(), "grew in spills or scratch");
  }
  if (!Diff.Matched)
    Faults.emplace_back("no kernel is in both builds, so nothing was compared");
  Add(Diff.Unjudged, "changed, on a processor whose occupancy is not known");
  return join(Faults, "; ");
}

ErrorOr<DiffReport> diffBuilds(BuildOutput Old, BuildOutput New,
                               const LaunchAssumptions &Launch,
                               bool FailsOnSpill) {
  std::vector<LaunchAssumptions> Stated;
  if (Launch != LaunchAssumptions())
    Stated.push_back(Launch);
  for (const BuildOutput *B : {&Old, &New})
    if (const auto *Saved = std::get_if<SavedReport>(B))
      Stated.push_back(Saved->Launch);
  if (!all_equal(Stated))
    return Error{
        "a saved report assumes another dynamic LDS or workgroup size than "
        "the rest, so their occupancies cannot be compared"};
  const LaunchAssumptions Shared = Stated.empty() ? Launch : Stated.front();
  std::vector<KernelSummary> Before = takeKernels(std::move(Old), Shared);
  std::vector<KernelSummary> After = takeKernels(std::move(New), Shared);
  if (Before.empty() || After.empty())
    return Error{formatv("the {0} build has no final kernels to compare",
                         Before.empty() ? "old" : "new"),
                 ErrorKind::NotEstablished};
  KernelDiff Changes = diffKernels(std::move(Before), std::move(After));
  const DiffVerdict Verdict = Changes.getVerdict(FailsOnSpill);
  std::string Reason = explainVerdict(Changes, FailsOnSpill);
  return DiffReport{std::move(Changes), Verdict, std::move(Reason)};
}

static json::Value describeSummary(const KernelSummary &K) {
  return json::Object{
      {"target", toText(K.TargetName)},
      {"name", toText(K.Name)},
      {"waves_per_simd", K.WavesPerSIMD},
      {"file", toText(K.File)},
      {"spills", K.SpilledVGPRs ? std::optional(K.Spills) : std::nullopt},
      {"vgpr_spills", K.SpilledVGPRs},
      {"sgpr_spills", K.SpilledSGPRs},
      {"scratch_bytes", K.ScratchBytes},
      {"uses_dynamic_stack", K.UsesDynamicStack},
      {"lds_bytes", K.LDSBytes},
      {"vgprs", K.VGPRs},
      {"sgprs", K.SGPRs},
      {"workgroup_size", K.WorkgroupSize}};
}

json::Value toJSON(const DiffReport &Report) {
  const KernelDiff &Diff = Report.Changes;
  auto DescribeChange = [](const KernelChange &Change) {
    return json::Object{{"old", describeSummary(Change.Old)},
                        {"new", describeSummary(Change.New)},
                        {"gpu", mapOrNull(Change.GPU, [](GPUKind GPU) {
                           return toText(getName(GPU));
                         })}};
  };
  return json::Object{
      {"verdict", toText(getName(Report.Verdict))},
      {"reason", toTextOrNull(Report.Reason)},
      {"matched", Diff.Matched},
      {"unjudged", Diff.Unjudged},
      {"lost_occupancy", toArray(Diff.LostOccupancy, DescribeChange)},
      {"gained_occupancy", toArray(Diff.GainedOccupancy, DescribeChange)},
      {"began_to_spill", toArray(Diff.BeganToSpill, DescribeChange)},
      {"stopped_spilling", toArray(Diff.StoppedSpilling, DescribeChange)},
      {"spilled_more", toArray(Diff.SpilledMore, DescribeChange)},
      {"dropped_targets", toArray(Diff.DroppedTargets,
                                  [](const DroppedTarget &Dropped) {
                                    return toText(Dropped.TargetName);
                                  })},
      {"added", toArray(Diff.Added, describeSummary)},
      {"removed", toArray(Diff.Removed, describeSummary)}};
}

} // namespace gfxspec
