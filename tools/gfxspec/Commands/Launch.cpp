#include "Kernels/Launch.h"
#include "Printers.h"
#include "View.h"

using namespace llvm;

namespace gfxspec::tool {

template <typename DimT>
static std::string formatSizes(const std::optional<DimT> &Dim) {
  return Dim ? joinNumbers(Dim->Sizes, " x ") : "-";
}

static void printLaunch(raw_ostream &OS, const LaunchReport &Report) {
  const Launch &L = Report.Checked;
  OS << (Report.Problems.empty() ? "Valid on " : "Invalid on ")
     << describeTarget(Report.Device)
     << (Report.Problems.empty() ? ".\n" : ":\n");
  Table Problems("lw");
  for (const std::string &Problem : Report.Problems)
    Problems.add("-", Problem);
  Problems.print(OS);

  OS << '\n';
  Table Rows("llll");
  Rows.add("", "block_dim", "grid_dim", "global_size");
  Rows.add("Size", formatSizes(std::optional(L.Block)), formatSizes(L.Grid),
           formatSizes(L.Global));
  Rows.add("Counts", "work-items", "workgroups", "work-items");
  Rows.add("HIP", "blockDim", "gridDim", "blockDim * gridDim");
  Rows.add("OpenCL", "get_local_size", "get_num_groups", "get_global_size");
  Rows.add("MLIR", "gpu.block_dim", "gpu.grid_dim", "(their product)");
  Rows.add("OCKL", "__ockl_get_local_size", "__ockl_get_num_groups",
           "__ockl_get_global_size");
  Rows.print(OS);

  if (L.hasPartialWorkgroups())
    printSentence(OS << '\n', describePartialWorkgroups(L));
  if (Report.Schedule && Report.Device.ComputeUnits)
    printSentence(OS << '\n', describeRounds(*Report.Schedule,
                                             *Report.Device.ComputeUnits));
}

static const RegisterView
    RegisterLaunch({"launch", Topic::Kernels,
                    "launch MI300X --block 16x16 --global 4096x4000"},
                   printLaunch);

} // namespace gfxspec::tool
