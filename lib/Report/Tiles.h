// The reports of tile matmul and tile conv.

#ifndef GFXSPEC_LIB_REPORT_TILES_H
#define GFXSPEC_LIB_REPORT_TILES_H

#include "Report/JSON.h"
#include "gfxspec/Tiling.h"

namespace gfxspec {

template <typename ConfigT> struct TileReport {
  Target Device;
  /// Absent if the shape cannot be tiled, and then Refusal says why.
  std::optional<Candidate<ConfigT>> Chosen;
  TilingError Refusal;
  std::optional<Rounds> Schedule;
  std::vector<Candidate<ConfigT>> Others;
};

struct MatmulReport : TileReport<MatmulConfig> {
  MatmulProblem Problem;
  std::vector<ScoredLayout> Swizzles; ///< Of A and B, or of neither.
  std::string WhyNoSwizzles;
};
/// Sets the problem's types from their names.
ErrorOr<MatmulReport>
reportMatmul(const Target &T, MatmulProblem Problem, StringRef Type,
             const std::optional<std::string> &Accumulator, size_t Candidates);
json::Value toJSON(const MatmulReport &Report);

struct ConvReport : TileReport<ConvConfig> {
  ConvProblem Problem;
};
struct ConvWords {
  std::string Type;
  std::string Layout = "nhwc";
  bool IsDepthwise = false;
};
ErrorOr<ConvReport> reportConv(const Target &T, ConvProblem Problem,
                               const ConvWords &Words, size_t Candidates);
json::Value toJSON(const ConvReport &Report);

inline constexpr llvm::StringLiteral RankingMethod =
    "an estimate, fitted to no timing: the grid's fill, times a saturating "
    "factor for each of reuse from memory, reuse within a wave or thread, "
    "waves per SIMD (doubled by a pipeline) and bytes per K step";

} // namespace gfxspec

#endif
