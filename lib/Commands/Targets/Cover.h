// The result of cover.

#ifndef GFXSPEC_COMMANDS_TARGETS_COVER_H
#define GFXSPEC_COMMANDS_TARGETS_COVER_H

#include "Targets/Facts.h"

namespace gfxspec::commands {

struct CoverReport {
  std::vector<CoverEntry> Entries;
};
void declareFields(FieldList<CoverReport> &Fields);

} // namespace gfxspec::commands

#endif
