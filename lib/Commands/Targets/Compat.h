// The result of compat.

#ifndef GFXSPEC_COMMANDS_TARGETS_COMPAT_H
#define GFXSPEC_COMMANDS_TARGETS_COMPAT_H

#include "Registry/Fields.h"
#include "gfxspec/Lookup.h"

namespace gfxspec::commands {

struct CompatibilityReport {
  TargetID Code;
  TargetID Device;
  Compatibility Match;
  std::string Reason;
  std::string Override;
};
void declareFields(FieldList<CompatibilityReport> &Fields);

} // namespace gfxspec::commands

#endif
