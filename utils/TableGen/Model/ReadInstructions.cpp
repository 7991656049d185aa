// Reads matrix instructions and LDS lane groups.

#include "Model/Reader.h"

using namespace llvm;

namespace gfxspec::tblgen {

static MatrixOp readMatrixOp(const Record *R,
                             const RecordMap<ElementType> &Types) {
  return {.Name = R->getValueAsString("Name"),
          .Mnemonic = R->getValueAsString("Mnemonic"),
          .WaveSize = R->getValueAsInt("WaveSize"),
          .M = R->getValueAsInt("M"),
          .N = R->getValueAsInt("N"),
          .K = R->getValueAsInt("K"),
          .Blocks = R->getValueAsInt("Blocks"),
          .Copies = R->getValueAsInt("Copies"),
          .ElementsPerLane = R->getValueAsInt("ElementsPerLane"),
          .A = &Types.get(R->getValueAsDef("A")),
          .B = &Types.get(R->getValueAsDef("B")),
          .C = &Types.get(R->getValueAsDef("C")),
          .ScaledTypes = Types.getList(R, "ScaledTypes")};
}

void Reader::readMatrixOps() {
  RecordMap<ElementType> Types;
  for (const Record *R : getDefs("ElementType")) {
    ElementType &T = Types.add(R, DB.ElementTypes);
    T.Loc = R->getLoc();
    T.Name = R->getValueAsString("Name");
    T.Bits = R->getValueAsInt("Bits");
    T.Aliases = R->getValueAsListOfStrings("Aliases");
    T.Accumulator = &Types.get(
        isSet(R, "Accumulator") ? R->getValueAsDef("Accumulator") : R);
  }

  RecordMap<MatrixOp> Ops;
  for (const Record *R : getDefs("MatrixOps")) {
    for (const Record *Op : R->getValueAsListOfDefs("Ops"))
      if (!Ops.find(Op))
        Ops.add(Op, DB.MatrixOps) = readMatrixOp(Op, Types);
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
  RecordMap<Evidence> Evidences;
  for (const Record *R : getDefs("Evidence"))
    Evidences.add(R, DB.Evidences).Name = R->getValueAsString("Name");

  RecordMap<LDSInstruction> Instructions;
  for (const Record *R : getDefs("LDSInstruction"))
    Instructions.add(R, DB.LDSInstructions) = {
        R->getLoc(),
        R->getValueAsString("Name"),
        R->getValueAsListOfStrings("Aliases"),
        R->getValueAsInt("Bytes"),
        R->getValueAsInt("AlignmentBytes"),
        R->getValueAsBit("IsWrite")};

  for (const Record *R : getDefs("LDSModel")) {
    LDSModel &Model = DB.LDSModels.emplace_back();
    Model.Loc = R->getLoc();
    Model.WaveSize = R->getValueAsInt("WaveSize");
    Model.Families = Features.getList(R, "Families");
    Model.Studied = getMembers(R, "Studied");
    for (const Record *A : R->getValueAsListOfDefs("Accesses"))
      Model.Accesses.push_back(
          {&Instructions.get(A->getValueAsDef("Instruction")), Model.WaveSize,
           A->getValueAsInt("Banks"), readLaneGroups(A->getValueAsDef("Lanes")),
           &Evidences.get(A->getValueAsDef("Strength")),
           A->getValueAsListOfStrings("Sources")});
  }
}

} // namespace gfxspec::tblgen
