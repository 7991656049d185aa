// Pictures for a terminal.

#ifndef GFXSPEC_TOOLS_CHARTS_H
#define GFXSPEC_TOOLS_CHARTS_H

#include "Kernels/Curves.h"
#include "LDS/Banks.h"
#include "Output.h"

namespace gfxspec::tool {

/// Occupancy against one resource, with the kernel's point marked.
void drawCurve(raw_ostream &OS, const Curve &C, const Occupancy &O);

/// A row for each cycle of each lane group, and a column for each bank.
void drawBanks(raw_ostream &OS, const BankConflicts &Count,
               const LaneAddresses &Lanes, bool OnlyCostliest = false);

} // namespace gfxspec::tool

#endif
