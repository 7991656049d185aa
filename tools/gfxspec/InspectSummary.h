// The report of inspect that fits a screen.

#ifndef GFXSPEC_TOOLS_INSPECTSUMMARY_H
#define GFXSPEC_TOOLS_INSPECTSUMMARY_H

#include "Files/Inspect.h"
#include "Output.h"

namespace gfxspec::tool {

void printInspectSummary(raw_ostream &OS, const InspectReport &Report);
void printRunsOn(raw_ostream &OS, const RunsOnAnswer &Answer);

} // namespace gfxspec::tool

#endif
