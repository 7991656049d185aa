// Figures that are the same on every GCN-or-later GPU, and tuning figures.

#ifndef GFXSPEC_TARGET_CONSTANTS_H
#define GFXSPEC_TARGET_CONSTANTS_H

namespace gfxspec {

#include "gfxspec/Generated/Constants.inc"

} // namespace gfxspec

#endif
