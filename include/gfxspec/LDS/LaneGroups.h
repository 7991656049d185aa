// The groups of lanes that each LDS instruction serves together.

#ifndef GFXSPEC_LDS_LANEGROUPS_H
#define GFXSPEC_LDS_LANEGROUPS_H

#include "gfxspec/Target/Constants.h"
#include "gfxspec/Target/Tables.h"
#include <span>

namespace gfxspec {

#define GET_ENUMS
#include "gfxspec/Generated/LaneGroups.inc"

inline constexpr unsigned MaxLanes = 64;
inline constexpr auto AllLDSInstructions =
    EnumSet<LDSInstruction, NUM_LDS_INSTRUCTIONS>::all();

struct LDSInstructionInfo {
  std::string_view Name;
  std::string_view Aliases; ///< Separated by spaces.
  unsigned Bytes;
  unsigned AlignmentBytes;
  bool IsWrite;
};

/// How one GPU serves one instruction at one wave size.
struct LaneGroups {
  LDSInstruction Instruction;
  unsigned WaveSize;
  unsigned Banks;
  unsigned NumGroups;
  Evidence Strength;
  std::string_view Sources;
  std::array<uint8_t, MaxLanes> GroupOfLane;

  constexpr unsigned getBank(uint64_t ByteAddress) const {
    return ByteAddress / LDSBankWidthBytes % Banks;
  }
};

namespace detail {
#define GET_TABLES
#include "gfxspec/Generated/LaneGroups.inc"
} // namespace detail

constexpr const LDSInstructionInfo &getInfo(LDSInstruction Instruction) {
  return detail::LDSInstructions[Instruction];
}
constexpr std::string_view getName(LDSInstruction Instruction) {
  return getInfo(Instruction).Name;
}
constexpr std::string_view getName(Evidence Strength) {
  return detail::EvidenceNames[Strength];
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
