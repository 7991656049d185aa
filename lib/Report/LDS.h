// The reports of banks and swizzle.

#ifndef GFXSPEC_LIB_REPORT_LDS_H
#define GFXSPEC_LIB_REPORT_LDS_H

#include "Report/JSON.h"
#include "gfxspec/LDS.h"

namespace gfxspec {

/// Exactly one of the list and the expression must be given.
struct BanksQuestion {
  std::string Instruction;
  std::optional<std::vector<int64_t>> Addresses;
  std::optional<std::string> Expression;
  std::optional<unsigned> ActiveLanes;
  unsigned WaveSize = 0;
};
struct BanksReport {
  GPUKind Target = GK_NONE;
  std::vector<int64_t> Addresses;
  BankConflicts Worst;
  std::vector<BankConflicts> PerGPU; ///< Empty unless the target is generic.
};
ErrorOr<BanksReport> reportBanks(GPUKind GPU, const BanksQuestion &Question);
json::Value toJSON(const BanksReport &Report);

/// The lanes of one group.
std::vector<unsigned> getLanes(const LaneGroups &Groups, unsigned Group);

struct SwizzleQuestion {
  std::string Instruction;
  TileShape Shape;
  std::optional<std::string> Type;
  std::optional<std::string> Layout; ///< To score, in place of the best.
  bool WantsPadding = false;
};
struct NamedLayout {
  StringRef Key;
  StringRef Label;
  /// Absent where a rule has no answer, or one that splits a lane's load.
  std::optional<ScoredLayout> Score;
};
struct SwizzleReport {
  OperandTile Tile;
  StringRef AnswerKey;
  ScoredLayout Answer;
  std::vector<NamedLayout> Layouts;
  std::string Note; ///< Why the best has conflicts, or is no swizzle.
};
ErrorOr<SwizzleReport> reportSwizzle(GPUKind GPU,
                                     const SwizzleQuestion &Question);
json::Value toJSON(const SwizzleReport &Report);

/// The workgroups per CU or WGP that fit if the tile is all their LDS.
unsigned countWorkgroupsByLDS(GPUKind GPU, unsigned LDSBytes);
Evidence getEvidence(const ScoredLayout &Score);
json::Object describeLayout(const ScoredLayout &Score, GPUKind GPU,
                            TileShape Shape);

} // namespace gfxspec

#endif
