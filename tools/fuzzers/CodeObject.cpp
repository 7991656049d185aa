// Every container. The seeds decide which of their readers it dwells on.

#include "Inventories.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  gfxspec::checkInspection({reinterpret_cast<const char *>(Data), Size});
  return 0;
}
