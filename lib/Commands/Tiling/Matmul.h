// The result of tile matmul.

#ifndef GFXSPEC_COMMANDS_TILING_MATMUL_H
#define GFXSPEC_COMMANDS_TILING_MATMUL_H

#include "Tiling/Tiling.h"

namespace gfxspec::commands {

struct MatmulReport : TileReport<MatmulConfig> {
  std::vector<ScoredLayout> Swizzles; ///< Of A and B, or of neither.
  std::string WhyNoSwizzles;
};
void declareFields(FieldList<MatmulReport> &Fields);

} // namespace gfxspec::commands

#endif
