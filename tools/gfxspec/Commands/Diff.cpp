#include "Files/Diff.h"
#include "View.h"

using namespace llvm;

namespace gfxspec::tool {

/// As in "64 -> 72", or "64" if it is the same.
static std::string showChange(const std::string &Old, const std::string &New) {
  return Old == New ? New : Old + " -> " + New;
}

namespace {
/// The columns of one kind of table.
struct KernelColumns {
  std::vector<std::string> Titles;
  std::vector<std::string> (*GetFigures)(const KernelSummary &);
};
} // namespace

static std::vector<std::string> getOccupancyFigures(const KernelSummary &K) {
  return {K.WavesPerSIMD ? formatNumber(*K.WavesPerSIMD) : "-",
          utostr(K.LDSBytes), utostr(K.VGPRs), utostr(K.SGPRs),
          utostr(K.WorkgroupSize)};
}

static std::vector<std::string> getSpillFigures(const KernelSummary &K) {
  return {orDash(K.SpilledVGPRs), orDash(K.SpilledSGPRs),
          (K.UsesDynamicStack == true ? ">=" : "") + orDash(K.ScratchBytes)};
}

static std::vector<std::string> getCells(const KernelSummary &K,
                                         const KernelColumns &Columns) {
  std::vector<std::string> Cells = {K.TargetName};
  append_range(Cells, Columns.GetFigures(K));
  Cells.push_back(abbreviateKernelName(K.Name));
  return Cells;
}

static std::vector<std::string> getCells(const KernelChange &Change,
                                         const KernelColumns &Columns) {
  std::vector<std::string> Cells = getCells(Change.Old, Columns);
  transform(zip(Cells, getCells(Change.New, Columns)), Cells.begin(),
            [](const auto &Both) { return std::apply(showChange, Both); });
  if (Change.GPU && Change.Old.TargetName == Change.New.TargetName)
    Cells.front() += formatv(" on {0}", getName(*Change.GPU));
  return Cells;
}

static StringRef getFile(const KernelSummary &K) { return K.File; }
static StringRef getFile(const KernelChange &Change) { return Change.New.File; }

template <typename T>
static void printKernels(raw_ostream &OS, StringRef Title,
                         const std::vector<T> &Kernels,
                         const KernelColumns &Columns, unsigned Top) {
  if (Kernels.empty())
    return;
  OS << '\n' << Title << ": " << countOf(Kernels.size(), "kernel") << '\n';
  Table Rows("l" + std::string(Columns.Titles.size(), 'r') + "ll");
  std::vector<std::string> Titles = {"Target"};
  append_range(Titles, Columns.Titles);
  Titles.insert(Titles.end(), {"Kernel", "File"});
  Rows.addCells(std::move(Titles));
  for (const T &Kernel : ArrayRef(Kernels).take_front(Top)) {
    std::vector<std::string> Cells = getCells(Kernel, Columns);
    Cells.push_back(getFile(Kernel).str());
    Rows.addCells(std::move(Cells));
  }
  Rows.print(OS);
  if (Kernels.size() > Top)
    OS << "  and " << Kernels.size() - Top
       << " more; --top or --json lists them\n";
}

static void printDiff(raw_ostream &OS, const DiffReport &Report, unsigned Top) {
  const KernelDiff &Diff = Report.Changes;
  printSentence(
      OS, formatv("Of {0} in both, {1} lost occupancy and {2} began to spill; "
                  "{3} came and {4} went",
                  countOf(Diff.Matched, "kernel"), Diff.LostOccupancy.size(),
                  Diff.BeganToSpill.size(), Diff.Added.size(),
                  Diff.Removed.size()));
  const KernelColumns Resident = {
      {"Waves per SIMD", "LDS", "VGPRs", "SGPRs", "Size"}, getOccupancyFigures};
  const KernelColumns Spills = {
      {"Spilled VGPRs", "Spilled SGPRs", "Scratch bytes"}, getSpillFigures};
  printKernels(OS, "Lost occupancy", Diff.LostOccupancy, Resident, Top);
  printKernels(OS, "Began to spill", Diff.BeganToSpill, Spills, Top);
  printKernels(OS, "More spills or scratch", Diff.SpilledMore, Spills, Top);
  printKernels(OS, "Gained occupancy", Diff.GainedOccupancy, Resident, Top);
  printKernels(OS, "Stopped spilling", Diff.StoppedSpilling, Spills, Top);
  printKernels(OS, "Came", Diff.Added, Resident, Top);
  printKernels(OS, "Went", Diff.Removed, Resident, Top);
  if (Report.Verdict != DiffVerdict::Pass)
    printSentence(
        OS << '\n',
        (Report.Verdict == DiffVerdict::Fail ? "Fail: " : "Unknown: ") +
            Report.Reason);
}

namespace {
struct DiffView : View {
  unsigned Top = 20;

  void declare(OptionList &Options) override {
    Options.add("top", Top, AsCount,
                "How many kernels of each kind to list (20)");
  }
  void print(raw_ostream &OS, const Answer &Result) const override {
    printDiff(OS, Result.get<DiffReport>(), Top);
  }
  Outcome conclude(const Answer &Result, bool) const override {
    const DiffVerdict Verdict = Result.get<DiffReport>().Verdict;
    if (Verdict == DiffVerdict::Unknown)
      return Outcome::CannotTell;
    return Verdict == DiffVerdict::Pass ? Outcome::Yes : Outcome::No;
  }
};
} // namespace

static const RegisterView RegisterDiff({"diff", Topic::Binaries,
                                        "diff before.json librocrand.so.1"},
                                       std::in_place_type<DiffView>);

} // namespace gfxspec::tool
