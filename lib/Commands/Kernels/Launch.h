// The result of launch.

#ifndef GFXSPEC_COMMANDS_KERNELS_LAUNCH_H
#define GFXSPEC_COMMANDS_KERNELS_LAUNCH_H

#include "Registry/Fields.h"
#include "gfxspec/Kernel.h"

namespace gfxspec::commands {

struct LaunchReport {
  Target Device;
  Launch Checked;
  std::vector<std::string> Problems;
  std::optional<Rounds> Schedule;
};
void declareFields(FieldList<LaunchReport> &Fields);
void declareFields(FieldList<Rounds> &Fields);

/// What HIP needs, or "" if the block divides the global size.
std::string describePartialWorkgroups(const Launch &L);
std::string describeRounds(const Rounds &R, unsigned ComputeUnits);

} // namespace gfxspec::commands

#endif
