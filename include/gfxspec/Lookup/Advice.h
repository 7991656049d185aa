// What to do when code that was built for some targets meets a device.

#ifndef GFXSPEC_LOOKUP_ADVICE_H
#define GFXSPEC_LOOKUP_ADVICE_H

#include "gfxspec/Target/Compatibility.h"
#include <span>
#include <string>

namespace gfxspec {

struct Advice {
  /// The target that runs, if one does. The runtime prefers the GPU's own code
  /// to a generic's.
  std::optional<TargetID> Loads;
  /// The device, with the open settings that must have one value for that.
  TargetID Needs;
  /// Why it runs, or why not.
  std::string Reason;
  /// If nothing runs: the GPU that the device can soundly be passed off as with
  /// HSA_OVERRIDE_GFX_VERSION, and for which there is code.
  std::optional<TargetID> Override;
  /// If there is none either: why the likeliest override is not sound.
  std::string WhyNoOverride;
};

/// A generic in the device's place needs code for each of its GPUs.
Advice adviseDevice(std::span<const TargetID> Code, const TargetID &Device);

} // namespace gfxspec

#endif
