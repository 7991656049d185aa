#include "Tiling/Checks.h"

namespace gfxspec {

TEST(Convolution, GivesTheResultOfIREEsTest) {
  const ConvConfig Config =
      *chooseConvConfig(GK_GFX1030, {2, 64, 64, 320, 320, TYPE_F16});
  EXPECT_THAT(Config.WorkgroupTile, ElementsAre(4, 4, 64));
  EXPECT_THAT(Config.ThreadTile, ElementsAre(2, 2, 8));
  EXPECT_EQ(Config.Block, BlockDim(8, 2, 2));
}

TEST(Convolution, NCHWPutsWidthOnX) {
  // Width 64 takes 16 threads of 4; the 2 left take height, with 8 vectors
  // each.
  const ConvConfig Config =
      *chooseConvConfig(GK_GFX1030, {1, 64, 64, 6, 3, TYPE_F32, false, true});
  EXPECT_EQ(Config.Block, BlockDim(16, 2, 1));
  EXPECT_THAT(Config.ThreadTile, ElementsAre(8, 4, 1));
}

TEST(Convolution, SaysWhatPaddingWouldHelp) {
  EXPECT_THAT(
      getFailure(chooseConvConfig(GK_GFX1030, {1, 8, 8, 20, 5, TYPE_F16})),
      HasSubstr("pad channels from 20 to 32 and input channels from 5 to 8"));
  EXPECT_THAT(
      getFailure(chooseConvConfig(GK_GFX942, {1, 8, 8, 64, 8, TYPE_F64})),
      HasSubstr("up to 32 bits"));
}

static void checkConv(GPUKind GPU, const ConvProblem &P,
                      const ConvConfig &Config) {
  checkConfig(GPU, Config, {P.Height, P.Width, P.Channels});
  const auto [H, W, C] = Config.ThreadTile;
  const uint64_t Threads = Config.Block.getVolume().value_or(0);
  RC_ASSERT(Threads <= Config.WaveSize);
  RC_ASSERT(H * W * C * getInfo(P.Type).Bits <=
            (P.HasPaddedInput ? 16U : 32U) * 32);
  RC_ASSERT(Config.Grid.getVolume().value_or(0) * Threads * H * W * C ==
            P.Batch * P.Height * P.Width * P.Channels);
}

TEST(Convolution, IsValidOrNamesPaddingThatHelps) {
  checkProperty(1500, [] {
    const GPUKind GPU = pickFrom(getKernelTargets());
    ConvProblem P = {
        pick(1, 3),
        pickDimension(),
        pickDimension(),
        pickDimension(),
        pickDimension(),
        pickFrom(ElementTypeSet::all() -
                 ElementTypeSet{TYPE_F64, TYPE_F6E2M3FN, TYPE_F6E3M2FN}),
        pick(0, 1) == 1,
        pick(0, 1) == 1};
    if (pick(0, 1))
      P.Height = P.Width;
    if (pick(0, 1))
      P.InputChannels.reset();
    const auto First = chooseConvConfig(GPU, P);
    for (const Padding &Pad :
         First ? std::vector<Padding>() : First.error().WouldHelp) {
      if (Pad.Dimension == "input channels")
        P.InputChannels = Pad.To;
      else
        (Pad.Dimension == "width" ? P.Width : P.Channels) = Pad.To;
    }
    const ConvConfig Default = *chooseConvConfig(GPU, P);
    checkConv(GPU, P, Default);
    if (pick(0, 20))
      return;
    const auto Ranked = findConvCandidates(GPU, P, Default, 8);
    for (const Candidate<ConvConfig> &C : Ranked)
      checkConv(GPU, P, C.Config);
    checkRanking(Ranked);
  });
}

TEST(Convolution, NoGridIsTooLarge) {
  checkProperty(200, [] {
    const GPUKind GPU = pickGPUForLargeGrid();
    ConvProblem P = {1U << pick(8, 12),
                     pick(100, 256),
                     64,
                     64,
                     64,
                     pickFrom({TYPE_F16, TYPE_F32}),
                     pick(0, 1) == 1};
    // NCHW runs y over the height, and z over the channels.
    if (pick(0, 1))
      P = {P.Batch, pick(60000, 200000), 64, 99, 64, P.Type, false, true};
    const auto First = chooseConvConfig(GPU, P);
    for (const Padding &Pad :
         First ? std::vector<Padding>() : First.error().WouldHelp)
      (Pad.Dimension == "height" ? P.Height : P.Channels) = Pad.To;
    const auto Default = chooseConvConfig(GPU, P);
    RC_ASSERT(bool(Default));
    checkConv(GPU, P, *Default);
    for (const auto &C : findConvCandidates(GPU, P, *Default, 8))
      checkConv(GPU, P, C.Config);
  });
}

} // namespace gfxspec
