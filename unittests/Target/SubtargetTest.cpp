// The database's features against the subtarget tables of LLVM 22's MC layer.

#include "Testing.h"
#include "gfxspec/Generated/Departures.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

extern "C" void LLVMInitializeAMDGPUTargetInfo();
extern "C" void LLVMInitializeAMDGPUTargetMC();

namespace gfxspec {

using Names = std::set<std::string>;

static std::unique_ptr<llvm::MCSubtargetInfo> getSubtarget(GPUKind GPU) {
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTargetMC();
  const llvm::Triple Triple(getKind(GPU) == ProcessorKind::R600 ? "r600--"
                                                                : "amdgcn--");
  std::string Error;
  return std::unique_ptr<llvm::MCSubtargetInfo>(
      llvm::TargetRegistry::lookupTarget(Triple, Error)
          ->createMCSubtargetInfo(Triple, getName(GPU), ""));
}

/// Every feature that LLVM 22 has a name for, whether or not a GPU has it.
static Names getNamesOfLLVM() {
  Names All;
  for (GPUKind GPU : {GK_GFX900, GK_CAYMAN})
    for (const llvm::SubtargetFeatureKV &Entry :
         getSubtarget(GPU)->getAllProcessorFeatures())
      All.insert(Entry.Key);
  return All;
}

/// The name of a feature, or for a number, the key of its property.
static std::string getSubject(std::string_view Name) {
  return std::string(Name.starts_with("ldsbankcount") ? "lds_banks" : Name);
}

TEST(Subtarget, DiffersOnlyWhereADepartureSaysWhy) {
  const Names Comparable = getNamesOfLLVM();
  std::map<std::string, Names> Found;
  std::map<std::string, Names> Listed;
  unsigned Compared = 0;

  for (GPUKind GPU : AllProcessors) {
    if (!isInLLVM22(GPU) || isPseudoTarget(GPU))
      continue;
    ++Compared;
    Names Theirs;
    for (const llvm::SubtargetFeatureKV &Entry :
         getSubtarget(GPU)->getEnabledProcessorFeatures())
      Theirs.insert(Entry.Key);
    // Where two features set one number, LLVM takes the larger.
    if (Theirs.contains("max-hard-clause-length-63"))
      Theirs.erase("max-hard-clause-length-32");

    Names Ours;
    for (Feature F : getFeatureBitset(GPU))
      if (Comparable.contains(std::string(getName(F))))
        Ours.emplace(getName(F));

    std::vector<std::string> Differing;
    std::ranges::set_symmetric_difference(Ours, Theirs,
                                          std::back_inserter(Differing));
    for (const std::string &Name : Differing)
      Found[getSubject(Name)].emplace(getName(GPU));

    for (const Departure &D : getDepartures())
      if (D.Processors.test(GPU) && std::ranges::count(D.LLVMVersions, 22U))
        Listed[std::string(D.Subject)].emplace(getName(GPU));
  }
  EXPECT_EQ(Compared, 69U); // As `llc -mcpu=help` lists, less the aliases.
  EXPECT_EQ(Found, Listed);
}

// The test above passes over the features that LLVM 22 has no name for.
TEST(Subtarget, HasEveryNameButThoseThatCameLater) {
  const Names OnlyOurs = {"sgprs-limit-occupancy", "supports-wave16"};
  const Names Theirs = getNamesOfLLVM();
  for (Feature F : FeatureBitset::all()) {
    const std::string Name(getName(F));
    EXPECT_EQ(Theirs.contains(Name),
              getInfo(F).SinceLLVM <= 22U && !OnlyOurs.contains(Name))
        << Name;
  }
}

} // namespace gfxspec
