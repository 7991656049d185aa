#include "Charts.h"
#include "Printers.h"
#include "View.h"

using namespace llvm;

namespace gfxspec::tool {

namespace {
struct OccupancyView : View {
  bool HidesCharts = false;

  void declare(OptionList &Options) override {
    Options.addFlag("no_charts", HidesCharts, "Leave out the pictures");
  }

  void print(raw_ostream &OS, const Answer &Result) const override {
    const auto &Report = Result.get<OccupancyReport>();
    printOccupancy(OS, Report);
    if (HidesCharts)
      return;
    for (const Curve &C : computeCurves(Report))
      if (any_of(C.Steps,
                 [](const Curve::Step &S) { return S.WavesPerSIMD > 0; }))
        drawCurve(OS, C, Report.Worst);
  }
};
} // namespace

static const RegisterView RegisterOccupancy(
    {"occupancy", Topic::Kernels,
     "occupancy gfx950 --workgroup-size 256 --lds 32K --vgprs 72"},
    std::in_place_type<OccupancyView>);

} // namespace gfxspec::tool
