#include "Testing.h"

namespace gfxspec {

TEST(Budget, IsAMultipleOfTheGranule) {
  // LLVM PR 219172: not 163840 / 12.
  static_assert(computeBudget(GK_GFX950, {128}, 12)->MaxLDSBytes == 12800);
  // 6 waves on a SIMD: 512 / 6 rounds down to 80, and 800 / 6 - 16 to 112.
  const Budget Most = *computeBudget(GK_GFX950, {128}, 12);
  EXPECT_EQ(Most.MaxVGPRs, 80U);
  EXPECT_EQ(Most.MaxSGPRs, 108U);
}

TEST(Budget, SaysWhenTheGoalIsOutOfReach) {
  EXPECT_FALSE(computeBudget(GK_GFX942, {256}, 9)->isReachable());
  EXPECT_FALSE(computeBudget(GK_GFX942, {256}, UINT32_MAX)->isReachable());
  EXPECT_EQ(computeBudget(GK_GFX942, {256}, 0).error(), KernelError::EmptyGoal);
}

TEST(Budget, RoundsAGoalInWavesUp) {
  EXPECT_EQ(*countWorkgroupsFor(GK_GFX942, {192}, 4), 6U);
  EXPECT_EQ(*countWorkgroupsFor(GK_GFX942, {128}, 2.5), 5U);
}

TEST(Budget, IsTight) {
  checkProperty(3000, [] {
    const GPUKind GPU = pickFrom(getKernelTargets());
    KernelResources Kernel = pickShape(GPU);
    const unsigned Goal = pick(1, computeOccupancy(GPU, Kernel)->Workgroups);
    const Budget Most = *computeBudget(GPU, Kernel, Goal);
    Kernel.LDSBytes = Most.MaxLDSBytes;
    Kernel.VGPRs = Most.MaxVGPRs;
    Kernel.SGPRs = Most.MaxSGPRs;
    RC_ASSERT(computeOccupancy(GPU, Kernel)->Workgroups >= Goal);

    ++(Kernel.*pickFrom({&KernelResources::LDSBytes, &KernelResources::VGPRs,
                         &KernelResources::SGPRs}));
    RC_ASSERT(computeOccupancy(GPU, Kernel)->Workgroups < Goal ||
              Kernel.SGPRs > getMaxReportedSGPRs(GPU));
  });
}

TEST(NextStep, IsTheLeastSaving) {
  const NextStep Next =
      findNextStep(GK_GFX950, {256, 32768}).value_or(NextStep());
  EXPECT_EQ(Next.Workgroups, 5U);
  EXPECT_EQ(Next.FewerLDSBytes, 768U);
  EXPECT_FALSE(findNextStep(GK_GFX950, {256}));
}

TEST(NextStep, FitsAnotherWorkgroup) {
  checkProperty(2000, [] {
    const GPUKind GPU = pickFrom(getKernelTargets());
    KernelResources Kernel = pickKernel(GPU);
    Kernel.AGPRs = 0;
    const unsigned Before = computeOccupancy(GPU, Kernel)->Workgroups;
    const std::optional<NextStep> Next = findNextStep(GPU, Kernel);
    const NextStep All = {0, Kernel.LDSBytes, Kernel.VGPRs, Kernel.SGPRs};
    Kernel.LDSBytes -= Next.value_or(All).FewerLDSBytes;
    Kernel.VGPRs -= Next.value_or(All).FewerVGPRs;
    Kernel.SGPRs -= Next.value_or(All).FewerSGPRs;
    RC_ASSERT((computeOccupancy(GPU, Kernel)->Workgroups > Before) ==
              Next.has_value());
  });
}

TEST(Suggestion, NoSizeKeepsMoreWavesResident) {
  checkProperty(1000, [] {
    const GPUKind GPU = pickFrom(getKernelTargets());
    const KernelResources Kernel = pickKernel(GPU);
    RC_ASSERT(
        computeOccupancy(GPU, *suggestWorkgroupSize(GPU, Kernel))->getWaves() >=
        computeOccupancy(GPU, Kernel)->getWaves());
  });
}

} // namespace gfxspec
