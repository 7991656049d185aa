// The cycles that one LDS instruction takes.

#ifndef GFXSPEC_LDS_CONFLICTS_H
#define GFXSPEC_LDS_CONFLICTS_H

#include "gfxspec/LDS/LaneGroups.h"
#include "gfxspec/Support/Error.h"
#include <vector>

namespace gfxspec {

struct BankConflicts {
  /// For a generic, the GPU of it with the most extra cycles.
  GPUKind GPU = GK_NONE;
  const LaneGroups *Groups = nullptr;
  unsigned BaseCycles = 0;  ///< One for each group.
  unsigned ExtraCycles = 0; ///< What SQ_LDS_BANK_CONFLICT counts.
  unsigned WorstWay = 0;    ///< The cycles of the costliest group.
  std::array<uint8_t, MaxLanes> GroupCycles = {};
};

/// \p Addresses has the byte address of each lane, and lanes past its end are
/// inactive. A \p WaveSize of 0 is the GPU's default.
ErrorOr<BankConflicts> countBankConflicts(GPUKind GPU,
                                          LDSInstruction Instruction,
                                          std::span<const int64_t> Addresses,
                                          unsigned WaveSize = 0);

/// \p WaveSize, or for 0 the GPU's default, if the GPU supports it.
ErrorOr<unsigned> resolveWaveSize(GPUKind GPU, unsigned WaveSize);

/// findLaneGroups, with the reason when it finds none.
ErrorOr<const LaneGroups *>
getLaneGroups(GPUKind GPU, LDSInstruction Instruction, unsigned WaveSize);

} // namespace gfxspec

#endif
