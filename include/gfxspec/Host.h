// The GPUs of this machine, from the kernel driver's topology files. It needs
// no ROCm.

#ifndef GFXSPEC_HOST_H
#define GFXSPEC_HOST_H

#include "gfxspec/Lookup/Names.h"
#include <filesystem>
#include <vector>

namespace gfxspec {

struct HostGPU {
  uint64_t Node = 0;
  uint64_t DriverVersion = 0; ///< gfx_target_version.
  /// Spelled from the version if the database doesn't know the GPU.
  std::string Name;
  std::optional<GPUKind> GPU;
  std::optional<unsigned> ComputeUnits;
};

struct SkippedNode {
  uint64_t Node = 0;
  std::string Reason;
};

/// Both lists are in node order, and neither holds the CPUs.
struct Topology {
  std::filesystem::path Folder;
  bool HasDriver = false;
  std::vector<HostGPU> GPUs;
  std::vector<SkippedNode> Skipped;

  /// Why GPUs is empty.
  std::string explainAbsence() const;
};

/// Reads a copy of the driver's "nodes" folder. The default is the folder that
/// $GFXSPEC_TOPOLOGY names, or else the driver's own.
ErrorOr<Topology> detectGPUs(std::filesystem::path Folder = {});

/// One target for each distinct processor. Having no GPU is a refusal, unless
/// a node could not be read.
ErrorOr<std::vector<Target>>
getNativeTargets(const std::filesystem::path &Folder = {});

/// lookupTarget, with "native" as this machine's one kind of GPU.
ErrorOr<Target> resolveTarget(std::string_view Text,
                              const std::filesystem::path &Folder = {});

} // namespace gfxspec

#endif
