// PCI IDs as tools print them. Four hex digits could be anything, so something
// near them must say that they are an ID.

#include "Clues.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace gfxspec {

/// "744c", "0x744c" or "0x0000744c".
static std::optional<unsigned> parseHexID(StringRef Word) {
  uint16_t ID = 0;
  if ((Word.consume_front("0x") || Word.size() == 4) &&
      to_integer(Word, ID, 16))
    return ID;
  return std::nullopt;
}

/// Whether the word follows one of \p Labels, with or without "ID".
static bool isLabelled(const WordCursor &At,
                       std::initializer_list<StringRef> Labels) {
  StringRef Label = At.previous(At.previous() == "id" ? 2 : 1);
  Label.consume_back("id");
  return is_contained(Labels, Label);
}

/// A board has IDs of its own, which may equal those of any chip.
static bool isOfSubsystem(const WordCursor &At) {
  // "Subsystem: ...", or as in "PCI_SUBSYS_ID=1002:0E3B" and "Sub Device ID".
  constexpr size_t MaxLabelWords = 3;
  for (size_t Back = 1; Back <= MaxLabelWords; ++Back)
    if (At.previous(Back).starts_with("sub"))
      return true;
  return At.Words.front() == "subsystem";
}

static Clue makeDeviceClue(StringRef Word, unsigned ID) {
  return {.Kind = Clue::PCIID,
          .Text = Word,
          .Device = findChip(ID),
          .DeviceID = ID};
}

/// The ID, where its label or its vendor shows that the word is one.
static std::optional<unsigned> readMarkedID(const WordCursor &At) {
  const StringRef Word = At.word();
  const std::optional<unsigned> Hex = parseHexID(Word);
  // "1002:744c"
  if (Hex && parseHexID(At.previous()) == PCIVendorID &&
      is_contained({":", "-", " ", "_", "/", ",", ", "}, At.gap()))
    return Hex;
  // "DEV_744C", "deviceID = 0x744c", "Chip ID: 29772", "[AMD/ATI] Device 744c"
  if (!isLabelled(At, {"dev", "device", "chip", "d"}) &&
      !(At.previous() == "id" && isLabelled(At, {"gpu", "pci"})) &&
      // rocm-smi's "Card model" was once the board's ID, so it does not count.
      !(At.previous() == "series" && Word.starts_with("0x")))
    return std::nullopt;
  if (At.previous() == "device" && !Word.starts_with("0x") &&
      At.Words.size() > 2 && !is_contained({"ati", "amd"}, At.previous(2)))
    return std::nullopt;
  // No ID that is written in decimal is also one when read as hex.
  if (unsigned Decimal = 0; !(Hex && findChip(*Hex)) &&
                            At.previous() != "device" &&
                            to_integer(Word, Decimal, 10) && findChip(Decimal))
    return Decimal;
  return Hex == PCIVendorID || Hex == 0U ? std::nullopt : Hex;
}

/// The ID, where the word may also be something else.
static std::optional<unsigned> readUnmarkedID(const WordCursor &At) {
  const StringRef Word = At.word();
  const std::optional<unsigned> Hex = parseHexID(Word);
  // Alone, but "6800" is likelier a model.
  if (At.Words.size() == 1)
    return all_of(Word, isDigit) ? std::nullopt : Hex;
  if (!Hex || !Word.starts_with("0x"))
    return std::nullopt;
  // rocminfo's "29772(0x744c)"
  if (At.Words.size() == 2 && At.previous() == utostr(*Hex))
    return Hex;
  // "AMD Radeon Graphics (0x1638)", but not llama.cpp's "gfx1310 (0x1310)".
  constexpr size_t Near = 128;
  const StringRef Name = At.before().take_back(Near);
  if (At.gap().ends_with(" (") &&
      !Name.contains("gfx" + Word.substr(2).str()) &&
      (Name.contains("amd") || Name.contains("radeon")))
    return Hex;
  return std::nullopt;
}

std::optional<Clue> PCIIDReader::readDevice(const WordCursor &At) {
  const StringRef Word = At.word();
  if (Word.size() < 4 || isOfSubsystem(At))
    return std::nullopt;
  if (const std::optional<unsigned> Vendor = parseHexID(Word);
      Vendor && isLabelled(At, {"ven", "vendor"})) {
    IsOtherVendor = Vendor != PCIVendorID;
    return std::nullopt;
  }
  // Linux's modalias: "pci:v00001002d0000744Csv..."
  if (StringRef Rest = Word; Rest.consume_front("v0000") &&
                             parseHexID(Rest.take_front(4)) == PCIVendorID &&
                             Rest.substr(4, 5) == "d0000")
    if (const std::optional<unsigned> ID = parseHexID(Rest.substr(9, 4)))
      return makeDeviceClue(Word, *ID);

  if (IsOtherVendor && parseHexID(At.previous()) != PCIVendorID)
    return std::nullopt;
  if (const std::optional<unsigned> ID = readMarkedID(At))
    return makeDeviceClue(Word, *ID);
  if (const std::optional<unsigned> ID = readUnmarkedID(At);
      ID && (findChip(*ID) || (At.Words.size() == 1 && Word.starts_with("0x"))))
    return makeDeviceClue(Word, *ID);
  return std::nullopt;
}

std::optional<unsigned> PCIIDReader::readRevision(const WordCursor &At) {
  StringRef Word = At.word();
  Word.consume_front("0x");
  // "(rev c8)" or "1002:744c:c8". rocminfo's "ASIC Revision" is another number.
  const bool IsMarked =
      (isLabelled(At, {"rev", "revision"}) && At.previous(2) != "asic") ||
      (parseHexID(At.previous(2)) == PCIVendorID && At.gap() == ":");
  if (unsigned Revision = 0;
      IsMarked && Word.size() == 2 && to_integer(Word, Revision, 16))
    return Revision;
  return std::nullopt;
}

} // namespace gfxspec
