// Draws a matrix operand's layout.

#ifndef GFXSPEC_TOOLS_COMMANDS_MMAGRID_H
#define GFXSPEC_TOOLS_COMMANDS_MMAGRID_H

#include "Output.h"
#include "gfxspec/Target/MatrixLayout.h"

namespace gfxspec::tool {

/// The matrix, with the lane of each element in its place and the registers in
/// the margin. Neighbours that a lane holds side by side are drawn as one.
void printLayoutGrid(raw_ostream &OS, const OperandLayout &Layout);

} // namespace gfxspec::tool

#endif
