#include "Commands.h"
#include "Report/Targets.h"

using namespace llvm;

namespace gfxspec::tool {

static void printTopology(raw_ostream &OS, const Topology &Found) {
  if (Found.GPUs.empty()) {
    OS << makePrintable(Found.explainAbsence()) << '\n';
    return;
  }
  Table Rows("rlrl");
  Rows.add("Node", "GPU", "CUs", "Family");
  for (const HostGPU &Device : Found.GPUs)
    Rows.add(Device.Node, Device.Name, orDash(Device.ComputeUnits),
             Device.GPU
                 ? joinNames(getArchitectures(*Device.GPU), "/")
                 : formatv("unknown to the database (gfx_target_version {0})",
                           Device.DriverVersion)
                       .str());
  Rows.print(OS);
}

namespace {
class DetectCommand : public Command {
public:
  DetectCommand()
      : Command("detect", "List this machine's AMD GPUs, with no need of ROCm",
                "detect --json") {}

  Status run() override {
    const Topology Found = orFail(detectGPUs(TopologyFolder));
    show(Found, printTopology);
    for (const SkippedNode &Node : Found.Skipped)
      printNote(describeSkipped(Node));
    if (WantsJSON && Found.GPUs.empty())
      printNote(Found.explainAbsence());
    return answer(!Found.GPUs.empty());
  }
};
} // namespace

std::unique_ptr<Command> createDetect() {
  return std::make_unique<DetectCommand>();
}

} // namespace gfxspec::tool
