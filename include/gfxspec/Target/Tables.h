// The generated enums, and the tables that the queries read.

#ifndef GFXSPEC_TARGET_TABLES_H
#define GFXSPEC_TARGET_TABLES_H

#include "gfxspec/Support/EnumSet.h"
#include "gfxspec/Support/NameKey.h"
#include <compare>
#include <string_view>

namespace gfxspec {

// The enumerators' numbers change as the database grows: store names.
#define GET_ENUMS
#include "gfxspec/Generated/Processors.inc"

using GPUSet = EnumSet<GPUKind, NumGPUKinds>;
using FeatureBitset = EnumSet<Feature, NUM_FEATURES>;
using ArchitectureSet = EnumSet<Architecture, NUM_ARCHITECTURES>;

enum class ProcessorKind : uint8_t {
  None,
  GPU,     ///< GCN or later.
  Generic, ///< Code that runs on several GPUs.
  Pseudo,  ///< No hardware.
  R600,    ///< Before GCN.
};

struct IsaVersion {
  uint8_t Major = 0;
  uint8_t Minor = 0;
  uint8_t Stepping = 0;

  constexpr auto operator<=>(const IsaVersion &) const = default;
};

enum class FeatureRole : uint8_t { Instruction, Capability, Bug, Numeric };

struct FeatureInfo {
  std::string_view Name;
  std::string_view Description;
  FeatureRole Role;
};

struct PropertyInfo {
  std::string_view Key;
  std::string_view Unit;
  std::string_view Description;
};

struct NumericFeature {
  std::string_view Name;
  unsigned Value;
};

/// A canonical name or an alias.
struct ProcessorName {
  std::string_view Name;
  GPUKind GPU;
};

/// A GPU that LLVM has dropped and that old binaries still name.
struct WithdrawnGPU {
  std::string_view Name;
  IsaVersion Version;
  unsigned ELFMachine;
  GPUKind Successor;
};

namespace detail {

struct ProcessorRow {
  std::string_view Name;
  ProcessorKind Kind = ProcessorKind::None;
  SubArch Sub = NoSubArch;
  IsaVersion Version;
  uint8_t ELFMachine = 0;
  uint8_t GenericVersion = 0;
  uint8_t WaveSizes = 0; ///< The sizes, ORed together.
  bool IsInLLVM22 = false;
  GPUSet Covered;
  ArchitectureSet Architectures;
  FeatureBitset Features;
  FeatureBitset FrontendFeatures;
};

struct SubArchRow {
  std::string_view Name;
  uint16_t Row; ///< Rows past the last GPUKind are families with no generic.
  SubArch Major;
};

struct HashedName {
  NameKey Key;
  GPUKind GPU = GK_NONE;
};

inline constexpr uint32_t Absent = UINT32_MAX;
using PropertyRow = std::array<uint32_t, NUM_PROPERTIES>;

#define GET_TABLES
#include "gfxspec/Generated/Processors.inc"

} // namespace detail

/// What a query asks about: a GPUKind or a SubArch. The subarch of a family,
/// such as amdgpu7, answers as a generic for its members would.
class ProcessorRef {
public:
  constexpr ProcessorRef(GPUKind GPU) : Index(GPU) {}
  constexpr ProcessorRef(SubArch Sub) : Index(detail::SubArches[Sub].Row) {}

  constexpr unsigned getIndex() const { return Index; }
  constexpr const detail::ProcessorRow &getRow() const {
    return detail::Processors[Index];
  }

private:
  uint16_t Index;
};

} // namespace gfxspec

#endif
