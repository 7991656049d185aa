#include "Kernels/Curves.h"
#include <numeric>

namespace gfxspec::commands {

double Curve::evaluate(uint64_t Value) const {
  const auto It = std::ranges::lower_bound(Steps, Value, {}, &Step::End);
  return It == Steps.end() ? 0 : It->WavesPerSIMD;
}

std::array<Curve, 3> computeCurves(const OccupancyReport &Report) {
  // Occupancy can change only at a multiple of some GPU's granule.
  unsigned LDSStride = 0;
  for (GPUKind GPU : getGPUs(Report.Target))
    LDSStride = std::gcd(LDSStride, getLDSAllocGranule(GPU));
  const ComputeBlock &Block = **getComputeBlock(Report.Target, Report.Kernel);

  auto Sweep = [&](StringRef Title, std::optional<uint64_t> KernelValue,
                   unsigned KernelResources::*Field, unsigned Stride,
                   unsigned End) {
    Curve C = {Title, KernelValue, {}};
    KernelResources Trial = Report.Kernel;
    if (Field == &KernelResources::VGPRs)
      Trial.AGPRs = 0;
    for (unsigned Value = Stride; Value <= End; Value += Stride) {
      Trial.*Field = Value;
      const double Waves =
          computeOccupancy(Report.Target, Trial)->getWavesPerSIMD();
      if (C.Steps.empty() || C.Steps.back().WavesPerSIMD != Waves)
        C.Steps.push_back({Value, Waves});
      C.Steps.back().End = Value;
    }
    return C;
  };
  return {Sweep("LDS bytes", Report.Kernel.LDSBytes, &KernelResources::LDSBytes,
                LDSStride, Block.AddressableLDSBytes),
          Sweep(Report.Kernel.AGPRs ? "VGPRs with AGPRs" : "VGPRs",
                onlyIf(Report.Worst.UsedVGPRs > 0, Report.Worst.UsedVGPRs),
                &KernelResources::VGPRs, 1, Block.AddressableVGPRs),
          Sweep("workgroup size", Report.Kernel.WorkgroupSize,
                &KernelResources::WorkgroupSize, Block.WaveSize,
                Block.MaxWorkgroupSize)};
}

} // namespace gfxspec::commands
