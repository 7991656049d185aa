// Parts of reports that several commands print.

#ifndef GFXSPEC_TOOLS_PRINTERS_H
#define GFXSPEC_TOOLS_PRINTERS_H

#include "Kernels/OccupancyText.h"
#include "LDS/Swizzle.h"
#include "Output.h"
#include "Targets/Facts.h"

namespace gfxspec::tool {

/// A fact's value without its unit, or "" if it has none.
std::string formatFact(const Fact &F, const json::Value &Value);

/// A generic's GPUs, and a heading for the details of \p Worst. Prints nothing
/// if there are no groups.
void printGPUGroups(raw_ostream &OS, llvm::ArrayRef<GPUGroup> Groups,
                    GPUKind Worst);

/// The headline, every limit, and what to change.
void printOccupancy(raw_ostream &OS, const OccupancyReport &Report);

/// In the shortest form that it has.
std::string nameLayout(const TileLayout &Layout, TileShape Shape);

} // namespace gfxspec::tool

#endif
