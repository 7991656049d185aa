// The database against LLVM 22's TargetParser library.

#include "llvm/TargetParser/TargetParser.h"
#include "Testing.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/TargetParser/Triple.h"

#include <set>

namespace gfxspec {

namespace parser = llvm::AMDGPU;

/// Its parser does not know the two pseudo targets.
static bool isInTargetParser(GPUKind GPU) {
  return isInLLVM22(GPU) && !isPseudoTarget(GPU);
}

static GPUSet getGCNTargetsOfLLVM() {
  llvm::SmallVector<llvm::StringRef> Names;
  parser::fillValidArchListAMDGCN(Names);
  GPUSet GPUs;
  for (llvm::StringRef Name : Names)
    GPUs.set(parseProcessor(Name).value_or(GK_NONE));
  return GPUs;
}

TEST(TargetParser, HasTheSameNames) {
  llvm::SmallVector<llvm::StringRef> Theirs;
  parser::fillValidArchListAMDGCN(Theirs);
  parser::fillValidArchListR600(Theirs);
  std::set<std::string_view> Ours;
  for (const auto &[Name, GPU] : getValidNames())
    if (isInTargetParser(GPU))
      Ours.insert(Name);
  EXPECT_EQ(Ours, std::set<std::string_view>(Theirs.begin(), Theirs.end()));
}

TEST(TargetParser, ResolvesAliasesAlike) {
  for (const auto &[Name, GPU] : getValidNames()) {
    if (!isInTargetParser(GPU))
      continue;
    const llvm::StringRef Canonical =
        getKind(GPU) == ProcessorKind::R600
            ? parser::getArchNameR600(parser::parseArchR600(Name))
            : parser::getArchNameAMDGCN(parser::parseArchAMDGCN(Name));
    EXPECT_EQ(getName(GPU), Canonical.str()) << Name;
  }
}

TEST(TargetParser, HasTheSameIsaVersions) {
  for (GPUKind GPU : getGCNTargetsOfLLVM()) {
    const parser::IsaVersion V = parser::getIsaVersion(getName(GPU));
    EXPECT_EQ(
        getIsaVersion(GPU),
        (IsaVersion{uint8_t(V.Major), uint8_t(V.Minor), uint8_t(V.Stepping)}))
        << GPU;
  }
}

TEST(TargetParser, PassesOnTheSameFeatures) {
  for (GPUKind GPU : getGCNTargetsOfLLVM()) {
    llvm::StringMap<bool> Map;
    parser::fillAMDGPUFeatureMap(getName(GPU),
                                 llvm::Triple("amdgcn-amd-amdhsa"), Map);
    std::set<std::string_view> Theirs;
    for (const auto &Entry : Map)
      if (Entry.second)
        Theirs.insert(Entry.first());
    std::set<std::string_view> Ours;
    for (Feature F : getFrontendFeatures(GPU))
      Ours.insert(getName(F));
    EXPECT_EQ(Ours, Theirs) << GPU;
  }
}

TEST(TargetParser, PassesOnWhatItsVersionDoes) {
  for (GPUKind GPU : getGCNTargetsOfLLVM())
    EXPECT_EQ(getFrontendFeatures(GPU, LLVM_VERSION_MAJOR),
              getFrontendFeatures(GPU))
        << GPU;
  for (unsigned Version = OldestFrontendLLVM; Version <= NewestLLVM; ++Version)
    EXPECT_EQ(getFrontendFeatures(GK_GFX1153, Version),
              getFrontendFeatures(GK_GFX1154, Version));
  EXPECT_EQ(getFrontendFeatures(GK_GFX1154, NewestLLVM),
            getFrontendFeatures(GK_GFX1154));
  EXPECT_FALSE(getFrontendFeatures(GK_GFX942, OldestFrontendLLVM - 1));
  EXPECT_FALSE(getFrontendFeatures(GK_GFX942, NewestLLVM + 1));

  // What the library of LLVM 17.0.6 gives.
  const FeatureBitset In17 = {FEAT_16_BIT_INSTS,  FEAT_CI_INSTS,
                              FEAT_DPP,           FEAT_GFX8_INSTS,
                              FEAT_GFX9_INSTS,    FEAT_IMAGE_INSTS,
                              FEAT_S_MEMREALTIME, FEAT_S_MEMTIME_INST};
  EXPECT_EQ(getFrontendFeatures(GK_GFX900, 17), In17);
}

TEST(TargetParser, HasTheSameAttributes) {
  for (GPUKind GPU : getGCNTargetsOfLLVM()) {
    const unsigned Attributes =
        parser::getArchAttrAMDGCN(parser::parseArchAMDGCN(getName(GPU)));
    auto Expect = [&](Feature Ours, unsigned Theirs) {
      EXPECT_EQ(hasFeature(GPU, Ours), (Attributes & Theirs) != 0)
          << GPU << ' ' << getName(Ours);
    };
    Expect(FEAT_FAST_FMAF, parser::FEATURE_FAST_FMA_F32);
    Expect(FEAT_FAST_DENORMAL_F32, parser::FEATURE_FAST_DENORMAL_F32);
    Expect(FEAT_SUPPORTS_WAVE32, parser::FEATURE_WAVE32);
    Expect(FEAT_SUPPORTS_WGP, parser::FEATURE_WGP);
    // The settings of gfx125x are still changing in LLVM.
    if (getArchitectures(GPU).test(ARCH_CDNA5))
      continue;
    Expect(FEAT_XNACK_ON_OFF_MODES, parser::FEATURE_XNACK);
    Expect(FEAT_SRAMECC_ON_OFF_MODES, parser::FEATURE_SRAMECC);
  }
}

} // namespace gfxspec
