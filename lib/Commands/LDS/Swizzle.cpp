#include "LDS/Swizzle.h"
#include "Registry/Command.h"
#include "gfxspec/Kernel/Occupancy.h"

using namespace llvm;

namespace gfxspec::commands {

static ErrorOr<TileShape> parseTileShape(StringRef Text) {
  const ErrorOr<std::vector<uint64_t>> Sizes = parseSizes(Text, 2, 2);
  if (!Sizes)
    return Sizes.error();
  if (!all_of(*Sizes, isUInt<32>))
    return Error{"the tile is too large"};
  return TileShape{static_cast<unsigned>(Sizes->front()),
                   static_cast<unsigned>(Sizes->back())};
}

constexpr ValueKind<TileShape> AsTileShape = {{"ROWSxCOLS", "Size", "array"},
                                              parseTileShape};
constexpr ValueKind<std::string> AsLayoutText = {
    {"LAYOUT", "str | Iterable[tuple[int, int]]", "array"}, parseText};

namespace {
struct SwizzleQuestion {
  Target Device;
  std::string Instruction;
  TileShape Shape;
  std::optional<std::string> TypeName;
  std::optional<std::string> GivenLayout;
  bool WantsPadding = false;

  void declare(OptionList &Options) {
    Options.addTarget(Device);
    Options
        .add("mma", Instruction, AsText,
             "The matrix instruction, as `info` lists it or by mnemonic")
        .require();
    Options
        .add("tile", Shape, AsTileShape,
             "The tile in elements, with K along a row")
        .require();
    Options
        .add("type", TypeName, AsText,
             "The element type, where the instruction takes several")
        .showValueAs("TYPE");
    Options.add("layout", GivenLayout, AsLayoutText,
                "Score this: xor_shuffle<128,8>, swizzled_shared(8,1,16), "
                "Swizzle<4,3,4>, [[3,7],[4,8]] or pad(8)");
    Options.addFlag("padding", WantsPadding,
                    "Answer with padding, in place of a swizzle");
  }

  ErrorOr<OperandTile> lookupOperandTile() const;
  ErrorOr<SwizzleReport> run(Context &) const;
};
} // namespace

ErrorOr<OperandTile> SwizzleQuestion::lookupOperandTile() const {
  const GPUKind GPU = Device.ID.GPU;
  OperandTile Tile = {GPU, nullptr, Shape, std::nullopt};
  if (TypeName) {
    const ErrorOr<ElementType> Type = lookupElementType(*TypeName, GPU);
    if (!Type)
      return Type.error();
    Tile.Type = *Type;
  }
  const ErrorOr<const MatrixOp *> Op =
      lookupMatrixOp(Instruction, GPU, Tile.Type);
  if (!Op)
    return Op.error();
  Tile.Op = *Op;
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

ErrorOr<SwizzleReport> SwizzleQuestion::run(Context &) const {
  if (GivenLayout && WantsPadding)
    return Error{"give a layout to score or ask for padding, but not both"};
  const ErrorOr<OperandTile> Tile = lookupOperandTile();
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
      WantsPadding ? "padding" : "best",
      WantsPadding ? *Padded : *Best,
      {{"best", "best", *Best},
       {"plain", "plain", Score(TileLayout())},
       {"iree_rule", "IREE's rule", Score(applyIREERule(*Tile))},
       {"triton_rule", "Triton's rule", Score(applyTritonRule(*Tile))},
       {"padding", "padding", *Padded}},
      explainBest(*Tile, *Best)};
  if (!GivenLayout)
    return Report;

  const ErrorOr<TileLayout> Given = parseLayout(*GivenLayout, Shape);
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

void declareFields(FieldList<LayoutOfTile> &Fields) {
  Fields.name("Layout", "A tile's layout in LDS, with its simulated conflicts");
  Fields
      .add("c_expression", "Where the element at `offset` goes",
           [](auto &L) { return formatAsC(L.Score.Layout, L.Shape); })
      .headline();
  Fields
      .add("read_extra_cycles", "Of the costliest load",
           [](auto &L) { return L.Score.Read.ExtraCycles; })
      .headline();
  Fields
      .add("write_extra_cycles", "Of the costliest store",
           [](auto &L) { return L.Score.Write.ExtraCycles; })
      .headline();
  Fields.add("xor_terms", "In each [t, s], bit s of an offset flips bit t",
             [](auto &L) {
               return mapRange(L.Score.Layout.Terms, [](XorTerm T) {
                 return std::array{T.Target, T.Source};
               });
             });
  Fields.add("padding_elements", "After each row",
             [](auto &L) { return L.Score.Layout.PaddingElements; });
  Fields.add("iree", "In IREE's form, if it has one",
             [](auto &L) { return formatAsIREE(L.Score.Layout, L.Shape); });
  Fields.add("triton", "In Triton's form, if it has one",
             [](auto &L) { return formatAsTriton(L.Score.Layout, L.Shape); });
  Fields.add("cute", "In CuTe's form, if it has one",
             [](auto &L) { return formatAsCuTe(L.Score.Layout); });
  Fields.add("read_op", "The instruction that loads",
             [](auto &L) { return L.Score.Read.Groups->Instruction; });
  Fields.add("write_op", "The instruction that stores",
             [](auto &L) { return L.Score.Write.Groups->Instruction; });
  Fields.add("evidence", "The weaker of the evidence for those two",
             [](auto &L) { return getEvidence(L.Score); });
  Fields.add("lds_bytes", "The tile's size in LDS",
             [](auto &L) { return L.Score.LDSBytes; });
  Fields.add(
      "workgroups_by_lds",
      "The workgroups that fit if the tile is all their LDS",
      [](auto &L) { return countWorkgroupsByLDS(L.GPU, L.Score.LDSBytes); });
}

static KeyedList<std::optional<LayoutOfTile>>
getLayouts(const SwizzleReport &R) {
  return mapRange(R.Layouts, [&](const NamedLayout &Named) {
    return std::pair(Named.Key,
                     mapOptional(Named.Score, [&](const ScoredLayout &Score) {
                       return LayoutOfTile{Score, R.Tile.GPU, R.Tile.Shape};
                     }));
  });
}

void declareFields(FieldList<SwizzleReport> &Fields) {
  Fields.name("Swizzle",
              "The best layout of an operand tile, or the given one");
  Fields.include(
      [](auto &R) { return LayoutOfTile{R.Answer, R.Tile.GPU, R.Tile.Shape}; });
  Fields.add("target", "The target that was asked about",
             [](auto &R) { return R.Tile.GPU; });
  Fields.add("mma", "The matrix instruction",
             [](auto &R) { return R.Tile.Op->Name; });
  Fields.add("type", "The element type",
             [](auto &R) { return R.Tile.getType(); });
  Fields.add("tile", "Rows and columns", [](auto &R) {
    return std::array{R.Tile.Shape.Rows, R.Tile.Shape.Columns};
  });
  Fields.add("note", "Why the best has conflicts, or is no swizzle",
             [](auto &R) { return orNull(R.Note); });
  Fields.add("layouts",
             "Each layout that was scored; null where a rule has no answer",
             getLayouts);
}

static const RegisterCommand<SwizzleQuestion> RegisterSwizzle(
    {"swizzle",
     "Find an LDS layout without bank conflicts for an operand tile"});

} // namespace gfxspec::commands
