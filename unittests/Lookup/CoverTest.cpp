#include "Testing.h"
#include "gfxspec/Lookup.h"

namespace gfxspec {

TEST(Cover, UsesAGenericOnlyWhereItShortensTheList) {
  const std::vector<CoverEntry> Cover =
      *findCover({GK_GFX942, GK_GFX950, GK_GFX1100});
  ASSERT_EQ(Cover.size(), 2U);
  EXPECT_EQ(Cover[0].Target, GK_GFX9_4_GENERIC);
  EXPECT_TRUE(
      Cover[0].LostFeatures.includes({FEAT_FP8_INSTS, FEAT_GFX950_INSTS}));
  EXPECT_EQ(Cover[1].Target, GK_GFX1100);
  EXPECT_TRUE(Cover[1].LostFeatures.empty());
  EXPECT_THAT(getFailure(findCover({GK_GENERIC})), HasSubstr("pseudo"));
}

TEST(Cover, ServesEveryGPUAndCannotBeShorter) {
  checkProperty(100, [] {
    GPUSet Asked;
    GPUSet Devices;
    for (unsigned Count = pick(1, 12); Count; --Count) {
      const GPUKind GPU = pickFrom(getKernelTargets());
      Asked.set(GPU);
      Devices = Devices | getGPUs(GPU);
    }
    const std::vector<CoverEntry> Cover = *findCover(Asked);
    // GPUs that share no generic cannot share a target.
    GPUSet Needed;
    for (GPUKind GPU : Devices) {
      Needed.set(getCoveringGeneric(GPU).value_or(GPU));
      RC_ASSERT(std::ranges::any_of(Cover, [&](const CoverEntry &E) {
        return checkCompatibility({E.Target}, {GPU}).runs();
      }));
    }
    RC_ASSERT(Cover.size() == Needed.count());
  });
}

} // namespace gfxspec
