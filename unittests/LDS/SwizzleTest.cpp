// Solved swizzles, scored by the conflict counter on addresses made here.

#include "Testing.h"
#include "gfxspec/LDS.h"
#include "gfxspec/Lookup/Names.h"
#include "gfxspec/Target/MatrixInstruction.h"

#include <set>

namespace gfxspec {

static OperandTile makeTile(GPUKind GPU, const char *Op, TileShape Shape) {
  return {GPU, *lookupMatrixOp(Op, GPU), Shape, {}};
}

namespace {
/// Counts the conflicts of every load and store that a tile takes.
struct Recount {
  Recount(const OperandTile &Tile, const TileLayout &Layout)
      : Tile(Tile), Layout(Layout), Bits(getInfo(Tile.getType()).Bits) {}

  /// \p GetOffset gives the first element of each lane.
  unsigned count(LDSInstruction Instruction, auto GetOffset) const {
    const unsigned Elements = getInfo(Instruction).Bytes * 8 / Bits;
    std::vector<int64_t> Addresses;
    for (unsigned Lane = 0;
         Lane < Tile.Op->WaveSize && GetOffset(Lane) < Tile.Shape.size();
         ++Lane) {
      const uint64_t First = Layout.apply(GetOffset(Lane), Tile.Shape);
      EXPECT_EQ(Layout.apply(GetOffset(Lane) + Elements - 1, Tile.Shape),
                First + Elements - 1);
      Addresses.push_back(int64_t(First * Bits / 8));
    }
    return countBankConflicts(Tile.GPU, Instruction, Addresses,
                              Tile.Op->WaveSize)
        ->ExtraCycles;
  }

  /// Lanes take runs of the K width in turn.
  unsigned getK(unsigned Lane, unsigned Index) const {
    const MatrixOp &Op = *Tile.Op;
    const unsigned Width = getKWidth(Tile), Turns = Op.K / Op.ElementsPerLane;
    return (Index / Width * Turns + Op.getFirstK(Lane) / Op.ElementsPerLane) *
               Width +
           Index % Width;
  }

  unsigned countReads(LDSInstruction Instruction) const {
    const MatrixOp &Op = *Tile.Op;
    const auto [Rows, Columns] = Tile.Shape;
    unsigned Most = 0;
    for (unsigned Row = 0; Row < Rows; Row += Op.M * Op.Blocks)
      for (unsigned K = 0; K + Op.K <= Columns; K += Op.K)
        for (unsigned I = 0; I < Op.ElementsPerLane;
             I += getInfo(Instruction).Bytes * 8 / Bits)
          Most = std::max(Most, count(Instruction, [&](unsigned Lane) {
                            return (Row + Op.getBlock(Lane) * Op.M +
                                    Op.getRow(Lane)) *
                                       Columns +
                                   K + getK(Lane, I);
                          }));
    return Most;
  }

  unsigned countWrites(LDSInstruction Instruction) const {
    const unsigned Chunk = 128 / Bits;
    unsigned Most = 0;
    for (unsigned First = 0; First < Tile.Shape.size();
         First += Chunk * Tile.Op->WaveSize)
      for (unsigned I = 0; I < Chunk;
           I += getInfo(Instruction).Bytes * 8 / Bits)
        Most = std::max(Most, count(Instruction, [&](unsigned Lane) {
                          return First + Lane * Chunk + I;
                        }));
    return Most;
  }

  const OperandTile &Tile;
  const TileLayout &Layout;
  const unsigned Bits;
};
} // namespace

TEST(Swizzle, ClearsEveryOrdinaryTile) {
  unsigned Tiles = 0;
  for (GPUKind GPU : {GK_GFX942, GK_GFX950, GK_GFX1100, GK_GFX1201}) {
    std::set<std::array<unsigned, 4>> Seen;
    for (const MatrixOp &Op : getMatrixOps(GPU))
      for (ElementType Type : Op.ScaledTypes | ElementTypeSet{Op.A}) {
        const unsigned Bits = getInfo(Type).Bits;
        if (Op.Blocks > 1 || Bits > 32 ||
            !Seen.insert({Op.M, Op.K, Op.ElementsPerLane, Bits}).second)
          continue;
        for (unsigned RowBytes = std::max(32U, Op.K * Bits / 8);
             RowBytes <= 512; RowBytes *= 2, ++Tiles) {
          SCOPED_TRACE(testing::Message()
                       << GPU << ' ' << Op.Name << ' ' << RowBytes);
          const OperandTile Tile = {GPU, &Op, {64, RowBytes * 8 / Bits}, Type};
          const ScoredLayout Best = *solveSwizzle(Tile);
          const Recount Again(Tile, Best.Layout);
          EXPECT_EQ(Again.countReads(Best.Read.Instruction), 0U);
          EXPECT_EQ(Again.countWrites(Best.Write.Instruction), 0U);
          EXPECT_EQ(Best.LDSBytes, 64 * RowBytes);
        }
      }
  }
  EXPECT_GE(Tiles, 100U);
}

TEST(Swizzle, ScoresAsIREEMeasuredAndFindsItsBest) {
  auto CountReads = [](const OperandTile &Tile, const char *Layout) {
    return scoreLayout(Tile, *parseLayout(Layout, Tile.Shape))
        ->Read.ExtraCycles;
  };
  const OperandTile Narrow =
      makeTile(GK_GFX950, "MFMA_F32_16x16x32_F16", {64, 128});
  EXPECT_EQ(CountReads(Narrow, "plain"), 28U);
  EXPECT_EQ(CountReads(Narrow, "xor_shuffle<64,8>"), 4U);
  // These were simulated, and not measured.
  const OperandTile Wide =
      makeTile(GK_GFX950, "v_mfma_f32_32x32x16_f16", {64, 128});
  EXPECT_EQ(CountReads(Wide, "plain"), 60U);
  EXPECT_EQ(CountReads(Wide, "xor_shuffle<64,8>"), 12U);
  for (const OperandTile &Tile : {Narrow, Wide})
    EXPECT_EQ(formatAsIREE(solveSwizzle(Tile)->Layout, Tile.Shape),
              "xor_shuffle<128, 8>");
}

TEST(Swizzle, PermutesItsTileAndBeatsTheRules) {
  checkProperty(150, [] {
    const GPUKind GPU =
        pickFrom({GK_GFX908, GK_GFX90A, GK_GFX942, GK_GFX950, GK_GFX9_4_GENERIC,
                  GK_GFX1100, GK_GFX11_GENERIC, GK_GFX1201});
    const MatrixOp Op = pickFrom(getMatrixOps(GPU));
    const OperandTile Tile = {
        GPU, &Op, {Op.M * Op.Blocks * pick(1, 3), Op.K << pick(0, 2)}, {}};
    const ScoredLayout Best = *solveSwizzle(Tile);

    std::vector<bool> IsTaken(Tile.Shape.size());
    for (uint64_t Offset = 0; Offset < IsTaken.size(); ++Offset)
      IsTaken.at(Best.Layout.apply(Offset, Tile.Shape)) = true;
    RC_ASSERT(std::ranges::count(IsTaken, false) == 0);
    RC_ASSERT(Recount(Tile, Best.Layout).countReads(Best.Read.Instruction) ==
              Best.Read.ExtraCycles);
    RC_ASSERT(solveSwizzle(Tile)->Layout == Best.Layout);
    for (const std::optional<TileLayout> &Rule :
         {applyIREERule(Tile), applyTritonRule(Tile)})
      if (const ErrorOr<ScoredLayout> Other =
              scoreLayout(Tile, Rule.value_or(TileLayout())))
        RC_ASSERT(std::pair(Best.Read.ExtraCycles, Best.Write.ExtraCycles) <=
                  std::pair(Other->Read.ExtraCycles, Other->Write.ExtraCycles));
  });
}

TEST(Swizzle, LoadsAFragmentAsTheHardwareHoldsIt) {
  // A lane has two runs of 16 elements, 64 bytes apart, and Triton reads them
  // so.
  OperandTile Tile =
      makeTile(GK_GFX950, "MFMA_F32_16x16x128_F8E4M3FN", {64, 128});
  const TileLayout Tritons =
      *parseLayout("swizzled_shared(16,2,8)", Tile.Shape);
  EXPECT_EQ(getKWidth(Tile), 16U);
  EXPECT_EQ(scoreLayout(Tile, Tritons)->Read.ExtraCycles, 0U);
  Tile.KWidth = 32;
  EXPECT_EQ(scoreLayout(Tile, Tritons)->Read.ExtraCycles, 4U);
  Tile.KWidth = 64;
  EXPECT_THAT(getFailure(solveSwizzle(Tile)), HasSubstr("256 columns"));
  Tile.KWidth = 12;
  EXPECT_THAT(getFailure(solveSwizzle(Tile)), HasSubstr("power of two"));
}

TEST(Swizzle, FragmentsAreThoseOfTheDatabase) {
  std::set<std::string_view> Reordered;
  unsigned Compared = 0;
  for (GPUKind GPU :
       {GK_GFX908, GK_GFX90A, GK_GFX942, GK_GFX950, GK_GFX1100, GK_GFX1201})
    for (const MatrixOp &Op : getMatrixOps(GPU))
      for (ElementType Type : Op.ScaledTypes | ElementTypeSet{Op.A}) {
        SCOPED_TRACE(testing::Message() << GPU << ' ' << Op.Name);
        const MatrixInstruction *Real =
            findMatrixInstruction(GPU, Op.Mnemonic, {Op.WaveSize, Type});
        ASSERT_TRUE(Real);
        const auto Held = getLayout(*Real, MatrixOperand::A);
        if (!Held)
          FAIL() << "no layout";
        const OperandTile Tile = {GPU, &Op, {}, Type};
        const TileLayout Plain;
        for (unsigned Lane = 0; Lane < Op.WaveSize; ++Lane)
          for (unsigned Slot = 0; Slot < Op.ElementsPerLane;
               ++Slot, ++Compared) {
            const auto Found = Held->getElement(Lane, Slot);
            if (!Found)
              FAIL() << "no element";
            const MatrixElement E = *Found;
            ASSERT_EQ(std::pair(E.Row, E.Block),
                      std::pair(Op.getRow(Lane), Op.getBlock(Lane)));
            if (E.Column != Recount(Tile, Plain).getK(Lane, Slot))
              Reordered.insert(Op.Mnemonic);
          }
      }
  EXPECT_GT(Compared, 10000U);
  // RDNA4 holds two runs of four 16-bit elements. Compilers reorder K in both
  // operands, so as to load all eight at once.
  EXPECT_THAT(Reordered,
              ElementsAre("v_wmma_bf16_16x16x16_bf16",
                          "v_wmma_f16_16x16x16_f16", "v_wmma_f32_16x16x16_bf16",
                          "v_wmma_f32_16x16x16_f16"));
}

static PatternedTile makeTranspose(GPUKind GPU, ElementType Type,
                                   TileShape Shape) {
  TilePattern Write = {getElementInstruction(Type, true)};
  TilePattern Read = {getElementInstruction(Type, false)};
  for (unsigned Lane = 0; Lane < getDefaultWaveSize(GPU); ++Lane) {
    Write.Offsets.push_back(Lane);
    Read.Offsets.push_back(Lane % Shape.Rows * Shape.Columns +
                           Lane / Shape.Rows);
  }
  return {GPU, Shape, Type, {Write, Read}};
}

TEST(Swizzle, FindsTheTextbookTranspose) {
  const PatternedTile Tile = makeTranspose(GK_GFX942, TYPE_F32, {32, 32});
  EXPECT_EQ(scoreLayout(Tile, {})->Read.ExtraCycles, 62U);
  EXPECT_EQ(findBestPadding(Tile)->Layout, (TileLayout{{}, 1}));
  EXPECT_EQ(formatAsCuTe(solveSwizzle(Tile)->Layout), "Swizzle<5,0,5>");
}

TEST(Swizzle, ClearsEveryTransposeOfSingleElements) {
  checkProperty(40, [] {
    const PatternedTile Tile =
        makeTranspose(pickFrom({GK_GFX942, GK_GFX950, GK_GFX1100}),
                      pickFrom({TYPE_I8, TYPE_F16, TYPE_F32, TYPE_F64}),
                      {8U << pick(0, 3), 8U << pick(0, 3)});
    const ScoredLayout Best = *scoreLayout(Tile, solveSwizzle(Tile)->Layout);
    RC_ASSERT(Best.Read.ExtraCycles + Best.Write.ExtraCycles == 0U);
    RC_ASSERT(Best.Layout.PaddingElements == 0U);
  });
}

TEST(Swizzle, PadsARowThatIsNoPowerOfTwo) {
  // Rows of 192 bytes put rows 0 and 2 on the same banks; 8 more part all 16.
  const OperandTile Tile =
      makeTile(GK_GFX942, "MFMA_F32_16x16x16_F16", {64, 96});
  const ScoredLayout Best = *solveSwizzle(Tile);
  EXPECT_EQ(Best.Layout, (TileLayout{{}, 4}));
  EXPECT_EQ(Best.LDSBytes, 64U * 200);
  EXPECT_EQ(Recount(Tile, Best.Layout).countReads(DS_READ_B64), 0U);
}

TEST(Swizzle, RefusesALayoutThatCannotWork) {
  const OperandTile Tile =
      makeTile(GK_GFX950, "MFMA_F32_16x16x32_F16", {64, 128});
  EXPECT_THAT(getFailure(scoreLayout(Tile, {{{3, 3}}})),
              HasSubstr("does not permute"));
  EXPECT_THAT(getFailure(scoreLayout(Tile, {{{13, 7}}})), HasSubstr("outside"));
  EXPECT_THAT(getFailure(scoreLayout(Tile, {{{2, 7}}})), HasSubstr("splits"));
  EXPECT_THAT(getFailure(solveSwizzle({GK_GFX950, Tile.Op, {1024, 128}, {}})),
              HasSubstr("larger than"));
  EXPECT_THAT(getFailure(solveSwizzle({GK_GFX950, Tile.Op, {8, 128}, {}})),
              HasSubstr("smaller than"));
}

} // namespace gfxspec
