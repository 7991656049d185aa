#include "ProductNames.h"
#include "gfxspec/Generated/Brands.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace gfxspec {

static bool isOptionalBrand(StringRef Word) {
  return any_of(getBrands(), [&](const Brand &B) {
    return B.IsOptional && Word.equals_insensitive(B.Name);
  });
}

void addProductNames(NameIndex &Index) {
  for (const auto &[Value, P] : enumerate(getProducts())) {
    if (P.Graphics.empty() && !P.IREESku.empty())
      Index.add(P.IREESku, P.Name, Value);

    const std::string Name = StringRef(P.Name).lower();
    std::vector<std::string> Prefixes = {""};
    StringRef Model = Name;
    for (; isOptionalBrand(Model.split(' ').first);
         Model = Model.split(' ').second)
      for (size_t I = 0, Count = Prefixes.size(); I < Count; ++I)
        Prefixes.push_back(Prefixes[I] + Model.split(' ').first.str());
    // "840M (gfx1152)" is one of the chips that are sold as the 840M.
    const StringRef SoldAs = Model.split(" (gfx").first;
    for (const std::string &Prefix : Prefixes) {
      // A bare number could be an ISA or a driver's number.
      if (!Prefix.empty() || !all_of(Model, isDigit))
        Index.add(Prefix + Model.str(), P.Name, Value);
      if (SoldAs != Model)
        Index.add(Prefix + SoldAs.str(), P.Name, Value);
    }
  }
}

std::string stripVendorWords(StringRef Name) {
  // Whatever precedes the product line is AMD, or the maker of the board.
  size_t Start = StringRef::npos;
  for (const Brand &B : getBrands()) {
    // Names run words together, but two letters could be part of any word.
    const std::string Word =
        B.Name.size() > 2 ? std::string(B.Name) : " " + std::string(B.Name);
    if (B.StartsName)
      Start = std::min(Start, Name.find_insensitive(Word));
  }
  if (Start != StringRef::npos)
    Name = Name.drop_front(Start);
  else if (!Name.starts_with("amdg"))
    Name.consume_front("amd");

  for (size_t Size = 0; std::exchange(Size, Name.size()) != Name.size();)
    for (StringRef Word : {" ", "graphics", "card", "series", "accelerator",
                           "processor", "gpu", "apu", "oam", " vf"})
      Name.consume_back(Word);
  for (const Brand &B : getBrands())
    if (StringRef Rest = Name;
        !B.FormerlyAfter.empty() &&
        Rest.consume_front_insensitive(B.FormerlyAfter) &&
        (Rest.contains_insensitive(B.Name) ||
         (!B.ModelPrefix.empty() &&
          Rest.ltrim().starts_with_insensitive(B.ModelPrefix))))
      Name = Rest;
  return Name.trim().str();
}

static std::vector<const Product *> findByModel(StringRef Name) {
  static const NameIndex Index = [] {
    NameIndex Products;
    addProductNames(Products);
    return Products;
  }();
  std::vector<const Product *> Found;
  for (const NameIndex::Entry *E : Index.find(Name)) {
    // "Radeon VII" is also short for "Radeon Pro VII".
    if (makeKey(E->Shown) == E->Key)
      return {&getProducts()[E->Value]};
    Found.push_back(&getProducts()[E->Value]);
  }
  return Found;
}

/// For a name that ends in its memory, as in "RX 7900 XTX 24GB GDDR6".
static std::vector<const Product *> findByModelAndMemory(StringRef Name) {
  const size_t Unit = Name.rfind("gb");
  if (Unit == StringRef::npos)
    return {};
  const StringRef Kind = Name.drop_front(Unit + 2).ltrim(" )");
  const StringRef WithSize = Name.take_front(Unit).rtrim();
  const StringRef Model = WithSize.rtrim("0123456789");
  unsigned GiB = 0;
  if ((!Kind.empty() && !Kind.starts_with("gddr") &&
       !Kind.starts_with("hbm")) ||
      !to_integer(WithSize.drop_front(Model.size()), GiB, 10))
    return {};
  std::vector<const Product *> Found = findByModel(Name.take_front(Unit + 2));
  if (Found.empty())
    Found = findByModel(Model);
  erase_if(Found, [&](const Product *P) {
    return P->MemoryGiB && P->MemoryGiB != GiB;
  });
  return Found;
}

std::vector<const Product *> findProducts(StringRef Name) {
  // lspci's: "... Inc. [AMD/ATI] Aldebaran/MI200 [Instinct MI210] (rev 02)".
  if (const auto [Chip, Model] = Name.rsplit('['); Model.contains(']'))
    return findProducts(Model.split(']').first);
  // Mesa's: "AMD Radeon RX 7900 XTX (RADV NAVI31)".
  for (StringRef Driver : {"(radv", "(radeonsi", "(navi"})
    Name = Name.split(Driver).first;
  // A CPU's brand string: "AMD Ryzen 7 7840U w/ Radeon 780M Graphics".
  for (StringRef With : {"w/", " with "}) {
    const auto [CPU, Graphics] = Name.split(With);
    if (Graphics.empty())
      continue;
    std::vector<const Product *> Found = findProducts(CPU);
    return Found.empty() ? findProducts(Graphics) : Found;
  }

  // A driver that can't tell two products apart: "AMD Instinct MI250X/MI250".
  if (const auto [First, Rest] = Name.split('/'); !Rest.empty()) {
    std::vector<const Product *> Found = findProducts(First);
    const std::vector<const Product *> Others = findProducts(Rest);
    if (Found.empty() || Others.empty())
      return {};
    append_range(Found, Others);
    return Found;
  }

  const std::string Model = stripVendorWords(Name);
  std::vector<const Product *> Found = findByModel(Model);
  return Found.empty() ? findByModelAndMemory(Model) : Found;
}

} // namespace gfxspec
