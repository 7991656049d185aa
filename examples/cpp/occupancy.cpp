// Asks about gfx950, with headers alone.

#include <gfxspec/Kernel.h>

#include <iostream>

using namespace gfxspec;

static_assert(getLDSBankCount(GK_GFX950) == 64);

int main(int Argc, char **Argv) {
  const std::optional<GPUKind> GPU =
      parseProcessor(Argc > 1 ? Argv[1] : "gfx950");
  if (!GPU) {
    std::cerr << "unknown processor\n";
    return 2;
  }
  const auto Fit =
      computeOccupancy(*GPU, {.WorkgroupSize = 256, .LDSBytes = 32768});
  if (!Fit) {
    std::cerr << describe(Fit.error()) << '\n';
    return 2;
  }
  std::cout << getName(*GPU) << ": LDS granule " << getLDSAllocGranule(*GPU)
            << ", " << Fit->Workgroups << " workgroups\n";
}
