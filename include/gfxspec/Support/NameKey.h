// A short name packed into two words, and the hash that the generator makes
// perfect over the processor names.

#ifndef GFXSPEC_SUPPORT_NAMEKEY_H
#define GFXSPEC_SUPPORT_NAMEKEY_H

#include <cstdint>
#include <string_view>

namespace gfxspec {

/// Two keys are equal exactly when their names are.
struct NameKey {
  uint64_t Head = 0;
  uint64_t Tail = 0;
  uint32_t Length = 0;

  static constexpr bool canHold(std::string_view Name) {
    return Name.size() >= 4 && Name.size() <= 16;
  }

  constexpr NameKey() = default;
  constexpr NameKey(uint64_t Head, uint64_t Tail, uint32_t Length)
      : Head(Head), Tail(Tail), Length(Length) {}

  /// Four overlapping loads cover any name that fits, with no branch on its
  /// length.
  constexpr explicit NameKey(std::string_view Name)
      : Length(static_cast<uint32_t>(Name.size())) {
    const size_t Step = Name.size() / 8 * 4;
    const size_t Last = Name.size() - 4;
    Head = load(Name, 0) << 32 | load(Name, Step);
    Tail = load(Name, Last) << 32 | load(Name, Last - Step);
  }

  constexpr bool operator==(const NameKey &) const = default;

private:
  /// Compilers turn this into one little-endian load.
  static constexpr uint64_t load(std::string_view Name, size_t Offset) {
    const char *Bytes = Name.data() + Offset;
    return uint32_t(uint8_t(Bytes[0])) | uint32_t(uint8_t(Bytes[1])) << 8 |
           uint32_t(uint8_t(Bytes[2])) << 16 |
           uint32_t(uint8_t(Bytes[3])) << 24;
  }
};

struct NameHash {
  uint64_t HeadMultiplier;
  uint64_t TailMultiplier;
  unsigned Bits;

  constexpr uint64_t operator()(const NameKey &Key) const {
    return (Key.Head * HeadMultiplier +
            (Key.Tail + Key.Length) * TailMultiplier) >>
           (64 - Bits);
  }
};

} // namespace gfxspec

#endif
