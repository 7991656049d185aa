// The result of promote.

#ifndef GFXSPEC_COMMANDS_KERNELS_PROMOTE_H
#define GFXSPEC_COMMANDS_KERNELS_PROMOTE_H

#include "Kernels/KernelOptions.h"
#include "Registry/Fields.h"

namespace gfxspec::commands {

struct PromotionReport {
  GPUKind Target = GK_NONE;
  ResolvedBuild Build;
  unsigned BytesPerLane = 0;
  Promotion Plan;
  std::string Reason; ///< Why not.
};
void declareFields(FieldList<PromotionReport> &Fields);

} // namespace gfxspec::commands

#endif
