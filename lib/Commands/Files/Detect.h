// The result of detect.

#ifndef GFXSPEC_COMMANDS_FILES_DETECT_H
#define GFXSPEC_COMMANDS_FILES_DETECT_H

#include "Registry/Fields.h"
#include "gfxspec/Host.h"

namespace gfxspec::commands {

/// Its JSON is the list of the GPUs.
struct DetectedGPUs : Topology {
  auto begin() const { return GPUs.begin(); }
  auto end() const { return GPUs.end(); }
};
void declareFields(FieldList<HostGPU> &Fields);

} // namespace gfxspec::commands

#endif
