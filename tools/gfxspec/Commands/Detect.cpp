#include "Files/Detect.h"
#include "View.h"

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
struct DetectView : View {
  void print(raw_ostream &OS, const Answer &Result) const override {
    printTopology(OS, Result.get<DetectedGPUs>());
  }
  Outcome conclude(const Answer &Result, bool IsText) const override {
    const Topology &Found = Result.get<DetectedGPUs>();
    if (Found.GPUs.empty() && !IsText)
      printNote(Found.explainAbsence());
    if (!Found.GPUs.empty())
      return Outcome::Yes;
    // A node that could not be read may be a GPU.
    return Found.Skipped.empty() ? Outcome::No : Outcome::CannotTell;
  }
};
} // namespace

static const RegisterView RegisterDetect({"detect", Topic::GPUs,
                                          "detect --json"},
                                         std::in_place_type<DetectView>);

} // namespace gfxspec::tool
