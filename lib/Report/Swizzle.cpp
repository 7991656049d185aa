#include "Report/LDS.h"
#include "gfxspec/Lookup/Names.h"

using namespace llvm;

namespace gfxspec {

static ErrorOr<OperandTile> lookupOperandTile(GPUKind GPU,
                                              const SwizzleQuestion &Question) {
  const ErrorOr<const MatrixOp *> Op =
      lookupMatrixOp(Question.Instruction, GPU);
  if (!Op)
    return Op.error();
  OperandTile Tile = {GPU, *Op, Question.Shape, std::nullopt};
  if (Question.Type) {
    const ErrorOr<ElementType> Type = lookupElementType(*Question.Type, GPU);
    if (!Type)
      return Type.error();
    Tile.Type = *Type;
  }
  return Tile;
}

static std::string explainBest(const OperandTile &Tile,
                               const ScoredLayout &Best) {
  const bool HasConflicts = Best.Read.ExtraCycles || Best.Write.ExtraCycles;
  if (!canSwizzle(Tile))
    return formatv(
        "a swizzle needs rows that are a power of two long, in whole "
        "instructions, so this tile is padded{0}",
        Best.Read.ExtraCycles ? "; no aligned padding that fits in LDS parts "
                                "all the lanes of a read"
        : HasConflicts ? "; stores that straddle a row's padding still collide"
                       : "");
  if (!HasConflicts)
    return "";
  return formatv(
      "no XOR of the tile's {0} offset bits was found that gives the "
      "lanes of both a read and a write distinct banks",
      std::bit_width(Tile.Shape.size() - 1));
}

ErrorOr<SwizzleReport> reportSwizzle(GPUKind GPU,
                                     const SwizzleQuestion &Question) {
  if (Question.Layout && Question.WantsPadding)
    return Error{"give a layout to score or ask for padding, but not both"};
  const ErrorOr<OperandTile> Tile = lookupOperandTile(GPU, Question);
  if (!Tile)
    return Tile.error();
  const ErrorOr<ScoredLayout> Best = solveSwizzle(*Tile);
  if (!Best)
    return Best.error();
  const ErrorOr<ScoredLayout> Padded = findBestPadding(*Tile);
  if (!Padded)
    return Padded.error();

  auto Score = [&](const std::optional<TileLayout> &Layout)
      -> std::optional<ScoredLayout> {
    if (Layout)
      if (const ErrorOr<ScoredLayout> Scored = scoreLayout(*Tile, *Layout))
        return *Scored;
    return std::nullopt;
  };
  SwizzleReport Report = {
      *Tile,
      Question.WantsPadding ? "padding" : "best",
      Question.WantsPadding ? *Padded : *Best,
      {{"best", "best", *Best},
       {"plain", "plain", Score(TileLayout())},
       {"iree_rule", "IREE's rule", Score(applyIREERule(*Tile))},
       {"triton_rule", "Triton's rule", Score(applyTritonRule(*Tile))},
       {"padding", "padding", *Padded}},
      explainBest(*Tile, *Best)};
  if (!Question.Layout)
    return Report;

  const ErrorOr<TileLayout> Given =
      parseLayout(*Question.Layout, Question.Shape);
  if (!Given)
    return Given.error();
  const ErrorOr<ScoredLayout> Scored = scoreLayout(*Tile, *Given);
  if (!Scored)
    return Scored.error();
  Report.AnswerKey = "given";
  Report.Answer = *Scored;
  Report.Layouts.insert(Report.Layouts.begin(), {"given", "given", *Scored});
  return Report;
}

unsigned countWorkgroupsByLDS(GPUKind GPU, unsigned LDSBytes) {
  unsigned Fewest = UINT32_MAX;
  for (GPUKind Member : getGPUs(GPU))
    Fewest = std::min(Fewest, computeOccupancy(Member, {1, LDSBytes})
                                  ->getLimit(Limit::LDS)
                                  .value_or(UINT32_MAX));
  return Fewest;
}

Evidence getEvidence(const ScoredLayout &Score) {
  return std::max(Score.Read.Groups->Strength, Score.Write.Groups->Strength);
}

json::Object describeLayout(const ScoredLayout &Score, GPUKind GPU,
                            TileShape Shape) {
  const TileLayout &Layout = Score.Layout;
  return json::Object{
      {"xor_terms",
       toArray(Layout.Terms,
               [](XorTerm T) { return json::Array{T.Target, T.Source}; })},
      {"padding_elements", Layout.PaddingElements},
      {"c_expression", formatAsC(Layout, Shape)},
      {"iree", formatAsIREE(Layout, Shape)},
      {"triton", formatAsTriton(Layout, Shape)},
      {"cute", formatAsCuTe(Layout)},
      {"read_op", toText(getName(Score.Read.Groups->Instruction))},
      {"write_op", toText(getName(Score.Write.Groups->Instruction))},
      {"read_extra_cycles", Score.Read.ExtraCycles},
      {"write_extra_cycles", Score.Write.ExtraCycles},
      {"evidence", toText(getName(getEvidence(Score)))},
      {"lds_bytes", Score.LDSBytes},
      {"workgroups_by_lds", countWorkgroupsByLDS(GPU, Score.LDSBytes)}};
}

json::Value toJSON(const SwizzleReport &Report) {
  const OperandTile &Tile = Report.Tile;
  auto Describe = [&](const ScoredLayout &Score) {
    return describeLayout(Score, Tile.GPU, Tile.Shape);
  };
  json::Object Layouts;
  for (const NamedLayout &Named : Report.Layouts)
    Layouts[Named.Key] = mapOrNull(Named.Score, Describe);
  json::Object Object = Describe(Report.Answer);
  Object["target"] = toText(getName(Tile.GPU));
  Object["mma"] = toText(Tile.Op->Name);
  Object["type"] = toText(getName(Tile.getType()));
  Object["tile"] = json::Array{Tile.Shape.Rows, Tile.Shape.Columns};
  Object["note"] = toTextOrNull(Report.Note);
  Object["layouts"] = std::move(Layouts);
  return Object;
}

} // namespace gfxspec
