// Includes every section of -gen-amdgpu-target-def, as LLVM's parser would.

#include "llvm/ADT/Bitset.h"
#include "llvm/ADT/StringTable.h"

#include <array>

using llvm::StringTable;

struct Triple {
  enum SubArchType {
    NoSubArch,
#include "SubArches.inc"
  };
};

enum GPUKind {
  GK_NONE,
#define GET_R600_GPU_ENUM
#define GET_AMDGPU_GPU_ENUM
#include "TargetDef.inc"
};

enum AMDGPUFeature {
#define GET_AMDGPU_FEATURE_ENUM
#include "TargetDef.inc"
};

enum R600Feature {
#define GET_R600_FEATURE_ENUM
#include "TargetDef.inc"
};

using AMDGPUFeatureBitset = llvm::Bitset<NUM_FEATURES>;
using R600FeatureBitset = llvm::Bitset<R600_NUM_FEATURES>;

struct GPUInfo {
  StringTable::Offset Name;
  Triple::SubArchType SubArch;
  AMDGPUFeatureBitset Features;
  std::array<unsigned, 3> Version;
  StringTable::Offset FamilyName;
  unsigned MaxWavesPerEU;
  unsigned AddressableLocalMemorySize;
  unsigned LDSBankCount;
  unsigned BufferResourceNumRecordsWidth;
};

struct R600Info {
  StringTable::Offset Name;
  R600FeatureBitset Features;
};

struct GPUNameAlias {
  StringTable::Offset Name;
  GPUKind Kind;
};

#define GET_R600_NAME_TABLE
#define GET_R600_GPU_TABLE
#define GET_R600_FEATURE_NAME_TABLE
#define GET_R600_GPU_ALIAS_TABLE
#define GET_AMDGPU_MAJOR_SUBARCH
#define GET_AMDGPU_NAME_TABLE
#define GET_AMDGPU_GPU_TABLE
#define GET_AMDGPU_FEATURE_NAME_TABLE
#define GET_AMDGPU_GPU_ALIAS_TABLE
#define GET_AMDGPU_SUBARCH_NAME
#include "TargetDef.inc"

constexpr GPUInfo GFX950 = AMDGPUGPUTable[GK_GFX950 - AMDGPUFirstGPUKind];
static_assert(std::string_view(AMDGPUNameTable[GFX950.Name]) == "gfx950");
static_assert(GFX950.SubArch == Triple::AMDGPUSubArch950);
static_assert(GFX950.Features.test(FEAT_LDS_ALLOC_GRANULARITY_1280));
static_assert(GFX950.AddressableLocalMemorySize == 163840);
static_assert(GFX950.LDSBankCount == 64);
static_assert(
    R600GPUTable[GK_CAYMAN - R600FirstGPUKind].Features.test(R600_FEAT_FMAF));
