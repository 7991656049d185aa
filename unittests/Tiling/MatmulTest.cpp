#include "Tiling/Checks.h"

namespace gfxspec {

TEST(Matmul, GivesTheResultsOfIREEsTests) {
  const MatmulConfig Half =
      *chooseMatmulConfig(GK_GFX1030, {64, 640, 320, TYPE_F16});
  EXPECT_EQ(Half.Strategy, MatmulStrategy::SIMTPromoted);
  EXPECT_THAT(Half.WorkgroupTile, ElementsAre(64, 128, 32));
  EXPECT_EQ(Half.Block, BlockDim(16, 8));
  EXPECT_EQ(std::pair(Half.PipelineDepth, Half.StoreStage), std::pair(2U, 0U));
  EXPECT_EQ(Half.LDSBytes, 3U * (64 + 128) * (32 + 8) * 2);

  const MatmulConfig Batched =
      *chooseMatmulConfig(GK_GFX1030, {4096, 40, 4096, TYPE_F32, 16});
  EXPECT_THAT(Batched.WorkgroupTile, ElementsAre(256, 8, 32));
  EXPECT_EQ(Batched.Block, BlockDim(2, 32));
  EXPECT_EQ(std::pair(Batched.PipelineDepth, Batched.StoreStage),
            std::pair(1U, 1U));
  EXPECT_EQ(Batched.Grid, GridDim(5, 16, 16));

  const MatmulConfig WMMA =
      *chooseMatmulConfig(GK_GFX1100, {256, 1024, 128, TYPE_F16});
  EXPECT_EQ(WMMA.Strategy, MatmulStrategy::Cooperative);
  EXPECT_THAT(WMMA.WorkgroupTile, ElementsAre(64, 128, 32));
  EXPECT_THAT(WMMA.InnerTile, ElementsAre(32, 64));
  EXPECT_EQ(WMMA.Block, BlockDim(64, 2));
  EXPECT_EQ(std::pair(WMMA.PipelineDepth, WMMA.StoreStage), std::pair(1U, 0U));
}

TEST(Matmul, TakesItsInstructionAndWaveFromTheTarget) {
  const MatmulConfig Config =
      *chooseMatmulConfig(GK_GFX950, {256, 1024, 128, TYPE_F16});
  EXPECT_EQ(Config.Op->Name, "MFMA_F32_16x16x32_F16");
  EXPECT_THAT(Config.WorkgroupTile, ElementsAre(64, 128, 64));
  EXPECT_EQ(Config.Block, BlockDim(128, 2));
  const auto Swizzles = *solveOperandSwizzles(GK_GFX950, Config);
  for (const ScoredLayout &Score : Swizzles)
    EXPECT_EQ(Score.Read.ExtraCycles + Score.Write.ExtraCycles, 0U);
}

TEST(Matmul, TellsBadInputFromAShapeThatCannotBeTiled) {
  const TilingError Odd =
      chooseMatmulConfig(GK_GFX1030, {64, 100, 7, TYPE_F32}).error();
  EXPECT_EQ(Odd.Kind, ErrorKind::Refusal);
  EXPECT_THAT(Odd.Message,
              HasSubstr("pad N from 100 to 104 and K from 7 to 8"));
  for (const MatmulProblem &Bad :
       {MatmulProblem{0, 64, 64}, MatmulProblem{64, 1ULL << 32, 64},
        MatmulProblem{1U << 30, 1U << 30, 1U << 30},
        MatmulProblem{64, 64, 64, TYPE_F32, 1, TYPE_F16},
        MatmulProblem{64, 64, 64, TYPE_F16, 1, TYPE_I32}}) {
    const auto Chosen = chooseMatmulConfig(GK_GFX942, Bad);
    EXPECT_TRUE(!Chosen && Chosen.error().Kind == ErrorKind::BadInput);
  }
  EXPECT_FALSE(chooseMatmulConfig(GK_CAYMAN, {64, 64, 64}));
}

static MatmulProblem pickMatmul() {
  return {pickDimension(), pickDimension(),
          pickDimension(), pickFrom(ElementTypeSet::all()),
          pick(1, 3),      std::nullopt,
          pick(0, 1) == 1, pick(0, 1) == 1};
}

static void checkMatmul(GPUKind GPU, const MatmulProblem &P,
                        const MatmulConfig &Config) {
  checkConfig(GPU, Config, {P.M, P.N, P.K});
  const auto [M, N, K] = Config.WorkgroupTile;
  RC_ASSERT(Config.Grid == GridDim(P.N / N, P.M / M, P.Batch));
  // The workers' tiles make up the workgroup's.
  const uint64_t Workers =
      Config.Block.getVolume().value_or(0) / (Config.Op ? Config.WaveSize : 1);
  RC_ASSERT(Workers * Config.InnerTile[0] * Config.InnerTile[1] ==
            uint64_t(M) * N);
  RC_ASSERT((!Config.Op || (Config.Op->A == P.Type && K % Config.Op->K == 0)));
}

TEST(Matmul, IsValidOrNamesPaddingThatHelps) {
  checkProperty(4000, [] {
    const GPUKind GPU = pickFrom(getKernelTargets());
    MatmulProblem P = pickMatmul();
    const auto Chosen = chooseMatmulConfig(GPU, P);
    if (!Chosen) {
      RC_ASSERT(Chosen.error().Kind == ErrorKind::Refusal ||
                (Chosen.error().Kind == ErrorKind::NotEstablished &&
                 getMatrixOps(GPU).empty()));
      for (const Padding &Pad : Chosen.error().WouldHelp)
        (Pad.Dimension == "M"   ? P.M
         : Pad.Dimension == "N" ? P.N
                                : P.K) = Pad.To;
      // No padding supplies a matrix instruction that the GPU lacks.
      if (Chosen.error().WouldHelp.empty()) {
        RC_ASSERT(P.Type == TYPE_F64 || getInfo(P.Type).Bits < 8);
        return;
      }
    }
    checkMatmul(GPU, P, *chooseMatmulConfig(GPU, P));
  });
}

TEST(Matmul, TakesATallerTileToKeepTheGridValid) {
  // The usual 64 rows would make 131072 workgroups in y.
  const MatmulProblem Tall = {1 << 23, 128, 64, TYPE_F16};
  EXPECT_EQ(chooseMatmulConfig(GK_GFX1100, Tall)->WorkgroupTile[0], 64U);
  EXPECT_GE(chooseMatmulConfig(GK_GFX1201, Tall)->WorkgroupTile[0], 128U);
  // 70001 is prime.
  EXPECT_THAT(getFailure(chooseMatmulConfig(GK_GFX1201, {70001, 128, 64})),
              HasSubstr("pad M from 70001 to 70002"));
  EXPECT_THAT(
      getFailure(chooseMatmulConfig(GK_GFX1201, {64, 64, 64, TYPE_F16, 65537})),
      HasSubstr("split the problem"));
}

TEST(Matmul, NoGridIsTooLarge) {
  checkProperty(100, [] {
    const GPUKind GPU = pickGPUForLargeGrid();
    MatmulProblem P = {uint64_t(pick(60000, 200000)) << pick(0, 8),
                       16U << pick(0, 2), 32, pickFrom({TYPE_F16, TYPE_F32}),
                       pickFrom({1U, 1U, 65536U, 65537U})};
    const auto First = chooseMatmulConfig(GPU, P);
    if (!First && First.error().WouldHelp.empty()) {
      RC_ASSERT(P.Batch > 65536U && getMaxGridDimZ(GPU));
      return;
    }
    if (!First)
      P.M = First.error().WouldHelp.front().To;
    const MatmulConfig Default = *chooseMatmulConfig(GPU, P);
    checkMatmul(GPU, P, Default);
    for (const auto &C : findMatmulCandidates(GPU, P, Default, 12))
      checkMatmul(GPU, P, C.Config);
  });
}

TEST(Matmul, CountsRegistersInItsOccupancy) {
  // 32 x 64 results in a wave of 32 take 64 VGPRs, before any input.
  const MatmulConfig Config =
      *chooseMatmulConfig(GK_GFX1100, {256, 1024, 128, TYPE_F16});
  EXPECT_GT(Config.Resident.UsedVGPRs, 64U);
}

TEST(Matmul, CandidatesAreValidAndRanked) {
  checkProperty(40, [] {
    const Target T = pickFrom(getProducts()).GPU;
    const MatmulProblem P = pickMatmul();
    const auto Default = chooseMatmulConfig(T.ID.GPU, P);
    RC_PRE(bool(Default));
    const auto Ranked = findMatmulCandidates(T, P, *Default, 12);
    RC_ASSERT(Ranked.size() <= 12U);
    for (const Candidate<MatmulConfig> &C : Ranked)
      checkMatmul(T.ID.GPU, P, C.Config);
    checkRanking(Ranked);
  });
}

} // namespace gfxspec
