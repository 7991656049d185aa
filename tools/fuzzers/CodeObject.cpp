// Any bytes can be inspected, and whatever is found can be analysed.

#include "gfxspec/CodeObject.h"

using namespace gfxspec;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  auto CheckImage = [](const CodeImage &Image) {
    for (const KernelImage &Kernel : Image.Kernels)
      if (!Kernel.Code.empty() && (Kernel.Code.begin() < Image.ELF.begin() ||
                                   Kernel.Code.end() > Image.ELF.end()))
        std::abort();
  };
  const Inventory All =
      inspectBytes({reinterpret_cast<const char *>(Data), Size}, "input",
                   {1, nullptr, CheckImage});
  const std::vector<KernelSummary> Kernels = summarizeKernels(All);
  for (const KernelSummary &Kernel : Kernels)
    shortenKernelName(Kernel.Name);
  if (diffKernels(Kernels, Kernels).getVerdict(true) == DiffVerdict::Fail)
    std::abort();
  if (checkRunsOn(All, {GK_GFX942}).Verdict != RunVerdict::Unknown &&
      !All.Problems.empty())
    std::abort();
  return 0;
}
