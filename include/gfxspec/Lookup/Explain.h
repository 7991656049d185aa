// Compatibility in words.

#ifndef GFXSPEC_LOOKUP_EXPLAIN_H
#define GFXSPEC_LOOKUP_EXPLAIN_H

#include "gfxspec/Target/Compatibility.h"
#include <string>

namespace gfxspec {

/// Why the code runs on the device, or why not.
std::string explainCompatibility(const TargetID &Code, const TargetID &Device);

/// Advice on HSA_OVERRIDE_GFX_VERSION, or "" where that wouldn't be sound.
std::string suggestOverride(const TargetID &Code, const TargetID &Device);

/// Why an override would not be sound. It is "" where suggestOverride has
/// advice, and where the question does not arise: the two are one GPU, or one
/// is no GPU.
std::string explainNoOverride(const TargetID &Code, const TargetID &Device);

std::string toString(const TargetID &ID);
/// As in "9.0.10".
std::string toString(IsaVersion Version);
/// As in "gfx942, gfx950".
std::string toString(const GPUSet &GPUs);

} // namespace gfxspec

#endif
