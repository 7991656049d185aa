#include "Testing.h"
#include "gfxspec/Target/MatrixInstruction.h"

#include <set>

namespace gfxspec {

using enum MatrixOperand;

static constexpr MatrixLocation locate(GPUKind GPU, std::string_view Mnemonic,
                                       MatrixOperand Operand,
                                       MatrixElement Element,
                                       MatrixChoice Choice = {}) {
  const auto Layout =
      getLayout(*findMatrixInstruction(GPU, Mnemonic, Choice), Operand);
  if (!Layout)
    std::abort();
  return Layout->locate(Element);
}

static std::optional<unsigned> getCycles(GPUKind GPU, std::string_view Mnemonic,
                                         MatrixChoice Choice = {}) {
  return findMatrixInstruction(GPU, Mnemonic, Choice)->Cycles;
}

static_assert(locate(GK_GFX942, "v_mfma_f32_16x16x16_f16", A, {3, 9}) ==
              MatrixLocation{0, 35, 16, 16});

// Each expected value is what AMD's calculator prints.
TEST(Matrix, PlacesElementsAsTheCalculatorDoes) {
  using At = MatrixLocation;
  EXPECT_EQ(locate(GK_GFX908, "v_mfma_f32_32x32x1f32", D, {13, 7, 1}),
            (At{21, 39, 0, 32}));
  EXPECT_EQ(locate(GK_GFX90A, "v_mfma_f64_16x16x4f64", D, {6, 1}),
            (At{2, 33, 0, 64}));
  EXPECT_EQ(locate(GK_GFX942, "v_smfmac_i32_16x16x64_i8", A, {2, 29}),
            (At{1, 18, 16, 16}));
  EXPECT_EQ(locate(GK_GFX942, "v_smfmac_i32_16x16x64_i8", Index, {2, 29}),
            (At{0, 18, 12, 4}));
  EXPECT_EQ(locate(GK_GFX1100, "v_wmma_f16_16x16x16_f16", D, {5, 2}),
            (At{2, 18, 0, 16}));
  EXPECT_EQ(locate(GK_GFX1201, "v_wmma_f32_16x16x16_f16", B, {9, 3}),
            (At{2, 3, 16, 16}));
  EXPECT_EQ(locate(GK_GFX1201, "v_wmma_i32_16x16x16_iu8", A, {1, 6}, {64}),
            (At{0, 33, 16, 8}));
}

// From the formulas of AMD's emulator, rocjitsu.
TEST(Matrix, PlacesNarrowFloatsByTheirType) {
  using At = MatrixLocation;
  constexpr std::string_view MFMA = "v_mfma_scale_f32_16x16x128_f8f6f4";
  EXPECT_EQ(locate(GK_GFX950, MFMA, A, {1, 85}), (At{5, 17, 8, 8}));
  EXPECT_EQ(locate(GK_GFX950, MFMA, A, {1, 85}, {.A = TYPE_F6E2M3FN}),
            (At{3, 33, 30, 6}));
  EXPECT_EQ(locate(GK_GFX950, MFMA, BScale, {85, 1}), (At{0, 33, 0, 8}));
  constexpr std::string_view WMMA = "v_wmma_scale16_f32_32x16x128_f4";
  EXPECT_EQ(locate(GK_GFX1250, WMMA, A, {17, 101}), (At{12, 17, 20, 4}));
  EXPECT_EQ(locate(GK_GFX1250, WMMA, AScale, {17, 101}), (At{1, 17, 16, 8}));
}

TEST(Matrix, TakesLongerWithAWiderInput) {
  constexpr std::string_view MFMA = "v_mfma_f32_32x32x64_f8f6f4";
  EXPECT_EQ(getCycles(GK_GFX950, MFMA), 64U);
  EXPECT_EQ(getCycles(GK_GFX950, MFMA, {.A = TYPE_F6E3M2FN}), 32U);
  EXPECT_EQ(getCycles(GK_GFX950, MFMA, {.A = TYPE_F4E2M1FN, .B = TYPE_F8E5M2}),
            64U);
  constexpr std::string_view WMMA = "v_wmma_f32_16x16x128_f8f6f4";
  EXPECT_EQ(getCycles(GK_GFX1250, WMMA, {.A = TYPE_F6E3M2FN}), 8U);
  EXPECT_EQ(getCycles(GK_GFX1250, WMMA, {.A = TYPE_F4E2M1FN}), 4U);
}

TEST(Matrix, GivesAGenericWhatItsGPUsShare) {
  EXPECT_EQ(getCycles(GK_GFX942, "v_mfma_f64_16x16x4_f64"), 32U);
  EXPECT_EQ(getCycles(GK_GFX9_4_GENERIC, "v_mfma_f64_16x16x4f64"), 64U);
  EXPECT_FALSE(
      findMatrixInstruction(GK_GFX9_4_GENERIC, "v_mfma_f32_16x16x8_xf32"));
}

TEST(Matrix, LeavesOutWhatIsNotEstablished) {
  EXPECT_FALSE(getCycles(GK_GFX1170, "v_wmma_f32_16x16x16_f16"));
  EXPECT_FALSE(getLayout(
      *findMatrixInstruction(GK_GFX1251, "v_wmma_f64_16x16x4_f64"), A));
  EXPECT_TRUE(areMatrixInstructionsComplete(GK_GFX1030));
  EXPECT_TRUE(areMatrixInstructionsComplete(GK_GFX1170));
  EXPECT_FALSE(areMatrixInstructionsComplete(GK_GFX1310));
}

static void checkRoundTrip(const OperandLayout &L) {
  unsigned Held = 0;
  for (unsigned Lane = 0; Lane < L.getNumLanes(); ++Lane)
    for (unsigned Slot = 0; Slot < L.getNumSlots(); ++Slot) {
      const std::optional<MatrixElement> E = L.getElement(Lane, Slot);
      if (!E)
        continue;
      ++Held;
      ASSERT_TRUE(L.contains(*E));
      ASSERT_EQ(L.getSlot(*E), Slot);
      const unsigned Copy = Lane / (L.getNumLanes() / L.getNumCopies());
      ASSERT_EQ(L.getLane(*E, Copy), Lane);
    }
  EXPECT_EQ(Held * L.KPerSlot,
            L.Rows * L.Columns * L.Blocks * L.getNumCopies());
  EXPECT_FALSE(L.getElement(L.getNumLanes(), 0));
  EXPECT_FALSE(L.getElement(0, L.getNumSlots()));
}

TEST(Matrix, HoldsEveryElementAndFindsItAgain) {
  std::set<std::pair<MatrixLayoutID, MatrixOperand>> Seen;
  for (const MatrixInstruction &I : getMatrixInstructions())
    for (MatrixOperand Operand : AllMatrixOperands) {
      const std::optional<OperandLayout> L = getLayout(I, Operand);
      if (!L)
        continue;
      SCOPED_TRACE(I.Mnemonic);
      EXPECT_TRUE(hasOperand(I, Operand));
      EXPECT_EQ(L->getNumLanes(), I.WaveSize);
      if (Seen.emplace(L->getID(), Operand).second)
        checkRoundTrip(*L);
    }
  EXPECT_GE(Seen.size(), NUM_MATRIX_LAYOUTS - 1);
}

// IREE may number k otherwise, so only the rows, blocks and counts must agree.
TEST(Matrix, AgreesWithIREEsIntrinsics) {
  for (GPUKind GPU : AllProcessors)
    for (const MatrixOp &Op : getMatrixOps(GPU)) {
      SCOPED_TRACE(Op.Name);
      const MatrixInstruction *I =
          findMatrixInstruction(GPU, Op.Mnemonic, {Op.WaveSize, Op.A, Op.B});
      ASSERT_TRUE(I);
      EXPECT_EQ(std::tuple(I->M, I->N, I->K, I->Blocks, I->C),
                std::tuple(Op.M, Op.N, Op.K, Op.Blocks, Op.C));
      const auto L = getLayout(*I, A);
      if (!L)
        FAIL() << "no layout";
      EXPECT_EQ(L->getNumSlots(), Op.ElementsPerLane);
      for (unsigned Lane = 0; Lane < Op.WaveSize; ++Lane) {
        const auto First = L->getElement(Lane, 0);
        if (!First)
          FAIL() << "no element";
        EXPECT_EQ(First->Row, Op.getRow(Lane));
        EXPECT_EQ(First->Block, Op.getBlock(Lane));
      }
    }
}

} // namespace gfxspec
