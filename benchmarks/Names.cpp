// Names and facts, beside LLVM 22's TargetParser.

#include "Cycle.h"
#include "gfxspec/Target.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/TargetParser/TargetParser.h"

using namespace gfxspec;

/// One of the names that both know.
static std::string_view drawName(auto Pick) {
  llvm::SmallVector<llvm::StringRef> Names;
  llvm::AMDGPU::fillValidArchListAMDGCN(Names);
  return Names[Pick(Names.size())];
}

static void parseName(benchmark::State &State) {
  cycle(
      State, [](auto Pick) { return drawName(Pick); },
      [](std::string_view Name) {
        return parseProcessor(Name).value_or(GK_NONE);
      });
}
BENCHMARK(parseName);

static void parseNameInLLVM(benchmark::State &State) {
  cycle(
      State, [](auto Pick) { return drawName(Pick); },
      [](std::string_view Name) {
        return llvm::AMDGPU::parseArchAMDGCN(Name);
      });
}
BENCHMARK(parseNameInLLVM);

static GPUKind drawGPU(auto Pick) {
  return parseProcessor(drawName(Pick)).value_or(GK_NONE);
}

static void queryProperty(benchmark::State &State) {
  cycle(
      State, [](auto Pick) { return drawGPU(Pick); },
      [](GPUKind GPU) { return getLDSAllocGranule(GPU); });
}
BENCHMARK(queryProperty);

static void queryFeature(benchmark::State &State) {
  cycle(
      State, [](auto Pick) { return drawGPU(Pick); },
      [](GPUKind GPU) { return hasFeature(GPU, FEAT_SUPPORTS_WGP); });
}
BENCHMARK(queryFeature);

static void queryFeatureInLLVM(benchmark::State &State) {
  using namespace llvm::AMDGPU;
  cycle(
      State, [](auto Pick) { return parseArchAMDGCN(drawName(Pick)); },
      [](auto GPU) { return getArchAttrAMDGCN(GPU) & FEATURE_WGP; });
}
BENCHMARK(queryFeatureInLLVM);
