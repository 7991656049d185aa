// The result of banks.

#ifndef GFXSPEC_COMMANDS_LDS_BANKS_H
#define GFXSPEC_COMMANDS_LDS_BANKS_H

#include "Registry/Fields.h"
#include "Registry/Values.h"
#include "gfxspec/LDS.h"

namespace gfxspec::commands {

struct BanksReport {
  GPUKind Target = GK_NONE;
  std::vector<int64_t> Addresses;
  LDSOffsets Offsets = {};
  BankConflicts Worst;
  std::vector<BankConflicts> PerGPU; ///< Empty unless the target is generic.

  /// Of the first address.
  LaneAddresses getLaneAddresses() const;
};
void declareFields(FieldList<BanksReport> &Fields);

/// A real instruction that has no model is not established, and no misspelling.
ErrorOr<LDSInstruction> lookupLDSInstruction(StringRef Text);
inline constexpr ValueKind<LDSInstruction> AsLDSInstruction = {
    NameNotation, lookupLDSInstruction};

/// The lanes that each bank serves in each cycle.
struct BankGrid {
  /// A wide access takes several banks, which are one column.
  unsigned BanksPerColumn = 1;
  unsigned Columns = 0;
  struct Group {
    std::vector<unsigned> Lanes;
    /// By cycle and column. Empty if no lane is active.
    std::vector<std::vector<std::vector<unsigned>>> Cycles;
  };
  std::vector<Group> Groups;
};
BankGrid layOutBanks(const BankConflicts &Count, const LaneAddresses &Lanes);

} // namespace gfxspec::commands

#endif
