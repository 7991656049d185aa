// Figures that AMD's own sources settle against another table.

#include "Testing.h"
#include "gfxspec/Lookup/Names.h"

namespace gfxspec {

TEST(Hardware, WorkgroupIDsInYAndZHave16BitsFromGFX12) {
  for (GPUKind GPU : getKernelTargets()) {
    const uint64_t Most = getIsaVersion(GPU).value_or(IsaVersion()).Major >= 12
                              ? 1 << 16
                              : UINT32_MAX;
    EXPECT_EQ(getMaxGridDim(GPU), GridDim(UINT32_MAX, Most, Most)) << GPU;
  }
}

TEST(Hardware, TheMI455XHolds16384Waves) {
  // Its driver gives simd_count 1024, simd_per_cu 4 and max_waves_per_simd 16.
  const Target Card = *lookupTarget("MI455X");
  EXPECT_EQ(Card.ComputeUnits, 1024U / 4);
  EXPECT_EQ(Card.Model->getWGPs(), 256U);
  for (GPUKind GPU :
       {GK_GFX1250, GK_GFX1250_STRICT, GK_GFX1251, GK_GFX12_5_GENERIC}) {
    EXPECT_EQ(getNumSIMDsPerCU(GPU), 4U) << GPU;
    const Occupancy O = *computeOccupancy(GPU, {.WorkgroupSize = 256});
    EXPECT_EQ(
        countRounds(GridDim(1), O, 256).value_or(Rounds()).WorkgroupsPerRound *
            O.WavesPerWorkgroup,
        1024U * 16)
        << GPU;
  }
}

TEST(Hardware, AGenericHasXNACKAndSRAMECCIfAllOfItsGPUsDo) {
  for (GPUKind Generic : getKernelTargets())
    for (Feature F : {FEAT_XNACK_SUPPORT, FEAT_SRAMECC_SUPPORT})
      EXPECT_EQ(
          hasFeature(Generic, F),
          std::ranges::all_of(getGPUs(Generic),
                              [&](GPUKind GPU) { return hasFeature(GPU, F); }))
          << Generic << ' ' << getName(F);
}

TEST(Hardware, SmallAPUsHaveTheProcessorThatTheirDriverReports) {
  const std::pair<const char *, GPUKind> APUs[] = {
      {"AMD Radeon(TM) 820M Graphics", GK_GFX1153},
      {"Ryzen AI 5 330", GK_GFX1153},
      {"AMD Ryzen AI 7 445 w/ Radeon 840M", GK_GFX1153},
      {"AMD Ryzen AI 5 340 w/ Radeon 840M", GK_GFX1152},
      {"Radeon 860M", GK_GFX1152}};
  for (const auto &[Name, GPU] : APUs)
    EXPECT_EQ(lookupTarget(Name)->ID.GPU, GPU) << Name;
  EXPECT_THAT(getFailure(lookupTarget("AMD Radeon(TM) 840M Graphics")),
              testing::AllOf(HasSubstr("gfx1152"), HasSubstr("gfx1153")));
}

TEST(Hardware, NoProductIsSlowerWithANarrowerType) {
  for (const Product &P : getProducts()) {
    // The rates run from the widest type to the narrowest.
    EXPECT_TRUE(std::ranges::is_sorted(P.PeakRates, {}, &PeakRate::GFLOPS))
        << P.Name;
  }
}

} // namespace gfxspec
