// Any text is an address expression or a layout, or gets a reason.

#include "gfxspec/LDS.h"

using namespace gfxspec;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  const std::string_view Text(reinterpret_cast<const char *>(Data), Size);
  if (const auto Addresses = evaluateAddresses(Text, 8))
    if (const auto Count =
            countBankConflicts(GK_GFX950, DS_READ_B32, *Addresses))
      if (Count->ExtraCycles >= Addresses->size())
        std::abort();

  const OperandTile Tile = {
      GK_GFX950, &getMatrixOps(GK_GFX950).front(), {16, 64}, {}};
  if (const auto Layout = parseLayout(Text, Tile.Shape);
      Layout && scoreLayout(Tile, *Layout))
    if (const auto Form = formatAsCuTe(*Layout);
        Form && !parseLayout(*Form, Tile.Shape))
      std::abort();
  return 0;
}
