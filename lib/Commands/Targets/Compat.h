// The result of compat.

#ifndef GFXSPEC_COMMANDS_TARGETS_COMPAT_H
#define GFXSPEC_COMMANDS_TARGETS_COMPAT_H

#include "Registry/Fields.h"
#include "gfxspec/Lookup.h"

namespace gfxspec::commands {

struct DeviceVerdict {
  /// As the runtime sees it.
  TargetID Device;
  /// For one of this machine's GPUs, the runtime's number for its node.
  std::optional<unsigned> Node;
  Advice Found;
  /// Advice on HSA_OVERRIDE_GFX_VERSION, in words.
  std::string Override;
  /// A shell command that makes the code load.
  std::string Command;
  /// What to build for the GPU itself, if nothing runs.
  std::optional<GPUKind> Build;
};
void declareFields(FieldList<DeviceVerdict> &Fields);

struct CompatibilityReport {
  std::vector<TargetID> Code;
  /// Never empty.
  std::vector<DeviceVerdict> Devices;

  /// The first device on which nothing runs, or else the first of all.
  const DeviceVerdict &getDeciding() const;
};
void declareFields(FieldList<CompatibilityReport> &Fields);

} // namespace gfxspec::commands

#endif
