// What follows from an inventory: occupancy, and the code that a GPU would run.

#ifndef GFXSPEC_CODEOBJECT_ANALYSIS_H
#define GFXSPEC_CODEOBJECT_ANALYSIS_H

#include "gfxspec/CodeObject/Inventory.h"
#include "gfxspec/Kernel/Occupancy.h"

namespace gfxspec {

/// What only the host code knows.
struct LaunchAssumptions {
  unsigned DynamicLDSBytes = 0;
  /// For kernels that require no other size, and allow this one.
  std::optional<unsigned> WorkgroupSize;

  bool operator==(const LaunchAssumptions &) const = default;
};

enum class SizeSource : uint8_t { Required, Given, Maximum };

constexpr std::string_view getName(SizeSource Source) {
  constexpr std::string_view Names[] = {"required", "given", "maximum"};
  return Names[static_cast<unsigned>(Source)];
}

struct AnalyzedKernel {
  const CodeObject *Object = nullptr;
  const KernelInfo *Info = nullptr;
  unsigned WorkgroupSize = 0;
  SizeSource SizeFrom = SizeSource::Maximum;
  /// Follows what the descriptor reserves. Absent for an unknown processor.
  std::optional<Occupancy> Resident;
};

AnalyzedKernel analyzeKernel(const CodeObject &Object, const KernelInfo &Info,
                             const LaunchAssumptions &Launch = {});

/// The \p Count kernels with the fewest waves per SIMD, ties in file order.
std::vector<AnalyzedKernel>
findWorstKernels(const Inventory &All, size_t Count,
                 const LaunchAssumptions &Launch = {});

/// From each bundle, keeps the code objects for \p Wanted's processor whose
/// settings suit it, or if there are none, those of a generic that covers it.
void keepTarget(Inventory &All, const TargetID &Wanted);

/// From each bundle, the code object that suits one real GPU best: its own
/// processor before a generic, then more settings before fewer, then the first.
struct Selection {
  std::vector<const CodeObject *> Picks;
  size_t Bundles = 0;
};
Selection selectCode(const Inventory &All, const TargetID &Device);

} // namespace gfxspec

#endif
