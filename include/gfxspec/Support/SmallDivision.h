// Division by multiplying. Occupancy takes ten divisions, which would be most
// of its time, and nearly all are of small numbers.

#ifndef GFXSPEC_SUPPORT_SMALLDIVISION_H
#define GFXSPEC_SUPPORT_SMALLDIVISION_H

#include <cstdint>

namespace gfxspec::detail {

struct ReciprocalTable {
  static constexpr unsigned DivisorBits = 11;
  static constexpr unsigned DividendBits = 20;
  /// With this many bits of fraction, no quotient is out by one.
  static constexpr unsigned ScaleBits = DivisorBits + DividendBits;

  constexpr ReciprocalTable() {
    for (uint32_t Divisor = 1; Divisor <= 1U << DivisorBits; ++Divisor)
      Scaled[Divisor - 1] = (1U << ScaleBits) / Divisor + 1;
  }
  uint32_t Scaled[1U << DivisorBits] = {};
};
inline constexpr ReciprocalTable Reciprocals;

/// Exactly \p Dividend / \p Divisor.
constexpr uint64_t divide(uint64_t Dividend, uint64_t Divisor) {
  if (Dividend >> ReciprocalTable::DividendBits |
      (Divisor - 1) >> ReciprocalTable::DivisorBits) [[unlikely]]
    return Dividend / Divisor;
  return Dividend * Reciprocals.Scaled[Divisor - 1] >>
         ReciprocalTable::ScaleBits;
}

} // namespace gfxspec::detail

#endif
