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

TEST(Diff, PairsIdenticalKernelsFirst) {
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

TEST(Diff, IsSymmetricAndTakesReorderingForNoChange) {
  checkProperty(300, [] {
    const std::vector<KernelSummary> Old = pickSummaries();
    const std::vector<KernelSummary> New = pickSummaries();
    const KernelDiff Forward = diffKernels(Old, New);
    const KernelDiff Back = diffKernels(New, Old);
    RC_ASSERT(Forward.Matched + Forward.Added.size() == New.size());
    RC_ASSERT(Forward.LostOccupancy.size() == Back.GainedOccupancy.size());
    RC_ASSERT(Forward.BeganToSpill.size() == Back.StoppedSpilling.size());
    RC_ASSERT(Forward.Added == Back.Removed);
    RC_ASSERT(
        diffKernels(Old, {Old.rbegin(), Old.rend()}).LostOccupancy.empty());
  });
}

static KernelSummary inFile(const char *File, double Waves,
                            const char *Target = "gfx942") {
  KernelSummary K = {Target, "kern", Waves};
  K.File = File;
  return K;
}

TEST(Diff, MatchesWithinTheFileFirst) {
  // The first file falls from 4 waves to 1, and the second rises as much.
  auto CountLosses = [](std::array<const char *, 4> Files) {
    return diffKernels({inFile(Files[0], 4), inFile(Files[1], 1)},
                       {inFile(Files[3], 4), inFile(Files[2], 1)})
        .LostOccupancy.size();
  };
  EXPECT_EQ(CountLosses({"old/a.o", "old/b.o", "/new/a.o", "/new/b.o"}), 1U);
  EXPECT_EQ(CountLosses({"1/x/k.o", "1/y/k.o", "2/x/k.o", "2/y/k.o"}), 1U);
  EXPECT_EQ(CountLosses({"1/x/a.o", "1/x/b.o", "2/x/a.o", "2/y/b.o"}), 1U);
  EXPECT_EQ(CountLosses({"a.so.1", "b.so.1", "a.so.1.2", "b.so.2"}), 1U);
  EXPECT_EQ(CountLosses({"l.a(a.o)", "l.a(b.o)", "m.a(a.o)", "m.a(b.o)"}), 1U);
}

TEST(Diff, MatchesWithinTheSourceOfOneLibrary) {
  auto FromSource = [](uint64_t Hash, double Waves) {
    KernelSummary K = inFile("lib.so", Waves);
    K.SourceHash = Hash;
    return K;
  };
  EXPECT_EQ(diffKernels({FromSource(1, 4), FromSource(2, 1)},
                        {FromSource(2, 4), FromSource(1, 1)})
                .getVerdict(),
            DiffVerdict::Fail);
}

TEST(Diff, FindsDroppedTargets) {
  auto Compare = [](std::initializer_list<const char *> Old,
                    std::initializer_list<const char *> New) {
    auto Build = [](auto Targets) {
      std::vector<KernelSummary> Kernels;
      for (const char *Target : Targets)
        Kernels.push_back(inFile("lib.so", 4, Target));
      return Kernels;
    };
    const KernelDiff Diff = diffKernels(Build(Old), Build(New));
    std::string Result = std::to_string(Diff.Matched);
    for (const DroppedTarget &Dropped : Diff.DroppedTargets)
      Result += " " + Dropped.TargetName;
    return Result;
  };
  EXPECT_EQ(Compare({"gfx942", "gfx950"}, {"gfx9-4-generic"}), "2");
  EXPECT_EQ(Compare({"gfx9-4-generic"}, {"gfx942", "gfx950"}), "2");
  EXPECT_EQ(Compare({"gfx9-4-generic"}, {"gfx942"}), "1 gfx950");
  EXPECT_EQ(Compare({"gfx942", "gfx9-4-generic"}, {"gfx9-4-generic"}), "2");
  EXPECT_EQ(Compare({"gfx90a"}, {"gfx90a:xnack+", "gfx90a:xnack-"}), "2");
  EXPECT_EQ(Compare({"gfx90a:xnack+", "gfx90a:xnack-"}, {"gfx90a:xnack-"}),
            "1 gfx90a:xnack+");
  EXPECT_EQ(Compare({"gfx940", "gfx942"}, {"gfx942"}), "1 gfx940");

  // One file drops a target that another keeps.
  EXPECT_EQ(diffKernels({inFile("a", 4), inFile("a", 4, "gfx950"),
                         inFile("b", 4, "gfx950")},
                        {inFile("a", 4), inFile("b", 4, "gfx950")})
                .DroppedTargets.size(),
            1U);
}

TEST(Diff, FindsALossOnAnyGPUOfAGeneric) {
  KernelSummary Old = {"gfx11-generic", "kern", 8};
  Old.WavesPerGPU = {{GK_GFX1100, 12}, {GK_GFX1102, 8}};
  KernelSummary New = Old;
  New.WavesPerGPU.front().second = 10;
  const KernelDiff Diff = diffKernels({Old}, {New});
  ASSERT_EQ(Diff.LostOccupancy.size(), 1U);
  EXPECT_EQ(Diff.LostOccupancy[0].GPU, GK_GFX1100);
}

TEST(Diff, CannotJudgeAChangeOnAnUnknownProcessor) {
  const KernelSummary Old = {"gfx9999", "kern", std::nullopt};
  KernelSummary New = Old;
  EXPECT_EQ(diffKernels({Old}, {New}).getVerdict(), DiffVerdict::Pass);
  New.VGPRs = 200;
  EXPECT_EQ(diffKernels({Old}, {New}).getVerdict(), DiffVerdict::Unknown);
}

} // namespace gfxspec
