// The result of tile conv.

#ifndef GFXSPEC_COMMANDS_TILING_CONVOLUTION_H
#define GFXSPEC_COMMANDS_TILING_CONVOLUTION_H

#include "Tiling/Tiling.h"

namespace gfxspec::commands {

using ConvReport = TileReport<ConvConfig>;
void declareFields(FieldList<ConvReport> &Fields);

} // namespace gfxspec::commands

#endif
