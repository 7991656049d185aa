// What the tiling policies aim for, in namespace gfxspec::tuning. These are
// choices, not facts about the hardware. They are written in td/Tiling.td.

#ifndef GFXSPEC_TILING_TUNING_H
#define GFXSPEC_TILING_TUNING_H

#include "gfxspec/Generated/Tuning.h"

#endif
