// Emits every processor name and alias, and a perfect hash of them.

#include "Emit/Cpp.h"
#include "gfxspec/Support/NameKey.h"
#include "llvm/ADT/Sequence.h"
#include <random>

using namespace llvm;

namespace gfxspec::tblgen {

namespace {
struct PerfectHash {
  NameHash Function;
  std::vector<size_t> Slots; ///< Indices into the keys; 0 for none.
};
} // namespace

/// Tries random multipliers, and doubles the table when none is found soon.
/// \p Keys starts with a placeholder.
static PerfectHash findPerfectHash(ArrayRef<NameKey> Keys) {
  constexpr unsigned TriesPerSize = 10000;
  // A fixed seed keeps the output reproducible.
  std::mt19937_64 Random; // NOLINT(bugprone-random-generator-seed)
  for (unsigned Bits = Log2_64_Ceil(Keys.size()) + 2;; ++Bits) {
    for (unsigned Try = 0; Try < TriesPerSize; ++Try) {
      PerfectHash Hash = {{Random() | 1, Random() | 1, Bits},
                          std::vector<size_t>(size_t(1) << Bits)};
      if (all_of(seq<size_t>(1, Keys.size()), [&](size_t Index) {
            return !std::exchange(Hash.Slots[Hash.Function(Keys[Index])],
                                  Index);
          }))
        return Hash;
    }
  }
}

void emitNameTable(const Database &DB, raw_ostream &OS) {
  std::vector<std::string> Names;
  std::vector<NameKey> Keys(1);
  std::vector<std::string> KeyRows = {"{}"};
  auto Add = [&](StringRef Name, const Processor &P) {
    Names.push_back(formatv("{{{0}, {1}}", quote(Name), P.getEnumerator()));
    if (!NameKey::canHold(Name))
      return;
    const NameKey &Key = Keys.emplace_back(Name);
    KeyRows.push_back(formatv("{{{{{0:x}, {1:x}, {2}}, {3}}", Key.Head,
                              Key.Tail, Key.Length, P.getEnumerator()));
  };
  for (const Processor &P : DB.Processors)
    Add(P.Name, P);
  for (const Alias &A : DB.Aliases)
    Add(A.Name, *A.Target.GPU);
  emitArray(OS, "ProcessorName", "Names", Names);
  emitArray(OS, "HashedName", "HashedNames", KeyRows);

  const PerfectHash Hash = findPerfectHash(Keys);
  OS << formatv("inline constexpr NameHash HashName = {{{0:x}, {1:x}, {2}};\n",
                Hash.Function.HeadMultiplier, Hash.Function.TailMultiplier,
                Hash.Function.Bits);
  std::vector<std::string> Lines;
  constexpr size_t SlotsPerLine = 16;
  for (size_t I = 0; I < Hash.Slots.size(); I += SlotsPerLine)
    Lines.push_back(
        joinMapped(ArrayRef(Hash.Slots).drop_front(I).take_front(SlotsPerLine),
                   [](size_t Slot) { return utostr(Slot); }));
  OS << formatv("inline constexpr {0} NameSlots[] = {{\n  {1}\n};\n",
                isUInt<8>(Keys.size()) ? "uint8_t" : "uint16_t",
                join(Lines, ",\n  "));
}

} // namespace gfxspec::tblgen
