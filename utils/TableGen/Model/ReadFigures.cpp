// Reads products and fixed figures.

#include "Model/Reader.h"

using namespace llvm;

namespace gfxspec::tblgen {

/// A template argument can't default to "unset", so products use this.
constexpr int64_t NotEstablished = -1;

void Reader::readProducts() {
  for (const Record *R : getDefs("Product")) {
    Product P;
    P.Loc = R->getLoc();
    P.Name = R->getValueAsString("Name");
    P.IREESku = R->getValueAsString("IREESku");
    P.GPU = getMember(R->getValueAsDef("GPU"));
    P.Dies = R->getValueAsInt("Dies");
    P.Sources = R->getValueAsListOfStrings("Sources");
    for (ProductFigure &Figure : P.Figures)
      if (int64_t Value = R->getValueAsInt(Figure.Field);
          Value != NotEstablished)
        Figure.Value = Value;

    const Record *Peak = R->getValueAsDef("PeakRates");
    for (auto [Type, GFLOPS] : zip(Peak->getValueAsListOfStrings("Types"),
                                   Peak->getValueAsListOfInts("GFLOPS")))
      if (GFLOPS != NotEstablished)
        P.PeakRates.push_back({Type, GFLOPS});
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
                            R->getName(), R->getValueAsString("Description"),
                            R->getValueAsString("Source"),
                            R->getValueAsInt("Value")});
}

} // namespace gfxspec::tblgen
