#include "Report/Diff.h"
#include "Commands.h"

using namespace llvm;

namespace gfxspec::tool {

/// As in "64 -> 72", or "64" if it is the same.
static std::string showChange(const std::string &Old, const std::string &New) {
  return Old == New ? New : Old + " -> " + New;
}

static std::vector<std::string> getCells(const KernelSummary &K) {
  return {K.TargetName,
          K.WavesPerSIMD ? formatNumber(*K.WavesPerSIMD) : "-",
          utostr(K.LDSBytes),
          utostr(K.VGPRs),
          utostr(K.SGPRs),
          utostr(K.WorkgroupSize),
          abbreviateKernelName(K.Name)};
}

static std::vector<std::string> getCells(const KernelChange &Change) {
  std::vector<std::string> Cells = getCells(Change.Old);
  transform(zip(Cells, getCells(Change.New)), Cells.begin(),
            [](const auto &Both) { return std::apply(showChange, Both); });
  return Cells;
}

template <typename T>
static void printKernels(raw_ostream &OS, StringRef Title,
                         const std::vector<T> &Kernels, unsigned Top) {
  if (Kernels.empty())
    return;
  OS << '\n' << Title << ": " << countOf(Kernels.size(), "kernel") << '\n';
  Table Rows("lrrrrrl");
  Rows.add("Target", "Waves per SIMD", "LDS", "VGPRs", "SGPRs", "Size",
           "Kernel");
  for (const T &Kernel : ArrayRef(Kernels).take_front(Top))
    Rows.addCells(getCells(Kernel));
  Rows.print(OS);
  if (Kernels.size() > Top)
    OS << "  and " << Kernels.size() - Top
       << " more; --top or --json lists them\n";
}

static void printDiff(raw_ostream &OS, const KernelDiff &Diff, unsigned Top) {
  printSentence(
      OS, formatv("Of {0} in both, {1} lost occupancy and {2} began to spill; "
                  "{3} came and {4} went",
                  countOf(Diff.Matched, "kernel"), Diff.LostOccupancy.size(),
                  Diff.BeganToSpill.size(), Diff.Added.size(),
                  Diff.Removed.size()));
  if (Diff.Unjudged)
    printSentence(OS, formatv("The occupancy of {0} could not be compared, for "
                              "want of a known processor",
                              Diff.Unjudged));
  printKernels(OS, "Lost occupancy", Diff.LostOccupancy, Top);
  printKernels(OS, "Began to spill", Diff.BeganToSpill, Top);
  printKernels(OS, "Gained occupancy", Diff.GainedOccupancy, Top);
  printKernels(OS, "Stopped spilling", Diff.StoppedSpilling, Top);
  printKernels(OS, "Came", Diff.Added, Top);
  printKernels(OS, "Went", Diff.Removed, Top);
}

namespace {
class DiffCommand : public Command {
public:
  DiffCommand()
      : Command("diff",
                "Find the kernels that lost occupancy between two builds",
                "diff before.json librocrand.so.1") {
    addText("OLD", "", "A binary, a folder, or a report of `inspect --json`",
            Old)
        .require();
    addText("NEW", "", "The same, for the new build", New).require();
    add("--top", "N", "How many kernels of each kind to list (20)", Top,
        parseCount);
    addLaunchAssumptions(Launch);
    addFlag("--fail-on-spill", "Also exit with 1 if a kernel began to spill",
            FailsOnSpill);
  }

  Status run() override {
    BuildOutput Before = orFail(loadBuild(Old));
    const KernelDiff Diff =
        orFail(diffBuilds(std::move(Before), orFail(loadBuild(New)), Launch));
    show(Diff,
         [&](raw_ostream &OS, const KernelDiff &D) { printDiff(OS, D, Top); });
    return answer(Diff.LostOccupancy.empty() &&
                  (!FailsOnSpill || Diff.BeganToSpill.empty()));
  }

private:
  std::string Old;
  std::string New;
  LaunchAssumptions Launch;
  unsigned Top = 20;
  bool FailsOnSpill = false;
};
} // namespace

std::unique_ptr<Command> createDiff() {
  return std::make_unique<DiffCommand>();
}

} // namespace gfxspec::tool
