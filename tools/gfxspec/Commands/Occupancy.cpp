#include "Charts.h"
#include "Commands.h"
#include "Printers.h"

using namespace llvm;

namespace gfxspec::tool {

namespace {
class OccupancyCommand : public TargetCommand {
public:
  OccupancyCommand()
      : TargetCommand(
            "occupancy", "Count the workgroups that are resident at once",
            "occupancy gfx950 --workgroup-size 256 --lds 32K --vgprs 72") {
    add("--workgroup-size", "N",
        "Work-items of a workgroup, as in 256 or 16x16", Kernel.WorkgroupSize,
        parseWorkgroupSize)
        .require();
    addResourceOptions(Kernel);
    addFlag("--no-charts", "Leave out the pictures", HidesCharts);
    addText("--html", "OUT", "Also write the pictures as one page", PagePath);
  }

  Status run() override {
    const OccupancyReport Report = orFail(reportOccupancy(getGPU(), Kernel));
    if (PagePath)
      savePage(*PagePath,
               [&](raw_ostream &OS) { writeOccupancyPage(OS, Report); });
    show(Report, printOccupancy);
    if (!WantsJSON && !HidesCharts)
      for (const Curve &C : computeCurves(Report))
        if (any_of(C.Steps,
                   [](const Curve::Step &S) { return S.WavesPerSIMD > 0; }))
          drawCurve(outs(), C, Report.Worst);
    return answer(Report.Worst.Workgroups > 0);
  }

private:
  KernelResources Kernel;
  bool HidesCharts = false;
  std::optional<std::string> PagePath;
};
} // namespace

std::unique_ptr<Command> createOccupancy() {
  return std::make_unique<OccupancyCommand>();
}

} // namespace gfxspec::tool
