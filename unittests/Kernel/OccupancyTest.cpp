#include "Testing.h"
#include <set>

namespace gfxspec {

static constexpr unsigned countWorkgroups(GPUKind GPU,
                                          const KernelResources &Kernel) {
  return computeOccupancy(GPU, Kernel)->Workgroups;
}
static_assert(countWorkgroups(GK_GFX950, {256, 32768}) == 4);

TEST(Occupancy, DividesExactly) {
  // The error is largest just below the last multiple that the table serves.
  for (uint64_t Divisor = 1; Divisor <= 2100; ++Divisor) {
    const auto Last = roundDown<uint64_t>((1 << 20) - 1, Divisor);
    for (uint64_t Dividend :
         {Divisor - 1, Divisor, Last - 1, Last, Last + Divisor, Last << 20})
      ASSERT_EQ(detail::divide(Dividend, Divisor), Dividend / Divisor);
  }
}

TEST(Occupancy, RoundsLDSToTheAllocationGranule) {
  // Others measured these two on hardware.
  EXPECT_EQ(countWorkgroups(GK_GFX950, {256, 32768}), 4U);
  EXPECT_EQ(countWorkgroups(GK_GFX950, {256, 32000}), 5U);
  // LLVM PR 219495.
  EXPECT_EQ(countWorkgroups(GK_GFX1100, {128, 26000}), 4U);
}

TEST(Occupancy, CountsTheTrapHandlersSGPRs) {
  // rocm-systems PR 10618, where HIP said 32 and a cooperative launch hung.
  const Occupancy O =
      *computeOccupancy(GK_GFX942, {.WorkgroupSize = 64, .SGPRs = 92});
  EXPECT_EQ(O.Workgroups, 28U);
  EXPECT_EQ(O.Limiters, LimitSet{Limit::SGPRs});
  // 800 / (96 + 16) waves on each of four SIMDs, whatever the kernel uses.
  EXPECT_EQ(countWorkgroups(GK_GFX802, {.WorkgroupSize = 64, .SGPRs = 8}), 28U);
}

TEST(Occupancy, CountsAGPRs) {
  // xla PR 47468.
  const KernelResources Kernel = {
      .WorkgroupSize = 256, .VGPRs = 5, .AGPRs = 128};
  EXPECT_EQ(countWorkgroups(GK_GFX942, Kernel), 3U);
  // gfx908 has a second file of 256.
  EXPECT_EQ(countWorkgroups(GK_GFX908, Kernel), 2U);
}

TEST(Occupancy, CountsPerWGPOrPerCU) {
  // rocm-systems PR 9571.
  EXPECT_EQ(countWorkgroups(GK_GFX1100, {256, 32768}), 4U);
  EXPECT_EQ(countWorkgroups(
                GK_GFX1100,
                {.WorkgroupSize = 256, .LDSBytes = 32768, .CUMode = true}),
            2U);
}

TEST(Occupancy, WorkgroupsComeWhole) {
  // 4 SIMDs of 7 waves hold 28, which make 5 workgroups of 5.
  const Occupancy O =
      *computeOccupancy(GK_GFX942, {.WorkgroupSize = 320, .VGPRs = 72});
  EXPECT_EQ(O.Workgroups, 5U);
  EXPECT_EQ(O.getWavesPerSIMD(), 6.25);
}

TEST(Occupancy, OnlySeveralWavesNeedABarrier) {
  EXPECT_EQ(countWorkgroups(GK_GFX900, {64}), 40U);
  EXPECT_EQ(countWorkgroups(GK_GFX900, {65}), 16U);
  EXPECT_EQ(computeOccupancy(GK_GFX900, {65})->Limiters,
            LimitSet{Limit::Barriers});
}

TEST(Occupancy, AKernelOverALimitCannotLaunch) {
  auto GetExceeded = [](GPUKind GPU, const KernelResources &Kernel) {
    EXPECT_EQ(countWorkgroups(GPU, Kernel), 0U);
    return computeOccupancy(GPU, Kernel)->Exceeded;
  };
  // aiter PR 3257.
  EXPECT_EQ(GetExceeded(GK_GFX942, {256, 98304}), LimitSet{Limit::LDS});
  // The pool would hold it, but a workgroup cannot address it.
  EXPECT_EQ(GetExceeded(GK_GFX1100, {256, 65537}), LimitSet{Limit::LDS});
  EXPECT_EQ(GetExceeded(GK_GFX1100, {32, 0, 257}), LimitSet{Limit::VGPRs});
  EXPECT_EQ(GetExceeded(GK_GFX942, {64, 0, 0, 0, 113}), LimitSet{Limit::SGPRs});
  EXPECT_EQ(GetExceeded(GK_GFX942, {64, 0, 257, 8}), LimitSet{Limit::VGPRs});
  EXPECT_EQ(GetExceeded(GK_GFX942, {1025}), LimitSet{Limit::WaveSlots});
}

TEST(Occupancy, AGenericIsItsWorstGPU) {
  const Occupancy O = *computeOccupancy(GK_GFX9_4_GENERIC, {64, 2560 + 1280});
  EXPECT_EQ(O.GPU, GK_GFX942);
  EXPECT_EQ(O.AllocatedLDSBytes, 4096U);
  EXPECT_EQ(O.Workgroups, 16U);
  // All hold six, but only those with 1024 VGPRs are also short of registers.
  EXPECT_EQ(computeOccupancy(GK_GFX11_GENERIC, {192, 20480, 100})->Limiters,
            (LimitSet{Limit::LDS, Limit::VGPRs}));
}

TEST(Occupancy, ATieBetweenGPUsGoesToTheNextLimit) {
  // All nine hold six by LDS. Then 1024 VGPRs allow seven, and 1536 allow ten.
  const Occupancy O = *computeOccupancy(GK_GFX11_GENERIC, {128, 20000, 130});
  EXPECT_EQ(O.Workgroups, 6U);
  EXPECT_EQ(O.getLimit(Limit::VGPRs), 7U);
  EXPECT_EQ(O.GPU, GK_GFX1102);
}

TEST(Occupancy, NoGPUOfAGenericHasLessRoomThanItsWorst) {
  auto SortLimits = [](const Occupancy &O) {
    std::multiset<unsigned> Limits;
    for (Limit L : AllLimits)
      Limits.insert(O.getLimit(L).value_or(UINT32_MAX));
    return Limits;
  };
  checkProperty(1000, [&] {
    const GPUKind Generic = pickFrom({GK_GFX9_4_GENERIC, GK_GFX11_GENERIC});
    const KernelResources Kernel = pickKernel(Generic);
    const Occupancy Worst = *computeOccupancy(Generic, Kernel);
    for (GPUKind GPU : getCoveredGPUs(Generic))
      RC_ASSERT(SortLimits(Worst) <=
                SortLimits(*computeOccupancy(GPU, Kernel)));
  });
}

TEST(Occupancy, RefusesWhatItDoesNotModel) {
  EXPECT_EQ(computeOccupancy(GK_CAYMAN, {64}).error(), KernelError::NotGCN);
  EXPECT_EQ(computeOccupancy(GK_GENERIC, {64}).error(), KernelError::NotGCN);
  EXPECT_EQ(computeOccupancy(GK_NONE, {64}).error(), KernelError::NotGCN);
  EXPECT_EQ(computeOccupancy(GK_GFX942, {0}).error(),
            KernelError::EmptyWorkgroup);
  EXPECT_EQ(computeOccupancy(GK_GFX1250, {.WorkgroupSize = 64, .CUMode = true})
                .error(),
            KernelError::NoCUMode);
  EXPECT_EQ(computeOccupancy(GK_GFX942, {.WorkgroupSize = 64, .WaveSize = 32})
                .error(),
            KernelError::UnsupportedWaveSize);
  EXPECT_EQ(computeOccupancy(GK_GFX1100, {.WorkgroupSize = 64, .WaveSize = 48})
                .error(),
            KernelError::UnsupportedWaveSize);
  EXPECT_EQ(
      computeOccupancy(GK_GFX1100, {.WorkgroupSize = 64, .AGPRs = 1}).error(),
      KernelError::NoAGPRs);
}

/// Places one workgroup after another until something runs out. It reads the
/// properties itself, and divides nothing.
static unsigned simulatePlacement(GPUKind GPU, const KernelResources &K) {
  auto Take = [](uint64_t Used, std::optional<unsigned> Granule) {
    uint64_t Taken = 0;
    while (Taken < Used)
      Taken += Granule.value_or(1);
    return Taken;
  };
  const unsigned Lanes =
      K.WaveSize ? K.WaveSize : getDefaultWaveSize(GPU).value_or(0);
  const uint64_t VGPRs = getAGPRMode(GPU) == AGPRMode::Unified && K.AGPRs
                             ? Take(K.VGPRs, 4) + K.AGPRs
                             : std::max({K.VGPRs, K.AGPRs, 1U});
  const uint64_t SGPRs = getFixedNumSGPRs(GPU).value_or(
      Take(std::max(K.SGPRs, 1U), getSGPRAllocGranule(GPU)));
  std::vector<uint64_t> WavesOnSIMD(
      getNumWorkGroupSIMDs(GPU, !K.CUMode).value_or(0));
  for (unsigned Count = 1;; ++Count) {
    for (unsigned Lane = 0; Lane < K.WorkgroupSize; Lane += Lanes)
      ++*std::ranges::min_element(WavesOnSIMD);
    const uint64_t Waves = std::ranges::max(WavesOnSIMD);
    if (Waves > getMaxWavesPerEU(GPU) ||
        Waves * Take(VGPRs, getVGPRAllocGranule(GPU, Lanes == 32)) >
            getTotalNumVGPRs(GPU, Lanes == 32) ||
        (hasFeature(GPU, FEAT_SGPRS_LIMIT_OCCUPANCY) &&
         Waves * (SGPRs + 16) > getTotalNumSGPRs(GPU)) ||
        Count * Take(K.LDSBytes, getLDSAllocGranule(GPU)) >
            getLocalMemorySize(GPU, !K.CUMode) ||
        (K.WorkgroupSize > Lanes &&
         Count >
             (K.CUMode ? getMaxWorkgroupsPerCU(GPU) : getMaxWorkgroups(GPU))))
      return Count - 1;
  }
}

/// Whether the kernel uses more than its instructions could address.
static bool exceedsWhatAWaveCanName(GPUKind GPU, const KernelResources &K) {
  // A descriptor rounds 108 SGPRs up to 112.
  const unsigned MostSGPRs = getFixedNumSGPRs(GPU).value_or(
      getMaxReportedSGPRs(GPU) == 104U ? 104 : 112);
  return K.LDSBytes > getAddressableLocalMemorySize(GPU, !K.CUMode) ||
         K.VGPRs > getAddressableNumVGPRs(GPU) || K.SGPRs > MostSGPRs ||
         (K.AGPRs && std::max(K.VGPRs, K.AGPRs) > 256);
}

TEST(Occupancy, EqualsPlacingWorkgroupsOneByOne) {
  checkProperty(3000, [] {
    const GPUKind GPU = pickFrom(getKernelTargets());
    const KernelResources Kernel = pickKernel(GPU);
    const Occupancy O = *computeOccupancy(GPU, Kernel);
    unsigned Fewest = UINT32_MAX;
    for (GPUKind Member : getGPUs(GPU))
      Fewest = std::min(Fewest, simulatePlacement(Member, Kernel));
    RC_ASSERT(O.Workgroups ==
              (exceedsWhatAWaveCanName(GPU, Kernel) ? 0 : Fewest));
  });
}

TEST(Occupancy, MoreOfAResourceNeverRaisesIt) {
  checkProperty(3000, [] {
    const GPUKind GPU = pickFrom(getKernelTargets());
    const KernelResources Less = pickKernel(GPU);
    KernelResources More = Less;
    More.*
        pickFrom({&KernelResources::LDSBytes, &KernelResources::VGPRs,
                  &KernelResources::SGPRs, &KernelResources::WorkgroupSize}) +=
        pick(1, pickFrom({8U, 2000U}));
    More.AGPRs += More.AGPRs ? pick(0, 8) : 0;
    RC_ASSERT(countWorkgroups(GPU, More) <= countWorkgroups(GPU, Less));
  });
}

TEST(Occupancy, NothingOverflowsAtTheExtremes) {
  checkProperty(1000, [] {
    const GPUKind GPU = pickFrom(getKernelTargets());
    KernelResources Kernel = pickKernel(GPU);
    Kernel.*pickFrom({&KernelResources::LDSBytes, &KernelResources::VGPRs,
                      &KernelResources::SGPRs,
                      Kernel.AGPRs ? &KernelResources::AGPRs
                                   : &KernelResources::WorkgroupSize}) =
        pickFrom({UINT32_MAX, 1U << 31, 1U << 20}) - pick(0, 2048);
    const Occupancy O = *computeOccupancy(GPU, Kernel);
    RC_ASSERT(O.Workgroups == 0U);
    RC_ASSERT(O.AllocatedLDSBytes >= Kernel.LDSBytes);
    RC_ASSERT(O.AllocatedLDSBytes <
              uint64_t(Kernel.LDSBytes) + O.Block->LDSGranuleBytes);
    RC_ASSERT(O.AllocatedLDSBytes % O.Block->LDSGranuleBytes == 0U);
    RC_ASSERT(O.AllocatedVGPRs >= std::max(Kernel.VGPRs, Kernel.AGPRs));
    RC_ASSERT(O.AllocatedVGPRs % O.Block->VGPRGranule == 0U);
  });
}

} // namespace gfxspec
