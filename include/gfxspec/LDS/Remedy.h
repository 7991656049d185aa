// The padding or the XOR that clears an access, given only its addresses.

#ifndef GFXSPEC_LDS_REMEDY_H
#define GFXSPEC_LDS_REMEDY_H

#include "gfxspec/LDS/Conflicts.h"
#include "gfxspec/LDS/Layout.h"

namespace gfxspec {

/// One address of one execution.
struct AccessPattern {
  LDSService Service;
  LaneAddresses Lanes;
};

struct RemedyEffect {
  /// The widest access that it keeps whole and aligned.
  unsigned IntactBytes = 0;
  /// Whether another access to the array is wider than that.
  bool SplitsOthers = false;
  /// Whether the other accesses that stay whole would have more conflicts.
  bool HurtsOthers = false;
};

struct PaddingRemedy : RemedyEffect {
  unsigned RowBytes = 0;
  unsigned PaddingBytes = 0; ///< After each row.
  unsigned AddedLDSBytes = 0;
};

struct XorRemedy : RemedyEffect {
  XorRun Bits; ///< Of a byte's offset in the array.
};

struct Remedies {
  std::optional<PaddingRemedy> Padding;
  std::optional<XorRemedy> Xor;
  /// The LDS address from which both count their offsets.
  uint32_t ArrayStartBytes = 0;
};

/// Where an array is taken to lie.
struct LDSRange {
  uint32_t Begin = 0;
  uint32_t End = 0;
};

/// Each remedy leaves no conflict in \p ToClear, whose first is the worst.
/// Among those that do, it suits the \p Others that use the array best, and
/// then is the smallest.
Remedies findRemedies(std::span<const AccessPattern> ToClear,
                      std::span<const AccessPattern> Others, LDSRange Array);

} // namespace gfxspec

#endif
