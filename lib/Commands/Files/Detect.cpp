#include "Files/Detect.h"
#include "Registry/Command.h"
#include "gfxspec/Lookup/Explain.h"

using namespace llvm;

namespace gfxspec::commands {

namespace {
struct DetectQuestion {
  void declare(OptionList &) {}

  /// Absent if there is no driver to ask.
  ErrorOr<std::optional<DetectedGPUs>> run(Context &Ctx) const {
    ErrorOr<Topology> Found = detectGPUs(Ctx.Topology);
    if (!Found)
      return Found.error();
    Ctx.warn(Found->HasDriver ? Found->getNotes()
                              : std::vector{Found->explainAbsence()});
    return onlyIf(Found->HasDriver, DetectedGPUs{*Found});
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
             [](auto &Device) {
               return onlyIf(Device.DriverVersion, Device.DriverVersion);
             });
  auto Spell = [](const TargetID &ID) { return toString(ID); };
  Fields.add(
      "target_id", "Its processor, with its sramecc setting",
      [=](auto &Device) { return mapOptional(Device.getOwnID(), Spell); });
  Fields.add("device_id", "Its PCI device ID", &HostGPU::DeviceID);
  Fields.add("chip", "Its chip", [](auto &Device) {
    return mapOptional(Device.Silicon, &Chip::Name);
  });
  Fields.add("product", "Its product, if that can be told", [](auto &Device) {
    return mapOptional(Device.Model, &Product::Name);
  });
  Fields.add("runtime_node",
             "Its node as rocminfo and HSA_OVERRIDE_GFX_VERSION_<node> count",
             &HostGPU::RuntimeNode);
  Fields.add("hip_device", "Its number in HIP; null if it is hidden",
             &HostGPU::HIPDevice);
  Fields.add("hidden_by", "What hides it from HIP",
             [](auto &Device) { return orNull(Device.HiddenBy); });
  Fields.add("override",
             "The variable that overrides its processor, as NAME=VALUE",
             [](auto &Device) {
               return mapOptional(Device.Override, [](const GPUOverride &O) {
                 return O.Variable + "=" + O.Value;
               });
             });
  Fields.add(
      "runtime_target_id", "What the runtime loads code for",
      [=](auto &Device) { return mapOptional(Device.getRuntimeID(), Spell); });
}

static const RegisterCommand<DetectQuestion> RegisterDetect(
    {"detect", "List this machine's AMD GPUs, with no need of ROCm"});

} // namespace gfxspec::commands
