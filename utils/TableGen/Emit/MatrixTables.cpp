// Emits the enum and tables behind gfxspec/Target/MatrixOp.h.

#include "Emit/Cpp.h"

using namespace llvm;

namespace gfxspec::tblgen {

static std::string makeRow(const MatrixOp &Op) {
  return formatv("{{{0}, {1}, {2}, {3}, {4}, {5}, {6}, {7}, {8}, {9}, {10}, "
                 "{{{11}}}",
                 quote(Op.Name), quote(Op.Mnemonic), Op.WaveSize, Op.M, Op.N,
                 Op.K, Op.Blocks, Op.ElementsPerLane, Op.A->getEnumerator(),
                 Op.B->getEnumerator(), Op.C->getEnumerator(),
                 joinMapped(Op.ScaledTypes, &ElementType::getEnumerator));
}

void emitMatrixTables(const Database &DB, raw_ostream &OS) {
  emitBanner(OS);
  {
    const Section Guard(OS, "GET_ENUMS");
    OS << "enum ElementType : uint8_t {\n";
    for (const ElementType &T : DB.ElementTypes)
      OS << "  " << T.getEnumerator() << ",\n";
    OS << "  NUM_ELEMENT_TYPES\n};\n";
  }

  const Section Guard(OS, "GET_TABLES");
  emitArray(OS, "ElementTypeInfo", "ElementTypes", DB.ElementTypes,
            [](const ElementType &T) {
              return formatv("{{{0}, {1}, {2}, {3}}", quote(T.Name),
                             quote(join(T.Aliases, " ")), T.Bits,
                             T.Accumulator->getEnumerator())
                  .str();
            });
  emitRowsByProcessor(DB, OS, "MatrixOp", "MatrixOps", [&](const Processor &P) {
    std::vector<std::string> Rows;
    for (const MatrixOp *Op : DB.getMatrixOps(P))
      Rows.push_back(makeRow(*Op));
    return Rows;
  });
}

} // namespace gfxspec::tblgen
