// Reads products and fixed figures.

#include "Model/Reader.h"

using namespace llvm;

namespace gfxspec::tblgen {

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
}

void Reader::readConstants() {
  for (const Record *R : getDefs("FixedFigure"))
    DB.Constants.push_back({R->getLoc(), R->getValueAsString("Namespace"),
                            R->getName(), R->getValueAsInt("Value")});
}

} // namespace gfxspec::tblgen
