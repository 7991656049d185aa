#include "Kernels/Budget.h"
#include "Kernels/OccupancyText.h"
#include "View.h"

using namespace llvm;

namespace gfxspec::tool {

static void printBudget(raw_ostream &OS, const BudgetReport &Report) {
  const Budget &Most = Report.Most;
  const ComputeBlock &Block = *Most.Best.Block;
  const std::string Goal =
      formatv("{0} of {1} per {2}", countOf(Most.Workgroups, "workgroup"),
              Report.Spent.Kernel.WorkgroupSize, getLabel(Block));
  if (!Most.isReachable()) {
    printSentence(OS, formatv("{0} cannot hold {1}: {2}",
                              getName(Report.Target), Goal, Report.Reason));
    return;
  }
  OS << formatv("{0} holds {1} if a kernel uses at most\n\n",
                getName(Report.Target), Goal);
  Table Rows("rl");
  Rows.add(Most.MaxLDSBytes, "bytes of LDS");
  Rows.add(Most.MaxVGPRs,
           Block.AGPRFile == AGPRMode::Unified    ? "VGPRs and AGPRs together"
           : Block.AGPRFile == AGPRMode::Separate ? "VGPRs, and as many AGPRs"
                                                  : "VGPRs");
  Rows.add(Most.MaxSGPRs, "SGPRs, with VCC, flat scratch and XNACK");
  Rows.print(OS);
  printSentence(OS << '\n',
                formatv("That is {0}. With those resources, the suggested "
                        "workgroup size is {1}, at {2}",
                        formatWaves(Report.Spent.Worst.getWavesPerSIMD()),
                        Report.Spent.SuggestedWorkgroupSize,
                        formatNumber(Report.Spent.SuggestedWavesPerSIMD)));
}

static const RegisterView
    RegisterBudget({"budget", Topic::Kernels,
                    "budget gfx950 --workgroup-size 128 --workgroups 12"},
                   printBudget);

} // namespace gfxspec::tool
