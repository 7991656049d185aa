#include "TileText.h"

using namespace llvm;

namespace gfxspec::tool {

void addLaunchRows(Table &Rows, const KernelConfig &Config,
                   const Target &Device,
                   const std::optional<Rounds> &Schedule) {
  Rows.add("Workgroup size",
           formatv("{0} work-items, in wave{1}",
                   joinNumbers(Config.Block.Sizes, " x "), Config.WaveSize));
  Rows.add("Grid", joinNumbers(Config.Grid.Sizes, " x ") + " workgroups");
  Rows.add("Occupancy",
           formatv("{0}, at an estimated {1} VGPRs", summarize(Config.Resident),
                   Config.Resident.UsedVGPRs));
  if (Schedule && Device.ComputeUnits)
    Rows.add("Fill", describeRounds(*Schedule, *Device.ComputeUnits));
}

void printReasons(raw_ostream &OS, const KernelConfig &Config) {
  OS << "\nWhy\n";
  Table Reasons("lw");
  for (const std::string &Reason : Config.Reasons)
    Reasons.add("-", Reason);
  Reasons.print(OS);
}

void printCandidates(raw_ostream &OS, const Table &Rows, size_t Others) {
  OS << "\nCandidates, best first, after the default (*)\n";
  Rows.print(OS);
  OS << '\n';
  if (!Others)
    printSentence(OS, "The default dominates every other configuration");
  printSentence(OS, "The score is " + RankingMethod);
}

} // namespace gfxspec::tool
