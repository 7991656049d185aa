#include "Commands.h"
#include "Printers.h"

using namespace llvm;

namespace gfxspec::tool {

static void printSuggestion(raw_ostream &OS, const OccupancyReport &Report) {
  if (Report.Worst.Workgroups)
    OS << "Suggested workgroup size: " << Report.Kernel.WorkgroupSize << "\n\n";
  else
    OS << "No workgroup size can launch. With a single wave:\n\n";
  printOccupancy(OS, Report);
}

namespace {
class SuggestCommand : public TargetCommand {
public:
  SuggestCommand()
      : TargetCommand(
            "suggest",
            "Find the workgroup size that keeps the most waves resident",
            "suggest gfx942 --vgprs 72 --lds 8K --lds-per-lane 16") {
    addResourceOptions(Kernel);
    add("--lds-per-lane", "BYTES", "LDS that each work-item adds",
        LDSBytesPerLane, parseBytes);
  }

  Status run() override {
    const OccupancyReport Report =
        orFail(reportSuggestion(getGPU(), Kernel, LDSBytesPerLane));
    show(Report, printSuggestion);
    return answer(Report.Worst.Workgroups > 0);
  }

private:
  KernelResources Kernel;
  unsigned LDSBytesPerLane = 0;
};
} // namespace

std::unique_ptr<Command> createSuggest() {
  return std::make_unique<SuggestCommand>();
}

} // namespace gfxspec::tool
