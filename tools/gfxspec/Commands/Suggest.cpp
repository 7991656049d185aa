#include "Printers.h"
#include "View.h"

using namespace llvm;

namespace gfxspec::tool {

static void printSuggestion(raw_ostream &OS, const OccupancyReport &Report) {
  if (Report.Worst.Workgroups)
    OS << "Suggested workgroup size: " << Report.Kernel.WorkgroupSize << "\n\n";
  else
    OS << "No workgroup size can launch. With a single wave:\n\n";
  printOccupancy(OS, Report);
}

static const RegisterView
    RegisterSuggest({"suggest", Topic::Kernels,
                     "suggest gfx942 --vgprs 72 --lds 8K --lds-per-lane 16"},
                    printSuggestion);

} // namespace gfxspec::tool
