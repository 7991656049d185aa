#include "Model/Database.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace gfxspec::tblgen {

static bool isIn(ArrayRef<const Feature *> Families, const Processor &P) {
  return any_of(Families, [&](const Feature *F) { return P.has(F); });
}

static bool isIn(ArrayRef<Member> GPUs, const Processor &P) {
  return any_of(GPUs, [&](const Member &M) { return M.GPU == &P; });
}

bool MatrixOpSet::appliesTo(const Processor &P) const {
  return P.isGPU() && (isIn(Families, P) || isIn(GPUs, P));
}

bool LDSModel::appliesTo(const Processor &P) const {
  return P.isGPU() && isIn(Families, P);
}

std::vector<std::vector<int64_t>> LDSAccess::getGroups() const {
  std::vector<std::vector<int64_t>> Groups;
  for (int64_t FirstLane = 0; FirstLane < WaveSize; FirstLane += ListedLanes)
    for (const std::vector<int64_t> &Listed : ListedGroups)
      for (int64_t &Lane : Groups.emplace_back(Listed))
        Lane += FirstLane;
  return Groups;
}

const Processor *Database::findProcessor(const Record *Def) const {
  auto It =
      find_if(Processors, [&](const Processor &P) { return P.Def == Def; });
  return It == Processors.end() ? nullptr : &*It;
}

const Property *Database::findProperty(StringRef FieldName) const {
  auto It = find_if(
      Properties, [&](const Property &P) { return P.FieldName == FieldName; });
  return It == Properties.end() ? nullptr : &*It;
}

std::vector<StringRef> Database::getAliases(const Processor &P) const {
  std::vector<StringRef> Names;
  for (const Alias &A : Aliases)
    if (A.Target.GPU == &P)
      Names.push_back(A.Name);
  return Names;
}

std::vector<const MatrixOp *> Database::getMatrixOps(const Processor &P) const {
  std::vector<const MatrixOp *> Ops;
  for (const MatrixOpSet &Set : MatrixOpSets)
    if (Set.appliesTo(*P.getGPUs().front()))
      append_range(Ops, Set.Ops);
  for (const Member &M : P.Covered) {
    std::vector<const MatrixOp *> OfMember = getMatrixOps(*M.GPU);
    erase_if(Ops, [&](const MatrixOp *Op) {
      return none_of(OfMember, [&](const MatrixOp *Other) {
        return Other->Name == Op->Name;
      });
    });
  }
  return Ops;
}

std::vector<LDSAccess> Database::getLDSAccesses(const Processor &P) const {
  std::vector<LDSAccess> Accesses;
  for (const LDSModel &Model : LDSModels) {
    if (!Model.appliesTo(P))
      continue;
    for (LDSAccess Access : Model.Accesses) {
      if (!isIn(Model.Studied, P))
        Access.Evidence = Model.EvidenceIfUnstudied;
      Accesses.push_back(std::move(Access));
    }
  }
  return Accesses;
}

} // namespace gfxspec::tblgen
