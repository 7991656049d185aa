#include "Files/Detect.h"
#include "Registry/Command.h"

using namespace llvm;

namespace gfxspec::commands {

namespace {
struct DetectQuestion {
  void declare(OptionList &) {}

  ErrorOr<DetectedGPUs> run(Context &Ctx) const {
    ErrorOr<Topology> Found = detectGPUs(Ctx.Topology);
    if (!Found)
      return Found.error();
    for (const SkippedNode &Node : Found->Skipped)
      Ctx.Warnings.push_back(
          formatv("skipped node {0}: {1}", Node.Node, Node.Reason));
    return DetectedGPUs{*std::move(Found)};
  }
};
} // namespace

void declareFields(FieldList<HostGPU> &Fields) {
  Fields.name("Device", "One of this machine's GPUs");
  Fields.add("node", "Its number in the driver's topology", &HostGPU::Node)
      .headline();
  Fields.add("name", "Its processor", &HostGPU::Name).headline();
  Fields
      .add("compute_units", "The CUs that the driver reports",
           &HostGPU::ComputeUnits)
      .headline();
  Fields.add("known", "Whether the database has its processor",
             [](auto &Device) { return Device.GPU.has_value(); });
  Fields.add("gfx_target_version", "The driver's number for its processor",
             &HostGPU::DriverVersion);
}

static const RegisterCommand<DetectQuestion> RegisterDetect(
    {"detect", "List this machine's AMD GPUs, with no need of ROCm"});

} // namespace gfxspec::commands
