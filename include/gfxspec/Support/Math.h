// Arithmetic, for the layers that don't link LLVM.

#ifndef GFXSPEC_SUPPORT_MATH_H
#define GFXSPEC_SUPPORT_MATH_H

#include <array>
#include <concepts>
#include <cstddef>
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

/// The arrays' own == calls memcmp, which device code cannot link.
template <typename T, std::size_t Size>
constexpr bool areEqual(const std::array<T, Size> &A,
                        const std::array<T, Size> &B) {
  T Difference = 0;
  for (std::size_t I = 0; I < Size; ++I)
    Difference |= A[I] ^ B[I];
  return !Difference;
}

} // namespace gfxspec

#endif
