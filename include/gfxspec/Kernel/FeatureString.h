// The parts of an LLVM feature string that bear on a workgroup.

#ifndef GFXSPEC_KERNEL_FEATURESTRING_H
#define GFXSPEC_KERNEL_FEATURESTRING_H

#include "gfxspec/Support/Result.h"
#include "gfxspec/Target/Tables.h"
#include <algorithm>
#include <span>

namespace gfxspec {

/// Every max-workgroup-size=N feature, smallest first.
constexpr std::span<const NumericFeature> getMaxWorkgroupSizeFeatures() {
  return detail::MaxWorkgroupSizeFeatures;
}

struct FeatureChoices {
  std::optional<unsigned> MaxWorkgroupSize; ///< The largest that is given.
  unsigned WaveSize = 0;                    ///< 0 for the GPU's default.
  bool CUMode = false;
};

struct FeatureStringError {
  std::string_view Entry; ///< Part of the input.
  enum Cause : uint8_t { UnknownSize, BothWaveSizes } Why = UnknownSize;
};

namespace detail {

inline constexpr std::string_view Blanks = " \t\r\n";

/// Whether \p Text is \p Name, apart from letter case and blanks.
constexpr bool spells(std::string_view Text, std::string_view Name) {
  for (char C : Text) {
    if (Blanks.find(C) != Blanks.npos)
      continue;
    if (!Name.starts_with(C >= 'A' && C <= 'Z' ? char(C - 'A' + 'a') : C))
      return false;
    Name.remove_prefix(1);
  }
  return Name.empty();
}

} // namespace detail

/// Takes entries separated by commas, as in "+max-workgroup-size=128,-xnack".
/// A '-' undoes an earlier '+'. Other features pass unread, but one that looks
/// like a size and isn't a max-workgroup-size=N of the database is an error. So
/// is leaving both wave sizes on, as it is in llc.
constexpr Result<FeatureChoices, FeatureStringError>
parseFeatureString(std::string_view Text) {
  FeatureChoices Choices;
  std::array<bool, detail::MaxWorkgroupSizeFeatures.size()> IsGiven = {};
  // The entries that turned each wave size on, or empty while it is off.
  std::string_view Wave32;
  std::string_view Wave64;
  while (!Text.empty()) {
    std::string_view Entry = Text.substr(0, Text.find(','));
    Text.remove_prefix(std::min(Entry.size() + 1, Text.size()));
    Entry.remove_prefix(
        std::min(Entry.find_first_not_of(detail::Blanks), Entry.size()));
    const bool IsOn = !Entry.starts_with('-');
    const std::string_view Name = Entry.substr(!IsOn || Entry.starts_with('+'));

    size_t Size = 0;
    while (Size < IsGiven.size() &&
           !detail::spells(Name, getMaxWorkgroupSizeFeatures()[Size].Name))
      ++Size;
    if (Size < IsGiven.size())
      IsGiven[Size] = IsOn;
    else if (Name.find('=') != Name.npos ||
             detail::spells(Name.substr(0, 8), "max-work"))
      return FeatureStringError{Entry};
    else if (detail::spells(Name, "cumode"))
      Choices.CUMode = IsOn;
    else if (detail::spells(Name, "wavefrontsize32"))
      Wave32 = IsOn ? Entry : std::string_view();
    else if (detail::spells(Name, "wavefrontsize64"))
      Wave64 = IsOn ? Entry : std::string_view();
  }
  if (!Wave32.empty() && !Wave64.empty())
    return FeatureStringError{Wave64, FeatureStringError::BothWaveSizes};
  if (!Wave32.empty() || !Wave64.empty())
    Choices.WaveSize = Wave32.empty() ? 64 : 32;
  for (size_t I = 0; I < IsGiven.size(); ++I)
    if (IsGiven[I])
      Choices.MaxWorkgroupSize =
          std::optional(getMaxWorkgroupSizeFeatures()[I].Value);
  return Choices;
}

} // namespace gfxspec

#endif
