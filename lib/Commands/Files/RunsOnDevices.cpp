// The GPUs that --runs-on asks about.

#include "Files/Inspect.h"
#include "gfxspec/Lookup/Explain.h"

using namespace llvm;

namespace gfxspec::commands {

static ErrorOr<std::vector<AskedDevice>> readHostDevices(Context &Ctx) {
  const ErrorOr<Topology> Host = detectGPUs(Ctx.Topology);
  if (!Host)
    return Host.error();
  const auto Visible = Host->getVisibleGPUs();
  if (!Visible)
    return Visible.error();
  Ctx.warn(Host->getNotes());
  std::vector<AskedDevice> Devices;
  for (const HostGPU *GPU : *Visible) {
    const TargetID Seen = GPU->getRuntimeID().value_or(TargetID());
    const AskedDevice Device = {Seen, GPU->getOwnID().value_or(Seen),
                                GPU->Override ? GPU->Override->Variable : "",
                                Host->getOverrideVariable(*GPU)};
    if (!is_contained(Devices, Device))
      Devices.push_back(Device);
  }
  return Devices;
}

ErrorOr<std::vector<AskedDevice>> readDevices(StringRef List, Context &Ctx) {
  if (List.trim().equals_insensitive("native"))
    return readHostDevices(Ctx);
  const ErrorOr<TargetList> Read = Ctx.resolveList(List);
  if (!Read)
    return Read.error();
  // A list leaves out the GPUs that were withdrawn, with a note on each.
  if (Read->Targets.empty())
    return Error{join(Read->Notes, "; ")};
  std::vector<AskedDevice> Devices;
  for (const Target &Named : Read->Targets) {
    if (isPseudoTarget(Named.ID.GPU))
      return Error{explainCompatibility(Named.ID, Named.ID)};
    Devices.push_back({Named.ID});
  }
  return Devices;
}

} // namespace gfxspec::commands
