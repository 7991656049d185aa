// Reads products and fixed figures.

#include "Model/Reader.h"
#include "Model/TypedKey.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace gfxspec::tblgen {

/// td/FirstRelease.td says why a user's product may replace one of ours.
static void yieldToUsers(std::vector<Product> &Products,
                         const Record &FirstRelease) {
  StringSet<> Replaced;
  for (Product &P : Products) {
    P.IsUsers = P.Def->getID() > FirstRelease.getID();
    if (P.IsUsers)
      Replaced.insert(getTypedKey(P.Name));
  }
  for (StringRef Name : FirstRelease.getValueAsListOfStrings("Products"))
    Replaced.erase(getTypedKey(Name));
  std::erase_if(Products, [&](const Product &P) {
    return !P.IsUsers && Replaced.contains(getTypedKey(P.Name));
  });
}

void Reader::readProducts() {
  for (const Record *R : getDefs("Product")) {
    Product P;
    P.Def = R;
    P.Loc = R->getLoc();
    P.Name = R->getValueAsString("Name");
    P.IREESku = R->getValueAsString("IREESku");
    P.GPU = getMember(R->getValueAsDef("GPU"));
    P.Dies = R->getValueAsInt("Dies");
    P.ComputeUnits = R->getValueAsInt("ComputeUnits");
    P.HasSources = !R->getValueAsListInit("Sources")->empty();
    DB.Products.push_back(P);

    P.Graphics = P.Name;
    for (StringRef CPU : R->getValueAsListOfStrings("BuiltInto")) {
      P.Name = CPU;
      DB.Products.push_back(P);
    }
  }
  if (const Record *FirstRelease = DB.Records.getDef("FirstRelease"))
    yieldToUsers(DB.Products, *FirstRelease);
}

void Reader::readConstants() {
  for (const Record *R : getDefs("FixedFigure"))
    DB.Constants.push_back({R->getLoc(), R->getValueAsString("Namespace"),
                            R->getName(), R->getValueAsInt("Value")});
}

} // namespace gfxspec::tblgen
