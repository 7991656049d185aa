#include "Commands.h"
#include "InspectSummary.h"
#include "llvm/Support/Path.h"
#include <chrono>

using namespace llvm;

namespace gfxspec::tool {

/// Shows progress on a terminal, once the work has proved long.
static Inventory readWithProgress(const std::vector<std::string> &Paths,
                                  unsigned Threads) {
  using Clock = std::chrono::steady_clock;
  Clock::time_point NextUpdate = Clock::now() + std::chrono::milliseconds(300);
  bool IsShown = false;
  InspectOptions Options = {Threads, nullptr};
  if (errs().is_displayed())
    Options.OnProgress = [&](uint64_t BytesDone, uint64_t BytesInAll) {
      if (Clock::now() < NextUpdate)
        return;
      NextUpdate = Clock::now() + std::chrono::milliseconds(100);
      IsShown = true;
      errs() << formatv("\rReading: {0} of {1} MiB", BytesDone >> 20,
                        BytesInAll >> 20);
    };
  Inventory All = inspectFiles(Paths, Options);
  if (IsShown)
    errs() << "\r\033[K";
  return All;
}

static void printFindings(const InspectReport &Report) {
  constexpr size_t MaxShown = 20;
  const Inventory &All = Report.All;
  for (const Finding &Problem : ArrayRef(All.Problems).take_front(MaxShown))
    printError(describeFinding(Problem));
  if (All.Problems.size() > MaxShown)
    printError(formatv("and {0} more; --json lists them all",
                       All.Problems.size() - MaxShown)
                   .str());
  const size_t Unread =
      count_if(All.Skipped, std::mem_fn(&Finding::MayHoldCode));
  if (All.Skipped.size() == 1)
    printNote("skipped " + describeFinding(All.Skipped.front()));
  else if (Unread)
    printNote(formatv("skipped {0} files, {1} of them in formats that may hold "
                      "GPU code but are not read; --json lists them",
                      All.Skipped.size(), Unread)
                  .str());
  else if (!All.Skipped.empty())
    printNote(formatv("skipped {0} files that show no GPU code or were already "
                      "read; --json lists them",
                      All.Skipped.size())
                  .str());
  if (!Report.WhyEmpty.empty() && All.Problems.empty() && !Report.RunsOn)
    printNote(Report.WhyEmpty);
}

namespace {
class InspectCommand : public Command {
public:
  InspectCommand()
      : Command("inspect",
                "List the kernels in real binaries, with their occupancy",
                "inspect librocrand.so.1 --target gfx90a --top 5") {
    addList("FILE", "", "Code objects, bundles, libraries, archives or folders",
            Paths)
        .require();
    addText("--target", "TARGET", "Only the code for this GPU",
            Question.TargetName);
    addText("--kernel", "REGEX",
            "Only kernels whose stored or demangled name matches",
            Question.KernelPattern);
    add("--top", "N", "How many of the worst kernels to list (10)",
        Question.Top, parseCount);
    addText("--runs-on", "TARGET",
            "Say whether all of the code runs on this GPU", Question.RunsOn);
    addLaunchAssumptions(Question.Launch);
    addFlag("--csv", "Print every kernel as CSV", WantsCSV);
    addText("--html", "OUT", "Also write every kernel as one searchable page",
            PagePath);
    add("--threads", "N", "How many threads read (one per core, up to 8)",
        Threads, parsePositiveCount);
  }

  Status run() override {
    if (WantsCSV && WantsJSON)
      fail({"give --csv or --json, but not both"});
    Question.Topology = TopologyFolder;
    const InspectReport Report = orFail(reportInventory(
        Question, [&] { return readWithProgress(Paths, Threads); }));
    // With nothing to show, an earlier page is worth more than an empty one.
    if (PagePath && !Report.All.CodeObjects.empty())
      savePage(*PagePath, [&](raw_ostream &OS) {
        writeInspectPage(OS, Report, getTitle());
      });

    if (WantsJSON)
      writeInspectJSON(outs(), Report);
    else if (WantsCSV)
      writeInspectCSV(outs(), Report);
    else if (Report.RunsOn)
      printRunsOn(outs(), *Report.RunsOn);
    else
      printInspectSummary(outs(), Report);
    printFindings(Report);
    if (Question.KernelPattern && !Report.RunsOn &&
        all_of(Report.All.CodeObjects,
               [](const CodeObject &Object) { return Object.Kernels.empty(); }))
      printNote("no kernel that is listed matches '" + *Question.KernelPattern +
                "'");

    const std::optional<bool> Answer = Report.getAnswer();
    return Answer ? answer(*Answer) : BadInput;
  }

private:
  /// A page gets passed around, so it leaves out the folders.
  std::string getTitle() const {
    const StringRef First =
        sys::path::filename(StringRef(Paths.front()).rtrim('/'));
    return formatv(
        "Kernels in {0}{1}", First,
        Paths.size() > 1 ? " and " + countOf(Paths.size() - 1, "other") : "");
  }

  std::vector<std::string> Paths;
  InspectQuestion Question;
  bool WantsCSV = false;
  std::optional<std::string> PagePath;
  unsigned Threads = 0;
};
} // namespace

std::unique_ptr<Command> createInspect() {
  return std::make_unique<InspectCommand>();
}

} // namespace gfxspec::tool
