#include "Testing.h"

namespace gfxspec {

// Confusing the three sizes does not compile.
template <typename A, typename B>
concept ConvertsToGlobalSize =
    requires(A Block, B Grid) { toGlobalSize(Block, Grid); };
static_assert(ConvertsToGlobalSize<BlockDim, GridDim>);
static_assert(!ConvertsToGlobalSize<BlockDim, GlobalSize>);
static_assert(!ConvertsToGlobalSize<GridDim, BlockDim>);
static_assert(!std::is_constructible_v<GridDim, GlobalSize>);

TEST(Launch, TheLastWorkgroupMayBePartial) {
  const Launch L =
      *checkLaunch(GK_GFX942, BlockDim(16, 16), GlobalSize(100, 64));
  EXPECT_TRUE(L.isValid());
  EXPECT_EQ(L.Grid, GridDim(7, 4));
  EXPECT_TRUE(L.hasPartialWorkgroups());
}

TEST(Launch, AGlobalSizeHas32Bits) {
  // The first is from cupy PR 9746.
  EXPECT_EQ(checkLaunch(GK_GFX942, BlockDim(128), GridDim(67108864))->Problems,
            LaunchProblemSet{LaunchProblem::GlobalSizeTooLarge});
  EXPECT_FALSE(
      checkLaunch(GK_GFX942, BlockDim(128), GridDim(33554432))->isValid());
  EXPECT_TRUE(
      checkLaunch(GK_GFX942, BlockDim(128), GridDim(33554431))->isValid());
  EXPECT_TRUE(
      checkLaunch(GK_GFX942, BlockDim(128), GlobalSize(UINT32_MAX))->isValid());
}

TEST(Launch, AGridHas16BitsInYAndZFromGFX12) {
  const LaunchProblemSet TooLarge = {LaunchProblem::GridTooLarge};
  for (GPUKind GPU : {GK_GFX1201, GK_GFX12_GENERIC, GK_GFX1250, GK_GFX1310}) {
    const BlockDim Block(16, 2, 2);
    EXPECT_TRUE(
        checkLaunch(GPU, Block, GridDim(1 << 20, 65536, 65536))->isValid());
    EXPECT_EQ(checkLaunch(GPU, Block, GridDim(1, 65537))->Problems, TooLarge);
    EXPECT_EQ(checkLaunch(GPU, Block, GridDim(1, 1, 65537))->Problems,
              TooLarge);
    // The limit counts workgroups, and a partial one too.
    EXPECT_TRUE(checkLaunch(GPU, Block, GlobalSize(1, 131072))->isValid());
    EXPECT_EQ(checkLaunch(GPU, Block, GlobalSize(1, 131073))->Problems,
              TooLarge);
  }
  for (GPUKind GPU : {GK_GFX950, GK_GFX1151})
    EXPECT_TRUE(
        checkLaunch(GPU, BlockDim(64), GridDim(1, 70000, 70000))->isValid());
}

TEST(Launch, FindsEveryProblem) {
  EXPECT_EQ(checkLaunch(GK_GFX1201, BlockDim(64, 32),
                        GridDim(1ULL << 60, 0, 70000), {0, 65537, 513})
                ->Problems,
            LaunchProblemSet::all());
  EXPECT_EQ(checkLaunch(GK_GFX942, BlockDim(512), GridDim(1), {},
                        OpenCLMaxWorkgroupSize)
                ->Problems,
            LaunchProblemSet{LaunchProblem::WorkgroupTooLarge});
  EXPECT_EQ(checkLaunch(GK_GFX942, BlockDim(1024), GridDim(1), {.VGPRs = 256},
                        OpenCLMaxWorkgroupSize)
                ->Problems,
            (LaunchProblemSet{LaunchProblem::WorkgroupTooLarge,
                              LaunchProblem::TooManyRegisters}));
  // Sixteen waves of 256 VGPRs need twice what four SIMDs have.
  EXPECT_EQ(checkLaunch(GK_GFX942, BlockDim(1024), GridDim(1), {.VGPRs = 256})
                ->Problems,
            LaunchProblemSet{LaunchProblem::TooManyRegisters});
}

TEST(Launch, AgreesWith128BitArithmetic) {
  checkProperty(2000, [] {
    auto PickSize = [] {
      return (uint64_t(1) << pickFrom({0, 1, 3, 5, 22, 32, 63})) - pick(0, 1);
    };
    BlockDim Block;
    GridDim Grid;
    __uint128_t WorkItems = 1;
    bool IsValid = true;
    for (unsigned I = 0; I < 2; ++I) {
      WorkItems *= Block.Sizes[I] = PickSize();
      const __uint128_t Global =
          __uint128_t(Block.Sizes[I]) * (Grid.Sizes[I] = PickSize());
      IsValid = IsValid && Global && Global <= UINT32_MAX;
    }
    const Launch L = *checkLaunch(GK_GFX1100, Block, Grid);
    RC_ASSERT(L.isValid() == (IsValid && WorkItems <= 1024));
    if (L.isValid())
      RC_ASSERT(toGridDim(Block, L.Global.value_or(GlobalSize())) == Grid);
  });
}

TEST(Launch, CountsRoundsPerWGP) {
  // 84 CUs are 42 WGPs, of 4 workgroups each.
  const Occupancy O = *computeOccupancy(GK_GFX1100, {256, 32768});
  const Rounds R = countRounds(GridDim(210), O, 84).value_or(Rounds());
  EXPECT_EQ(R.WorkgroupsPerRound, 168U);
  EXPECT_EQ(R.Count, 2U);
  EXPECT_EQ(R.getLastFill(), 0.25);
}

} // namespace gfxspec
