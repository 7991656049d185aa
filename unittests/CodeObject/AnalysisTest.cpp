#include "CodeObject/Inventories.h"

namespace gfxspec {

TEST(Analysis, AssumesTheRequiredThenTheGivenThenTheMaximumSize) {
  const CodeObject Object = makeBundle({"gfx942"}).CodeObjects.front();
  KernelInfo Info = {.MaxWorkgroupSize = 256};
  EXPECT_EQ(analyzeKernel(Object, Info).WorkgroupSize, 256U);
  EXPECT_EQ(analyzeKernel(Object, Info, {0, 128}).WorkgroupSize, 128U);
  EXPECT_EQ(analyzeKernel(Object, Info, {0, 512}).WorkgroupSize, 256U);
  Info.RequiredWorkgroupSize = 64;
  EXPECT_EQ(analyzeKernel(Object, Info, {0, 128}).WorkgroupSize, 64U);
}

TEST(Analysis, AssumesTheLargestSizeThatLaunches) {
  checkProperty(300, [] {
    const CodeObject Object =
        makeBundle({pickFrom({"gfx900", "gfx942", "gfx1100", "gfx11-generic"})})
            .CodeObjects.front();
    const KernelInfo Info = {.MaxWorkgroupSize = pick(1, 1024),
                             .WaveSize = 64,
                             .ReservedVGPRs = pick(1, 256)};
    const AnalyzedKernel K = analyzeKernel(Object, Info);
    RC_ASSERT(K.Resident.value().Workgroups > 0U);
    if (K.WorkgroupSize < Info.MaxWorkgroupSize)
      RC_ASSERT(analyzeKernel(Object, Info, {0, K.WorkgroupSize + 1})
                    .Resident.value()
                    .Workgroups == 0U);
  });
}

TEST(Analysis, BlamesReservedRegistersOnlyIfNothingElseBinds) {
  // gfx942 has 512 VGPRs and 64 KiB of LDS, and four SIMDs share the LDS.
  const CodeObject Object = makeBundle({"gfx942"}).CodeObjects.front();
  KernelInfo Info = {.LDSBytes = 16384,
                     .VGPRs = 50,
                     .MaxWorkgroupSize = 256,
                     .ReservedVGPRs = 104};
  auto GetBlame = [&] {
    const AnalyzedKernel K = analyzeKernel(Object, Info);
    std::string Blame = K.IsLimitedByReservation ? "reserved" : "used";
    for (Limit L : K.Resident.value().Limiters)
      Blame += " " + std::string(getName(L));
    return Blame;
  };
  EXPECT_EQ(GetBlame(), "used lds");
  Info.VGPRs = 100;
  EXPECT_EQ(GetBlame(), "used lds vgprs");
  Info.LDSBytes = 0;
  Info.VGPRs = 50;
  EXPECT_EQ(GetBlame(), "reserved vgprs");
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
