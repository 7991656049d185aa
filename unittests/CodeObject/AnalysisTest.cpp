#include "Testing.h"
#include "gfxspec/CodeObject.h"

namespace gfxspec {

static Inventory makeBundle(std::initializer_list<const char *> Targets,
                            unsigned Version = 6) {
  Inventory All;
  for (const char *Name : Targets)
    All.CodeObjects.push_back(
        {{"lib.so"}, 0, Name, *parseTargetID(Name), Version, {}});
  return All;
}

static std::string pickCode(const Inventory &All, const char *Device) {
  const Selection Chosen = selectCode(All, *parseTargetID(Device));
  return Chosen.Picks.empty() ? "none" : Chosen.Picks.front()->TargetName;
}

TEST(Selection, PrefersTheMostSpecificCode) {
  const Inventory All = makeBundle(
      {"gfx9-4-generic", "gfx942", "gfx942:xnack+", "gfx90a:xnack-"});
  EXPECT_EQ(pickCode(All, "gfx942:xnack+"), "gfx942:xnack+");
  EXPECT_EQ(pickCode(All, "gfx942:xnack-"), "gfx942");
  EXPECT_EQ(pickCode(All, "gfx942"), "gfx942");
  EXPECT_EQ(pickCode(All, "gfx950"), "gfx9-4-generic");
  EXPECT_EQ(pickCode(All, "gfx90a:xnack+"), "none");
  EXPECT_EQ(pickCode(makeBundle({"gfx9-4-generic"}, 5), "gfx950"), "none");
}

TEST(Analysis, AssumesTheRequiredThenTheGivenThenTheMaximumSize) {
  const CodeObject Object = makeBundle({"gfx942"}).CodeObjects.front();
  KernelInfo Info = {.MaxWorkgroupSize = 256};
  EXPECT_EQ(analyzeKernel(Object, Info).WorkgroupSize, 256U);
  EXPECT_EQ(analyzeKernel(Object, Info, {0, 128}).WorkgroupSize, 128U);
  EXPECT_EQ(analyzeKernel(Object, Info, {0, 512}).WorkgroupSize, 256U);
  Info.RequiredWorkgroupSize = 64;
  EXPECT_EQ(analyzeKernel(Object, Info, {0, 128}).WorkgroupSize, 64U);
}

TEST(Analysis, TheWorstAreTheStartOfAStableSort) {
  checkProperty(200, [] {
    Inventory All = makeBundle({"gfx942", "gfx1100"});
    std::vector<AnalyzedKernel> Sorted;
    for (CodeObject &Object : All.CodeObjects) {
      Object.Kernels.resize(pick(0, 10));
      for (KernelInfo &Info : Object.Kernels) {
        Info = {.LDSBytes = 16384 * pick(0, 5), .MaxWorkgroupSize = 256};
        Sorted.push_back(analyzeKernel(Object, Info));
      }
    }
    std::ranges::stable_sort(Sorted, {}, [](const AnalyzedKernel &K) {
      return K.Resident.value().getWavesPerSIMD();
    });
    const size_t Count = pick(0, 22);
    Sorted.resize(std::min(Count, Sorted.size()));
    RC_ASSERT(std::ranges::equal(findWorstKernels(All, Count), Sorted, {},
                                 &AnalyzedKernel::Info, &AnalyzedKernel::Info));
  });
}

} // namespace gfxspec
