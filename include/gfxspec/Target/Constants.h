// Figures that are the same on every GCN-or-later GPU.

#ifndef GFXSPEC_TARGET_CONSTANTS_H
#define GFXSPEC_TARGET_CONSTANTS_H

#include "gfxspec/Generated/Constants.h"

#endif
