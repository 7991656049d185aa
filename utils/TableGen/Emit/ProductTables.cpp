// Emits the table behind gfxspec/Target/Product.h.

#include "Emit/Cpp.h"

using namespace llvm;

namespace gfxspec::tblgen {

void emitProductTables(const Database &DB, raw_ostream &OS) {
  std::vector<std::string> Rates;
  std::vector<std::string> Rows;
  for (const Product &P : DB.Products) {
    Rows.push_back(formatv(
        "{{{0}, {1}, {2}, {3}, {4},\n   {5},\n"
        "   {{PeakRates.data() + {6}, {7}}, {8}}",
        quote(P.Name), quote(P.Graphics), quote(P.IREESku),
        P.GPU.GPU->getEnumerator(), P.Dies,
        joinMapped(P.Figures,
                   [](const ProductFigure &F) { return asOptional(F.Value); }),
        Rates.size(), P.PeakRates.size(), quote(join(P.Sources, "; "))));
    for (const PeakRate &Rate : P.PeakRates)
      Rates.push_back(formatv("{{{0}, {1}}", quote(Rate.Type), Rate.GFLOPS));
  }
  emitBanner(OS);
  emitArray(OS, "PeakRate", "PeakRates", Rates);
  emitArray(OS, "Product", "Products", Rows);
}

} // namespace gfxspec::tblgen
