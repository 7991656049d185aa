// What "native" stands for.

#include "gfxspec/Host.h"
#include "gfxspec/Lookup/Explain.h"
#include <algorithm>

namespace gfxspec {

ErrorOr<std::vector<Target>>
getNativeTargets(const std::filesystem::path &Folder) {
  const ErrorOr<Topology> Found = detectGPUs(Folder);
  if (!Found)
    return Found.error();
  // A node that could not be read may be a GPU.
  if (Found->GPUs.empty())
    return Error{Found->explainAbsence(), Found->Skipped.empty()
                                              ? ErrorKind::Refusal
                                              : ErrorKind::CannotRead};

  std::vector<Target> Targets;
  for (const HostGPU &Device : Found->GPUs) {
    if (!Device.GPU)
      return Error{"this machine has a " + Device.Name +
                       ", which the database does not know",
                   ErrorKind::NotEstablished};
    const auto Same = std::ranges::find(
        Targets, *Device.GPU, [](const Target &T) { return T.ID.GPU; });
    if (Same == Targets.end())
      Targets.emplace_back(*Device.GPU).ComputeUnits = Device.ComputeUnits;
    else if (Same->ComputeUnits != Device.ComputeUnits)
      Same->ComputeUnits.reset();
  }
  return Targets;
}

ErrorOr<Target> resolveTarget(std::string_view Text,
                              const std::filesystem::path &Folder) {
  return lookupTarget(Text, [&]() -> ErrorOr<Target> {
    const ErrorOr<std::vector<Target>> Targets = getNativeTargets(Folder);
    if (!Targets)
      return Targets.error();
    if (Targets->size() == 1)
      return Targets->front();
    GPUSet GPUs;
    for (const Target &T : *Targets)
      GPUs.set(T.ID.GPU);
    return Error{"'native' is ambiguous: this machine has " + toString(GPUs)};
  });
}

} // namespace gfxspec
