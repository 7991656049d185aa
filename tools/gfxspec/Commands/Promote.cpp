#include "Kernels/Promote.h"
#include "Kernels/OccupancyText.h"
#include "View.h"

using namespace llvm;

namespace gfxspec::tool {

static void printPromotion(raw_ostream &OS, const PromotionReport &Report) {
  const Promotion &Plan = Report.Plan;
  const KernelResources &Kernel = Report.Build.Resources;
  printSentence(OS, Report.Reason.empty()
                        ? formatv("Yes: the array fits in the LDS of {0}",
                                  getName(Report.Target))
                              .str()
                        : "No: " + Report.Reason);
  OS << '\n';
  Table Rows("lw");
  Rows.add("Maximum workgroup size",
           formatv("{0}, from {1}", Kernel.WorkgroupSize,
                   Report.Build.describeSizeSource()));
  Rows.add("Array", formatv("{0} x {1} = {2} bytes", Kernel.WorkgroupSize,
                            Report.BytesPerLane, Plan.ArrayBytes));
  Rows.add("LDS in all", formatv("{0} of {1} addressable bytes", Plan.LDSBytes,
                                 Plan.AddressableLDSBytes));
  if (Plan.Before.Exceeded.test(Limit::WaveSlots)) {
    Rows.add("Occupancy",
             formatv("none: no runtime launches more than {0} work-items, so "
                     "this size is for planning only",
                     Plan.Before.Block->MaxWorkgroupSize));
  } else if (Plan.fits()) {
    Rows.add("Occupancy before", summarize(Plan.Before));
    Rows.add("Occupancy after", summarize(Plan.After));
  }
  Rows.print(OS);
}

static const RegisterView RegisterPromote(
    {"promote", Topic::Kernels,
     "promote gfx942 --bytes-per-lane 64 --features +max-workgroup-size=256"},
    printPromotion);

} // namespace gfxspec::tool
