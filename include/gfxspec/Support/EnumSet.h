// A constexpr set of enumerators.

#ifndef GFXSPEC_SUPPORT_ENUMSET_H
#define GFXSPEC_SUPPORT_ENUMSET_H

#include "gfxspec/Support/Math.h"

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>

namespace gfxspec {

struct FromWordsTag {};
inline constexpr FromWordsTag FromWords;

/// Holds any of the first \p Size values of \p Enum, and iterates in order.
template <typename Enum, unsigned Size> class EnumSet {
  static constexpr unsigned NumWords = (Size + 63) / 64;

public:
  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<Enum> Elements) {
    for (Enum E : Elements)
      set(E);
  }
  constexpr EnumSet(FromWordsTag, std::array<uint64_t, NumWords> Words)
      : Words(Words) {}

  static constexpr EnumSet all() {
    EnumSet All;
    for (unsigned Bit = 0; Bit < Size; ++Bit)
      All.set(static_cast<Enum>(Bit));
    return All;
  }

  /// Adds \p E if \p Condition holds.
  constexpr void set(Enum E, bool Condition = true) {
    const auto Bit = static_cast<unsigned>(E);
    Words[Bit / 64] |= uint64_t(Condition) << (Bit % 64);
  }
  constexpr bool test(Enum E) const {
    const auto Bit = static_cast<unsigned>(E);
    return Words[Bit / 64] >> (Bit % 64) & 1;
  }

  constexpr unsigned count() const {
    unsigned Count = 0;
    for (uint64_t Word : Words)
      Count += std::popcount(Word);
    return Count;
  }
  constexpr bool empty() const { return *this == EnumSet(); }
  constexpr bool includes(const EnumSet &Other) const {
    return (Other - *this).empty();
  }

  constexpr bool operator==(const EnumSet &Other) const {
    return areEqual(Words, Other.Words);
  }
  friend constexpr EnumSet operator|(EnumSet A, const EnumSet &B) {
    for (unsigned I = 0; I < NumWords; ++I)
      A.Words[I] |= B.Words[I];
    return A;
  }
  friend constexpr EnumSet operator-(EnumSet A, const EnumSet &B) {
    for (unsigned I = 0; I < NumWords; ++I)
      A.Words[I] &= ~B.Words[I];
    return A;
  }
  friend constexpr EnumSet operator&(const EnumSet &A, const EnumSet &B) {
    return A - (A - B);
  }

  class Iterator {
  public:
    using iterator_category = std::forward_iterator_tag;
    using value_type = Enum;
    using difference_type = std::ptrdiff_t;
    using pointer = const Enum *;
    using reference = Enum;

    constexpr Iterator() = default;
    constexpr Iterator(const EnumSet &Set, unsigned From)
        : Set(&Set), Bit(Set.findFrom(From)) {}

    constexpr Enum operator*() const { return static_cast<Enum>(Bit); }
    constexpr Iterator &operator++() { return *this = {*Set, Bit + 1}; }
    constexpr Iterator operator++(int) {
      const Iterator Old = *this;
      ++*this;
      return Old;
    }
    constexpr bool operator==(const Iterator &Other) const {
      return Bit == Other.Bit;
    }

  private:
    const EnumSet *Set = nullptr;
    unsigned Bit = Size;
  };

  constexpr Iterator begin() const { return {*this, 0}; }
  constexpr Iterator end() const { return {}; }

private:
  constexpr unsigned findFrom(unsigned Bit) const {
    for (; Bit < Size; Bit = (Bit | 63) + 1)
      if (const uint64_t Rest = Words[Bit / 64] >> (Bit % 64))
        return Bit + std::countr_zero(Rest);
    return Size;
  }

  std::array<uint64_t, NumWords> Words = {};
};

} // namespace gfxspec

#endif
