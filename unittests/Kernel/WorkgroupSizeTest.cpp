#include "Testing.h"

namespace gfxspec {

static constexpr std::optional<unsigned> getSize(std::string_view Features) {
  return parseFeatureString(Features)->MaxWorkgroupSize;
}

TEST(FeatureString, TheLargestSizeWins) {
  static_assert(getSize("+max-workgroup-size=128,+max-workgroup-size=192,+max-"
                        "workgroup-size=64") == 192);
  EXPECT_EQ(getSize(" +Max-Workgroup-Size = 256 , -xnack\n"), 256U);
  EXPECT_EQ(getSize("+max-workgroup-size=64,+max-workgroup-size=128,-max-"
                    "workgroup-size=128"),
            64U);
  EXPECT_EQ(getSize("+xnack"), std::nullopt);
}

TEST(FeatureString, TakesOnlyMultiplesOf64UpTo2048) {
  for (unsigned Size = 0; Size <= 2200; Size += 8)
    EXPECT_EQ(
        bool(parseFeatureString("+max-workgroup-size=" + std::to_string(Size))),
        Size && Size % 64 == 0 && Size <= 2048)
        << Size;
  EXPECT_FALSE(parseFeatureString("+max-work-group-size-256"));
}

TEST(FeatureString, TheLastSignOfAWaveSizeWins) {
  // test/Oracles/figures.py holds more such strings against llc.
  static_assert(
      parseFeatureString("+wavefrontsize64,-wavefrontsize64")->WaveSize == 0);
  EXPECT_EQ(
      parseFeatureString("+wavefrontsize32,+wavefrontsize64,-wavefrontsize64")
          ->WaveSize,
      32U);
  EXPECT_EQ(parseFeatureString("+wavefrontsize64,+wavefrontsize32").error().Why,
            FeatureStringError::BothWaveSizes);
}

TEST(WorkgroupSize, Precedence) {
  using Sources = WorkgroupSizeSources;
  EXPECT_EQ(Sources().getMaxWorkgroupSize(), 1024U);
  EXPECT_EQ((Sources{{}, {}, Runtime::OpenCL}).getMaxWorkgroupSize(), 256U);
  EXPECT_EQ((Sources{{}, 512, Runtime::OpenCL}).getMaxWorkgroupSize(), 512U);
  EXPECT_EQ((Sources{100, 512}).getMaxWorkgroupSize(), 100U);
  EXPECT_FALSE((Sources{512, 512}).conflict());
  EXPECT_TRUE((Sources{513, 512}).conflict());
}

TEST(Promotion, FitsWhatAWorkgroupCanAddress) {
  // LLVM review D16834.
  EXPECT_TRUE(planPromotion(GK_GFX600, {1600}, 20)->fits());
  EXPECT_FALSE(planPromotion(GK_GFX600, {1664}, 20)->fits());
  EXPECT_FALSE(planPromotion(GK_GFX600, {1600, 769}, 20)->fits());
  EXPECT_FALSE(planPromotion(GK_GFX950, {1024}, 1U << 22)->fits());
  const Promotion Plan = *planPromotion(GK_GFX942, {256}, 64);
  EXPECT_EQ(Plan.Before.Workgroups, 8U);
  EXPECT_EQ(Plan.After.Workgroups, 4U);
}

} // namespace gfxspec
