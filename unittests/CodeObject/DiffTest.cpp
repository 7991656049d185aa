#include "Testing.h"
#include "gfxspec/CodeObject.h"

namespace gfxspec {

static std::vector<KernelSummary> pickSummaries() {
  std::vector<KernelSummary> Kernels(pick(0, 12));
  for (KernelSummary &K : Kernels)
    K = {pickFrom({"gfx942", "gfx950"}), pickFrom({"a", "b", "c"}), pick(1, 3),
         pick(0, 1) == 1};
  return Kernels;
}

TEST(Diff, MatchesRepeatedNamesByOccupancy) {
  const KernelDiff Diff = diffKernels(
      {{"gfx942", "a", 8}, {"gfx942", "a", 2}, {"gfx950", "a", 8}},
      {{"gfx942", "a", 2}, {"gfx942", "a", 4, true}, {"gfx942", "b", 1}});
  ASSERT_EQ(Diff.LostOccupancy.size(), 1U);
  EXPECT_EQ(Diff.LostOccupancy[0].Old.WavesPerSIMD, 8);
  EXPECT_EQ(Diff.LostOccupancy[0].New.WavesPerSIMD, 4);
  EXPECT_EQ(Diff.BeganToSpill.size(), 1U);
  EXPECT_THAT(Diff.Added, ElementsAre(KernelSummary{"gfx942", "b", 1}));
  EXPECT_THAT(Diff.Removed, ElementsAre(KernelSummary{"gfx950", "a", 8}));
}

TEST(Diff, IsSymmetricAndIgnoresOrder) {
  checkProperty(300, [] {
    const std::vector<KernelSummary> Old = pickSummaries();
    const std::vector<KernelSummary> New = pickSummaries();
    const KernelDiff Forward = diffKernels(Old, New);
    const KernelDiff Back = diffKernels({New.rbegin(), New.rend()}, Old);
    RC_ASSERT(Forward.Matched + Forward.Added.size() == New.size());
    RC_ASSERT(Forward.LostOccupancy.size() == Back.GainedOccupancy.size());
    RC_ASSERT(Forward.BeganToSpill.size() == Back.StoppedSpilling.size());
    RC_ASSERT(Forward.Added == Back.Removed);
    RC_ASSERT(
        diffKernels(Old, {Old.rbegin(), Old.rend()}).LostOccupancy.empty());
  });
}

} // namespace gfxspec
