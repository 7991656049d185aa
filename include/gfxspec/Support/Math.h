// Rounding, for the layers that don't link LLVM.

#ifndef GFXSPEC_SUPPORT_MATH_H
#define GFXSPEC_SUPPORT_MATH_H

#include <concepts>
#include <type_traits>

namespace gfxspec {

/// Rounds up, and cannot overflow.
template <std::unsigned_integral T>
constexpr T ceilDiv(T Value, std::type_identity_t<T> Divisor) {
  return Value / Divisor + (Value % Divisor != 0);
}

template <std::unsigned_integral T>
constexpr T roundUp(T Value, std::type_identity_t<T> Granule) {
  return ceilDiv(Value, Granule) * Granule;
}

template <std::unsigned_integral T>
constexpr T roundDown(T Value, std::type_identity_t<T> Granule) {
  return Value / Granule * Granule;
}

} // namespace gfxspec

#endif
