// Parts of reports that several commands print.

#ifndef GFXSPEC_TOOLS_PRINTERS_H
#define GFXSPEC_TOOLS_PRINTERS_H

#include "Output.h"
#include "Report/Occupancy.h"
#include "Report/Targets.h"
#include "Report/Tiles.h"

namespace gfxspec::tool {

/// As in "Instinct MI300X (gfx942)".
std::string describeTarget(const Target &T);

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

/// The rows of a tile configuration from its workgroup size on.
void addLaunchRows(Table &Rows, const KernelConfig &Config,
                   const Target &Device, const std::optional<Rounds> &Schedule);
void printReasons(raw_ostream &OS, const KernelConfig &Config);
/// \p Rows has a header and the default, and then the others.
void printCandidates(raw_ostream &OS, const Table &Rows, size_t Others);

} // namespace gfxspec::tool

#endif
