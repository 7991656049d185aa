#include "Registry/Values.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MathExtras.h"
#include <cmath>

using namespace llvm;

namespace gfxspec::commands {

static Error refuseValue(StringRef Text, const Twine &Why) {
  constexpr size_t MaxQuoted = 60;
  return {formatv("'{0}{1}' {2}", Text.take_front(MaxQuoted),
                  Text.size() > MaxQuoted ? "..." : "", Why)};
}

static Error refuseLarge(StringRef Text, uint64_t Max) {
  return refuseValue(Text, "is too large; the most is " + Twine(Max));
}

static ErrorOr<uint64_t> parseUpTo(StringRef Text, uint64_t Max) {
  StringRef Digits = Text.trim();
  if (Digits.starts_with("-"))
    return refuseValue(Text, "is negative");
  const bool IsHex = Digits.consume_front_insensitive("0x");
  if (Digits.empty() || !all_of(Digits, IsHex ? isHexDigit : isDigit))
    return refuseValue(Text, "is not a whole number");
  uint64_t Value = 0;
  if (!to_integer(Digits, Value, IsHex ? 16 : 10) || Value > Max)
    return refuseLarge(Text, Max);
  return Value;
}

ErrorOr<uint64_t> parseLargeCount(StringRef Text) {
  return parseUpTo(Text, UINT64_MAX);
}

ErrorOr<unsigned> parseCount(StringRef Text) {
  const ErrorOr<uint64_t> Value = parseUpTo(Text, UINT32_MAX);
  if (!Value)
    return Value.error();
  return static_cast<unsigned>(*Value);
}

ErrorOr<unsigned> parsePositiveCount(StringRef Text) {
  ErrorOr<unsigned> Value = parseCount(Text);
  if (Value && !*Value)
    return refuseValue(Text, "must be at least 1");
  return Value;
}

ErrorOr<double> parseFraction(StringRef Text) {
  const StringRef Number = Text.trim();
  if (Number.starts_with("-"))
    return refuseValue(Text, "is negative");
  double Value = 0;
  if (Number.empty() ||
      Number.find_first_not_of("0123456789.") != StringRef::npos ||
      !to_float(Number, Value))
    return refuseValue(Text, "is not a number");
  if (Value > UINT32_MAX)
    return refuseLarge(Text, UINT32_MAX);
  return Value;
}

ErrorOr<unsigned> parseBytes(StringRef Text) {
  const std::string Lower = Text.trim().lower();
  if (StringRef(Lower).starts_with("0x"))
    return parseCount(Text);
  const StringRef Number = StringRef(Lower).take_until(isAlpha);
  const unsigned Unit =
      StringSwitch<unsigned>(StringRef(Lower).drop_front(Number.size()))
          .Cases({"", "b", "byte", "bytes"}, 1)
          .Cases({"k", "kb", "kib"}, 1 << 10)
          .Cases({"m", "mb", "mib"}, 1 << 20)
          .Default(0);
  // "32.000" is how some write 32000, so only a larger unit takes a fraction.
  if (!Unit || Number.empty() || (Unit == 1 && Number.contains('.')))
    return refuseValue(Text, "is not a count of bytes, such as 32768 or 32K");
  const ErrorOr<double> Count = parseFraction(Number);
  if (!Count)
    return Count.error();
  const double Bytes = *Count * Unit;
  if (Bytes > UINT32_MAX)
    return refuseLarge(Text, UINT32_MAX);
  if (Bytes != std::floor(Bytes))
    return refuseValue(Text, "is not a whole number of bytes");
  return static_cast<unsigned>(Bytes);
}

/// Splits a list, which may be in brackets, at any of \p Separators.
static std::vector<StringRef>
splitList(StringRef Text, std::initializer_list<StringRef> Separators) {
  Text = Text.trim();
  if ((Text.starts_with("(") && Text.ends_with(")")) ||
      (Text.starts_with("[") && Text.ends_with("]")))
    Text = Text.drop_front().drop_back();
  std::vector<StringRef> Parts = {Text};
  for (StringRef Separator : Separators) {
    std::vector<StringRef> Finer;
    for (StringRef Part : Parts) {
      SmallVector<StringRef> Pieces;
      Part.split(Pieces, Separator);
      append_range(Finer, Pieces);
    }
    Parts = std::move(Finer);
  }
  return Parts;
}

ErrorOr<std::vector<uint64_t>> parseSizes(StringRef Text, size_t Min,
                                          size_t Max) {
  std::vector<uint64_t> Sizes;
  for (StringRef Part : splitList(Text, {",", "x", "X", "\u00d7"})) {
    // "1,024" would otherwise be 1 by 24.
    if (Text.contains(',') && Part.size() == 3 && Part.starts_with("0"))
      return refuseValue(Text, "is ambiguous; leave out thousands separators");
    const ErrorOr<uint64_t> Size = parseLargeCount(Part);
    if (!Size)
      return Part == Text ? Size.error()
                          : refuseValue(Text, "is no list of sizes: " +
                                                  Size.error().Message);
    Sizes.push_back(*Size);
  }
  if (Sizes.size() < Min || Sizes.size() > Max)
    return refuseValue(
        Text, formatv("must have {0}{1} sizes, separated by 'x' or ','",
                      Min == Max ? "" : "at most ", Max));
  return Sizes;
}

ErrorOr<std::array<uint64_t, 3>> parseDim3(StringRef Text) {
  const ErrorOr<std::vector<uint64_t>> Sizes = parseSizes(Text, 1, 3);
  if (!Sizes)
    return Sizes.error();
  std::array<uint64_t, 3> Dim = {1, 1, 1};
  copy(*Sizes, Dim.begin());
  return Dim;
}

ErrorOr<unsigned> parseWorkgroupSize(StringRef Text) {
  // No workgroup is 0 by anything, so this is hexadecimal.
  if (Text.trim().starts_with_insensitive("0x"))
    return parsePositiveCount(Text);
  const ErrorOr<std::array<uint64_t, 3>> Dim = parseDim3(Text);
  if (!Dim)
    return Dim.error();
  const auto [X, Y, Z] = *Dim;
  const uint64_t Size = SaturatingMultiply(SaturatingMultiply(X, Y), Z);
  if (!Size)
    return refuseValue(Text, "must be at least 1");
  if (Size > UINT32_MAX)
    return refuseLarge(Text, UINT32_MAX);
  return static_cast<unsigned>(Size);
}

ErrorOr<std::vector<int64_t>> parseAddresses(StringRef Text) {
  std::vector<StringRef> Fields = splitList(Text, {","});
  if (Fields.size() > 1 && Fields.back().trim().empty())
    Fields.pop_back();
  std::vector<int64_t> Addresses;
  for (StringRef Field : Fields) {
    SmallVector<StringRef> Words;
    SplitString(Field, Words);
    if (Words.empty())
      return refuseValue(Text, "has an empty address");
    for (StringRef Word : Words) {
      const ErrorOr<unsigned> Address = parseBytes(Word);
      if (!Address)
        return Address.error();
      Addresses.push_back(*Address);
    }
  }
  return Addresses;
}

ErrorOr<std::string> parseText(StringRef Text) { return Text.str(); }

} // namespace gfxspec::commands
