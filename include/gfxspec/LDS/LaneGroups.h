// The groups of lanes that each LDS instruction serves together. LaneGroups
// says how one GPU serves one instruction at one wave size. td/Tables.td
// declares its members.

#ifndef GFXSPEC_LDS_LANEGROUPS_H
#define GFXSPEC_LDS_LANEGROUPS_H

#include "gfxspec/Generated/LaneGroups.h"
#include "gfxspec/Target/Constants.h"
#include "gfxspec/Target/Tables.h"

namespace gfxspec {

inline constexpr unsigned MaxLanes = 64;
inline constexpr auto AllLDSInstructions =
    EnumSet<LDSInstruction, NUM_LDS_INSTRUCTIONS>::all();

constexpr unsigned LaneGroups::getBank(uint64_t ByteAddress) const {
  return ByteAddress / LDSBankWidthBytes % Banks;
}

/// Null where the groups are not known, and for a generic: ask of its GPUs.
constexpr const LaneGroups *
findLaneGroups(GPUKind GPU, LDSInstruction Instruction, unsigned WaveSize) {
  for (const LaneGroups &Groups : detail::LaneGroupTable[GPU])
    if (Groups.Instruction == Instruction && Groups.WaveSize == WaveSize)
      return &Groups;
  return nullptr;
}

} // namespace gfxspec

#endif
