#include "Commands.h"
#include "Report/Occupancy.h"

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

namespace {
class BudgetCommand : public TargetCommand {
public:
  BudgetCommand()
      : TargetCommand("budget",
                      "Find the most LDS and registers that reach an occupancy",
                      "budget gfx950 --workgroup-size 128 --workgroups 12") {
    add("--workgroup-size", "N",
        "Work-items of a workgroup, as in 256 or 16x16", Shape.WorkgroupSize,
        parseWorkgroupSize)
        .require();
    add("--workgroups", "N", "The goal, in workgroups per CU or WGP",
        Goal.Workgroups, parseCount);
    add("--waves-per-simd", "N", "The goal, in waves per SIMD",
        Goal.WavesPerSIMD, parseFraction);
    addModeOptions(Shape);
  }

  Status run() override {
    const BudgetReport Report = orFail(reportBudget(getGPU(), Shape, Goal));
    show(Report, printBudget);
    return answer(Report.Most.isReachable());
  }

private:
  KernelResources Shape;
  BudgetGoal Goal;
};
} // namespace

std::unique_ptr<Command> createBudget() {
  return std::make_unique<BudgetCommand>();
}

} // namespace gfxspec::tool
