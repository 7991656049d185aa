// Any bytes can be inspected, and whatever is found can be analysed.

#include "gfxspec/CodeObject.h"

using namespace gfxspec;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  const Inventory All = inspectBytes(
      {reinterpret_cast<const char *>(Data), Size}, "input", {1, nullptr});
  for (const KernelSummary &Kernel : summarizeKernels(All))
    shortenKernelName(Kernel.Name);
  if (selectCode(All, {GK_GFX942}).Picks.size() > All.CodeObjects.size())
    std::abort();
  return 0;
}
