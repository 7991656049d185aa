// Tile configurations for C[M×N] = A[M×K] × B[K×N].

#ifndef GFXSPEC_TILING_MATMUL_H
#define GFXSPEC_TILING_MATMUL_H

#include "gfxspec/LDS/Swizzle.h"
#include "gfxspec/Target/Product.h"
#include "gfxspec/Tiling/Config.h"

namespace gfxspec {

struct MatmulProblem {
  uint64_t M = 0;
  uint64_t N = 0;
  uint64_t K = 0;
  ElementType Type = TYPE_F32;
  uint64_t Batch = 1;
  std::optional<ElementType> Accumulator;
  bool TransposeA = false; ///< A is stored K×M.
  bool TransposeB = false; ///< B is stored N×K.

  ElementType getAccumulator() const {
    return Accumulator.value_or(getInfo(Type).Accumulator);
  }
};

enum class MatmulStrategy : uint8_t {
  Cooperative,  ///< Matrix instructions, on operands in LDS.
  SIMTPromoted, ///< Vector instructions, on operands in LDS.
  SIMT,         ///< Vector instructions, on operands in memory.
};

constexpr std::string_view getName(MatmulStrategy Strategy) {
  constexpr std::string_view Names[] = {"cooperative", "simt_promoted", "simt"};
  return Names[static_cast<unsigned>(Strategy)];
}

/// How many copies of the operand tiles LDS holds.
constexpr unsigned countBuffers(MatmulStrategy Strategy, unsigned PipelineDepth,
                                unsigned StoreStage) {
  return Strategy == MatmulStrategy::SIMT ? 0
                                          : PipelineDepth + (StoreStage == 0);
}

/// The grid runs over N in x, M in y and the batch in z.
struct MatmulConfig : KernelConfig {
  MatmulStrategy Strategy = MatmulStrategy::SIMT;
  const MatrixOp *Op = nullptr;
  /// The m and n of one wave with matrix instructions, or else of one thread.
  std::array<unsigned, 2> InnerTile = {};
  unsigned PipelineDepth = 0;
  unsigned StoreStage = 0;

  /// Of operand 0 (A) or 1 (B) in LDS.
  TileShape getOperandShape(size_t Operand) const {
    return {WorkgroupTile[Operand], WorkgroupTile[2]};
  }
};

Result<MatmulConfig, TilingError>
chooseMatmulConfig(GPUKind GPU, const MatmulProblem &Problem);

/// The best swizzles of the A and B tiles, each with K along its rows. They
/// take the place of the padding that MatmulConfig::LDSBytes counts.
ErrorOr<std::array<ScoredLayout, 2>>
solveOperandSwizzles(GPUKind GPU, const MatmulConfig &Config);

/// Up to \p Count valid configurations other than \p Default, best first,
/// without those that another beats or equals on every measure.
std::vector<Candidate<MatmulConfig>>
findMatmulCandidates(const Target &T, const MatmulProblem &Problem,
                     const MatmulConfig &Default, size_t Count);

Estimate estimateMatmul(const Target &T, const MatmulProblem &Problem,
                        const MatmulConfig &Config);

} // namespace gfxspec

#endif
