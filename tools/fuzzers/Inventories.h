// Any bytes can be inspected, and whatever is found can be analysed.

#ifndef GFXSPEC_TOOLS_FUZZERS_INVENTORIES_H
#define GFXSPEC_TOOLS_FUZZERS_INVENTORIES_H

#include "gfxspec/CodeObject.h"

namespace gfxspec {

inline void checkInspection(std::string_view Bytes) {
  auto CheckImage = [](const CodeImage &Image) {
    for (const KernelImage &Kernel : Image.Kernels)
      if (!Kernel.Code.empty() && (Kernel.Code.begin() < Image.ELF.begin() ||
                                   Kernel.Code.end() > Image.ELF.end()))
        std::abort();
  };
  const Inventory All = inspectBytes(Bytes, "input", {1, nullptr, CheckImage});
  const std::vector<KernelSummary> Kernels = summarizeKernels(All);
  for (const KernelSummary &Kernel : Kernels)
    shortenKernelName(Kernel.Name);
  if (diffKernels(Kernels, Kernels).getVerdict(true) == DiffVerdict::Fail)
    std::abort();
  if (checkRunsOn(All, {GK_GFX942}).Verdict != RunVerdict::Unknown &&
      !All.Problems.empty())
    std::abort();
}

} // namespace gfxspec

#endif
