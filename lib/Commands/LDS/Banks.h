// The result of banks.

#ifndef GFXSPEC_COMMANDS_LDS_BANKS_H
#define GFXSPEC_COMMANDS_LDS_BANKS_H

#include "Registry/Fields.h"
#include "gfxspec/LDS.h"

namespace gfxspec::commands {

struct BanksReport {
  GPUKind Target = GK_NONE;
  std::vector<int64_t> Addresses;
  BankConflicts Worst;
  std::vector<BankConflicts> PerGPU; ///< Empty unless the target is generic.
};
void declareFields(FieldList<BanksReport> &Fields);

/// The lanes of one group.
std::vector<unsigned> getLanes(const LaneGroups &Groups, unsigned Group);

} // namespace gfxspec::commands

#endif
