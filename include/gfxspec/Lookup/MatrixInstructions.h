// Matrix instructions, by the names that people write.

#ifndef GFXSPEC_LOOKUP_MATRIXINSTRUCTIONS_H
#define GFXSPEC_LOOKUP_MATRIXINSTRUCTIONS_H

#include "gfxspec/Support/Error.h"
#include "gfxspec/Target/MatrixInstruction.h"
#include <vector>

namespace gfxspec {

/// The forms of one instruction that \p Text can mean on \p GPU. It takes a
/// mnemonic, with or without its "v_", which means them all; a builtin, which
/// is for one wave size; or IREE's name, which also says the types.
ErrorOr<std::vector<const MatrixInstruction *>>
lookupMatrixInstruction(std::string_view Text, GPUKind GPU);

} // namespace gfxspec

#endif
