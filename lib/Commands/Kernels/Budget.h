// The result of budget.

#ifndef GFXSPEC_COMMANDS_KERNELS_BUDGET_H
#define GFXSPEC_COMMANDS_KERNELS_BUDGET_H

#include "Kernels/Occupancy.h"

namespace gfxspec::commands {

struct BudgetReport {
  GPUKind Target = GK_NONE;
  Budget Most;
  /// Of a kernel that uses the whole budget, or nothing if there is none.
  OccupancyReport Spent;
  std::string Reason; ///< Why the goal is out of reach.
};
void declareFields(FieldList<BudgetReport> &Fields);

} // namespace gfxspec::commands

#endif
