#include "gfxspec/CodeObject/Analysis.h"
#include "gfxspec/Target/Compatibility.h"
#include "llvm/Support/MathExtras.h"
#include <map>

namespace gfxspec {

AnalyzedKernel analyzeKernel(const CodeObject &Object, const KernelInfo &Info,
                             const LaunchAssumptions &Launch) {
  AnalyzedKernel K = {&Object, &Info, Info.MaxWorkgroupSize};
  if (Info.RequiredWorkgroupSize) {
    K.WorkgroupSize = Info.RequiredWorkgroupSize;
    K.SizeFrom = SizeSource::Required;
  } else if (Launch.WorkgroupSize &&
             *Launch.WorkgroupSize <= Info.MaxWorkgroupSize) {
    K.WorkgroupSize = *Launch.WorkgroupSize;
    K.SizeFrom = SizeSource::Given;
  }
  if (!Object.ID)
    return K;
  if (const auto O = computeOccupancy(
          Object.ID->GPU, {.WorkgroupSize = K.WorkgroupSize,
                           .LDSBytes = llvm::SaturatingAdd(
                               Info.LDSBytes, Launch.DynamicLDSBytes),
                           .VGPRs = Info.ReservedVGPRs,
                           .SGPRs = Info.ReservedSGPRs,
                           .WaveSize = Info.WaveSize,
                           .CUMode = Info.CUMode}))
    K.Resident = *O;
  return K;
}

std::vector<AnalyzedKernel> findWorstKernels(const Inventory &All, size_t Count,
                                             const LaunchAssumptions &Launch) {
  // A multimap keeps equal keys in the order in which they came.
  std::multimap<double, AnalyzedKernel> Worst;
  for (const CodeObject &Object : All.CodeObjects)
    for (const KernelInfo &Info : Object.Kernels) {
      const AnalyzedKernel K = analyzeKernel(Object, Info, Launch);
      if (!K.Resident || !Count)
        continue;
      const double Waves = K.Resident->getWavesPerSIMD();
      if (Worst.size() == Count) {
        if (Waves >= Worst.rbegin()->first)
          continue;
        Worst.erase(std::prev(Worst.end()));
      }
      Worst.emplace(Waves, K);
    }

  std::vector<AnalyzedKernel> Kernels;
  Kernels.reserve(Worst.size());
  for (const auto &[Waves, K] : Worst)
    Kernels.push_back(K);
  return Kernels;
}

/// Passes \p Visit the code objects of each bundle in turn.
template <typename ObjectsT, typename FnT>
static void forEachBundle(ObjectsT &Objects, FnT Visit) {
  for (auto First = Objects.begin(); First != Objects.end();) {
    const auto End =
        std::find_if(First, Objects.end(), [&](const CodeObject &Object) {
          return Object.BundleOffset != First->BundleOffset ||
                 Object.Where.File != First->Where.File;
        });
    Visit(std::span(First, End));
    First = End;
  }
}

void keepTarget(Inventory &All, const TargetID &Wanted) {
  auto Suits = [&](const CodeObject &Object) {
    return Object.ID && checkCompatibility(*Object.ID, Wanted).runs();
  };
  auto IsOwn = [&](const CodeObject &Object) {
    return Object.ID && Object.ID->GPU == Wanted.GPU && Suits(Object);
  };
  std::vector<CodeObject> Kept;
  forEachBundle(All.CodeObjects, [&](std::span<CodeObject> Bundle) {
    const bool HasOwn = std::ranges::any_of(Bundle, IsOwn);
    for (CodeObject &Object : Bundle)
      if (HasOwn ? IsOwn(Object) : Suits(Object))
        Kept.push_back(std::move(Object));
  });
  All.CodeObjects = std::move(Kept);
}

/// Higher is better, and absent is unusable.
static std::optional<unsigned> rateCode(const CodeObject &Object,
                                        const TargetID &Device) {
  if (!Object.ID || !Object.Version ||
      !checkCompatibility(*Object.ID, Device).runs())
    return std::nullopt;
  const TargetID &Code = *Object.ID;
  if (isGenericTarget(Code.GPU) &&
      *Object.Version < MinGenericCodeObjectVersion)
    return std::nullopt;
  // A setting that the device leaves open is a risk, and no merit.
  unsigned Rating = isGenericTarget(Code.GPU) ? 0 : 2 * Switches.size() + 1;
  for (const Switch &S : Switches)
    Rating += Code.*S.Field == Device.*S.Field;
  return Rating;
}

Selection selectCode(const Inventory &All, const TargetID &Device) {
  Selection Chosen;
  auto Rate = [&](const CodeObject &Object) {
    return rateCode(Object, Device);
  };
  forEachBundle(All.CodeObjects, [&](std::span<const CodeObject> Bundle) {
    ++Chosen.Bundles;
    if (const CodeObject &Best = *std::ranges::max_element(Bundle, {}, Rate);
        Rate(Best))
      Chosen.Picks.push_back(&Best);
  });
  return Chosen;
}

} // namespace gfxspec
