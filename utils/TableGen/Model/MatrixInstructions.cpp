#include "Model/MatrixInstructions.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;

namespace gfxspec::tblgen {

static bool hasFeatureDef(const Processor &P, const Record *Def) {
  return any_of(P.Features, [&](const Feature *F) { return F->Def == Def; });
}

bool isInFamiliesOf(const Record *R, const Processor &P) {
  const std::vector<const Record *> Families =
      R->getValueAsListOfDefs("Families");
  return any_of(P.getArchitectures(), [&](const Feature *Family) {
    return is_contained(Families, Family->Def);
  });
}

ArrayRef<const Processor *> GPUFinder::getGPUs(const Record *R) {
  const Record *Where = R->getValueAsDef("Where");
  const auto [It, IsNew] = Found.try_emplace(Where);
  std::vector<const Processor *> &GPUs = It->second;
  if (!IsNew)
    return GPUs;
  const std::vector<const Record *> Named = Where->getValueAsListOfDefs("GPUs");
  for (const Processor &P : DB.Processors)
    if (P.isGPU() && (is_contained(Named, P.Def) || isInFamiliesOf(Where, P)))
      GPUs.push_back(&P);
  return GPUs;
}

const Record *findMissingFeature(const Record *Instruction,
                                 const Processor &P) {
  for (const Record *Needed : Instruction->getValueAsListOfDefs("Needs"))
    if (!hasFeatureDef(P, Needed))
      return Needed;
  return nullptr;
}

const Record *getLayout(const Record *R, StringRef Field) {
  const Record *Layout = R->getValueAsDef(Field);
  return Layout->isSubClassOf("MissingLayout") ? nullptr : Layout;
}

} // namespace gfxspec::tblgen
