#include "Charts.h"
#include "Printers.h"
#include "View.h"

using namespace llvm;

namespace gfxspec::tool {

static std::string summarizeConflicts(const BankConflicts &Count) {
  return formatv(
      "{0} + {1} extra cycles, {2}", Count.BaseCycles, Count.ExtraCycles,
      Count.ExtraCycles
          ? formatv("{0}-way conflict at worst", Count.WorstWay).str()
          : "no conflicts");
}

static void printBanks(raw_ostream &OS, const BanksReport &Report) {
  const LaneGroups &Groups = *Report.Worst.Groups;
  printSentence(OS, formatv("{0} on {1}, wave{2}: {3}",
                            getName(Report.Worst.Instruction),
                            getName(Report.Target), Groups.WaveSize,
                            summarizeConflicts(Report.Worst)));
  std::vector<GPUGroup> Members;
  for (const BankConflicts &Member : Report.PerGPU)
    addToGroup(Members, Member.GPU,
               formatv("{0} (evidence: {1})", summarizeConflicts(Member),
                       getName(Member.getEvidence())));
  printGPUGroups(OS, Members, Report.Worst.GPU);
  drawBanks(OS, Report.Worst, Report.getLaneAddresses());
  if (Report.Worst.isBorrowed())
    return printSentence(OS, formatv("Simulated. Evidence for the lane groups: "
                                     "assumed, from those of {0} ({1})",
                                     getName(Groups.Instruction),
                                     getName(Groups.Strength)));
  printSentence(OS, formatv("Simulated. Evidence for the lane groups: {0}{1}",
                            getName(Groups.Strength),
                            Groups.Sources.empty()
                                ? ""
                                : formatv(" ({0})", Groups.Sources).str()));
}

static const RegisterView RegisterBanks(
    {"banks", Topic::LDS,
     "banks gfx950 --op ds_read_b128 --address '128*(lane%16)+16*(lane/16)'"},
    printBanks);

} // namespace gfxspec::tool
