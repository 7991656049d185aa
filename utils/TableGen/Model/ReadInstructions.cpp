// Reads matrix instructions and LDS lane groups.

#include "Model/Reader.h"

using namespace llvm;

namespace gfxspec::tblgen {

static MatrixOp readMatrixOp(const Record *R) {
  return {.Def = R,
          .Name = R->getValueAsString("Name"),
          .WaveSize = R->getValueAsInt("WaveSize"),
          .M = R->getValueAsInt("M"),
          .N = R->getValueAsInt("N"),
          .K = R->getValueAsInt("K"),
          .Blocks = R->getValueAsInt("Blocks"),
          .Copies = R->getValueAsInt("Copies"),
          .ElementsPerLane = R->getValueAsInt("ElementsPerLane")};
}

void Reader::readMatrixOps() {
  for (const Record *R : getDefs("ElementType"))
    DB.ElementTypes.push_back({R, R->getLoc(), R->getValueAsString("Name"),
                               R->getValueAsInt("Bits")});

  RecordMap<MatrixOp> Ops;
  for (const Record *R : getDefs("MatrixOps")) {
    for (const Record *Op : R->getValueAsListOfDefs("Ops"))
      if (!Ops.find(Op))
        Ops.add(Op, DB.MatrixOps) = readMatrixOp(Op);
    DB.MatrixOpSets.push_back({R->getLoc(), Features.getList(R, "Families"),
                               getMembers(R, "GPUs"), Ops.getList(R, "Ops")});
  }
}

static std::vector<std::vector<int64_t>> readLaneGroups(const Record *R) {
  std::vector<std::vector<int64_t>> Groups;
  for (const Init *Group : *R->getValueAsListInit("Groups")) {
    const auto *Lanes = dyn_cast<ListInit>(Group);
    if (!Lanes || !all_of(*Lanes, IsaPred<IntInit>))
      PrintFatalError(R, "a lane group must be a list of lane numbers");
    Groups.emplace_back();
    for (const Init *Lane : *Lanes)
      Groups.back().push_back(cast<IntInit>(Lane)->getValue());
  }
  return Groups;
}

void Reader::readLDSModels() {
  RecordMap<LDSInstruction> Instructions;
  for (const Record *R : getDefs("LDSInstruction"))
    Instructions.add(R, DB.LDSInstructions) = {R->getLoc(),
                                               R->getValueAsString("Name")};

  for (const Record *R : getDefs("LDSModel")) {
    LDSModel &Model = DB.LDSModels.emplace_back();
    Model.Loc = R->getLoc();
    Model.WaveSize = R->getValueAsInt("WaveSize");
    Model.Families = Features.getList(R, "Families");
    Model.Studied = getMembers(R, "Studied");
    Model.EvidenceIfUnstudied = Records.getDef("Assumed");
    for (const Record *A : R->getValueAsListOfDefs("Accesses"))
      Model.Accesses.push_back(
          {A, &Instructions.get(A->getValueAsDef("Instruction")),
           Model.WaveSize, A->getValueAsInt("Banks"),
           readLaneGroups(A->getValueAsDef("Lanes")),
           A->getValueAsDef("Strength")});
  }
}

} // namespace gfxspec::tblgen
