#include "Registry/Text.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Unicode.h"
#include <charconv>

using namespace llvm;

namespace gfxspec::commands {

std::string formatNumber(double Value) {
  std::array<char, 512> Digits;
  return {Digits.data(), std::to_chars(Digits.begin(), Digits.end(), Value,
                                       std::chars_format::fixed)
                             .ptr};
}

std::string formatPercent(double Share) {
  return formatv("{0:f0}%", 100 * Share);
}

std::string countOf(uint64_t Count, StringRef Noun) {
  return formatv("{0} {1}{2}", Count, Noun, Count == 1 ? "" : "s");
}

std::string capitalize(StringRef Word) {
  return Word.take_front().upper() + Word.substr(1).str();
}

std::string formatWaves(double WavesPerSIMD) {
  return formatNumber(WavesPerSIMD) +
         (WavesPerSIMD == 1 ? " wave per SIMD" : " waves per SIMD");
}

std::string makePrintable(StringRef Text) {
  std::string Printable;
  while (!Text.empty()) {
    const UTF8 *Next = Text.bytes_begin();
    UTF32 Code = 0;
    const bool IsPrintable =
        isPrint(Text.front()) ||
        (convertUTF8Sequence(&Next, Text.bytes_end(), &Code,
                             strictConversion) == conversionOK &&
         sys::unicode::isPrintable(static_cast<int>(Code)));
    const size_t Size = IsPrintable ? getNumBytesForUTF8(Text.front()) : 1;
    if (IsPrintable)
      Printable += Text.take_front(Size);
    else
      Printable += "\\x" + toHex(Text.take_front(), /*LowerCase=*/true);
    Text = Text.drop_front(Size);
  }
  return Printable;
}

} // namespace gfxspec::commands
