#include "InspectSummary.h"
#include "Output.h"
#include "gfxspec/Lookup/Explain.h"
#include "llvm/ADT/MapVector.h"

using namespace llvm;

namespace gfxspec::tool {

/// Of the lists that could otherwise fill many screens.
constexpr size_t MaxRowsShown = 5;

namespace {
struct Tally {
  const CodeObject *First = nullptr;
  size_t CodeObjects = 0;
  size_t Kernels = 0;
  size_t Full = 0; ///< Kernels that take every wave slot.
  /// The other kernels that each limit binds.
  std::array<size_t, NumLimits> Limited = {};
  std::vector<const KernelInfo *> Spilling;
};
} // namespace

static MapVector<StringRef, Tally> tallyByTarget(const InspectReport &Report) {
  MapVector<StringRef, Tally> Tallies;
  for (const CodeObject &Object : Report.All.CodeObjects) {
    Tally &T =
        Tallies.try_emplace(Object.TargetName, Tally{&Object}).first->second;
    ++T.CodeObjects;
    T.Kernels += Object.Kernels.size();
    for (const KernelInfo &Info : Object.Kernels) {
      if (Info.spills())
        T.Spilling.push_back(&Info);
      const std::optional<Occupancy> O =
          analyzeKernel(Object, Info, Report.Launch).Resident;
      if (O && O->getWavesPerSIMD() == O->Block->WaveSlotsPerSIMD)
        ++T.Full;
      else if (O)
        for (Limit L : O->Limiters)
          ++T.Limited[static_cast<unsigned>(L)];
    }
  }
  return Tallies;
}

static void printTargets(raw_ostream &OS,
                         const MapVector<StringRef, Tally> &Tallies) {
  size_t Kernels = 0;
  size_t CodeObjects = 0;
  Table Rows("lrrrrrrrrr");
  Rows.add("", "Code", "", "Full", "By", "By", "By", "By", "By");
  Rows.add("Target", "objects", "Kernels", "waves", "LDS", "VGPRs", "SGPRs",
           "slots", "barriers", "Spill");
  for (const auto &[Name, T] : Tallies) {
    Kernels += T.Kernels;
    CodeObjects += T.CodeObjects;
    std::vector<std::string> Cells = {Name.str(), utostr(T.CodeObjects),
                                      utostr(T.Kernels)};
    const bool HasOccupancy = T.First->ID && T.Kernels;
    Cells.push_back(HasOccupancy ? utostr(T.Full) : "-");
    for (size_t Count : T.Limited)
      Cells.push_back(HasOccupancy ? utostr(Count) : "-");
    Cells.push_back(utostr(T.Spilling.size()));
    Rows.addCells(std::move(Cells));
  }
  OS << formatv("{0} in {1}, for {2}, and what limits them\n\n",
                countOf(Kernels, "kernel"), countOf(CodeObjects, "code object"),
                countOf(Tallies.size(), "target"));
  Rows.print(OS);
  for (const auto &[Name, T] : Tallies)
    if (const std::string Caveat = getCaveat(*T.First); !Caveat.empty())
      printSentence(OS, Name + ": " + Caveat);
}

static void printWorst(raw_ostream &OS, ArrayRef<AnalyzedKernel> Worst) {
  if (Worst.empty())
    return;
  OS << "\nFewest waves per SIMD\n";
  Table Rows("rllrrrrl");
  Rows.add("Waves", "Limit", "Target", "Size", "LDS", "VGPRs", "SGPRs",
           "Kernel");
  for (const AnalyzedKernel &K : Worst)
    if (K.Resident)
      Rows.add(
          formatNumber(K.Resident->getWavesPerSIMD()),
          describeLimiters(*K.Resident), K.Object->TargetName,
          formatv("{0} {1}", K.WorkgroupSize, getName(K.SizeFrom).substr(0, 3)),
          K.Info->LDSBytes, K.Info->VGPRs, K.Info->SGPRs,
          abbreviateKernelName(K.Info->Name));
  Rows.print(OS);
}

static void printSpilling(raw_ostream &OS,
                          const MapVector<StringRef, Tally> &Tallies) {
  std::vector<std::pair<StringRef, const KernelInfo *>> Spilling;
  for (const auto &[Name, T] : Tallies)
    for (const KernelInfo *Info : T.Spilling)
      Spilling.emplace_back(Name, Info);
  if (Spilling.empty())
    return;
  // A spilled VGPR goes to memory, and a spilled SGPR only to a VGPR's lane.
  std::ranges::stable_sort(Spilling, std::greater(), [](const auto &Entry) {
    return std::pair(Entry.second->SpilledVGPRs, Entry.second->SpilledSGPRs);
  });

  OS << "\nMost spilled registers, of " << countOf(Spilling.size(), "kernel")
     << (Spilling.size() == 1 ? " that spills\n" : " that spill\n");
  Table Rows("rrrll");
  Rows.add("VGPRs", "SGPRs", "Scratch", "Target", "Kernel");
  for (const auto &[Name, Info] : ArrayRef(Spilling).take_front(MaxRowsShown))
    Rows.add(Info->SpilledVGPRs, Info->SpilledSGPRs, Info->ScratchBytes, Name,
             abbreviateKernelName(Info->Name));
  Rows.print(OS);
}

void printInspectSummary(raw_ostream &OS, const InspectReport &Report) {
  if (Report.All.CodeObjects.empty())
    return;
  const MapVector<StringRef, Tally> Tallies = tallyByTarget(Report);
  printTargets(OS, Tallies);
  printWorst(OS, Report.Worst);
  printSpilling(OS, Tallies);
  if (!Report.Worst.empty())
    printParagraph(OS << '\n',
                   describeAssumptions(Report.Launch) +
                       " Set them with --workgroup-size and --lds.");
}

void printRunsOn(raw_ostream &OS, const RunsOnAnswer &Answer) {
  printSentence(OS, (Answer.Runs ? "Yes: " : "No: ") + Answer.Reason);
  if (!Answer.Override.empty())
    printSentence(OS, Answer.Override);
  if (!Answer.Runs)
    return;
  OS << formatv("\nOn {0}, a runtime would pick from {1}\n",
                toString(Answer.Device),
                countOf(Answer.Picks.size(), "code object"));
  Table Rows("lrrl");
  Rows.add("Target", "Kernels", "Offset", "File");
  for (const Pick &P : ArrayRef(Answer.Picks).take_front(MaxRowsShown))
    Rows.add(P.TargetName, P.Kernels, P.Where.Offset, P.Where.File);
  Rows.print(OS);
  if (Answer.Picks.size() > MaxRowsShown)
    OS << "  and " << Answer.Picks.size() - MaxRowsShown
       << " more; --json lists them all\n";
}

} // namespace gfxspec::tool
