// Builds the summaries that a diff compares, from a binary or a saved report.

#ifndef GFXSPEC_LIB_CODEOBJECT_SUMMARY_H
#define GFXSPEC_LIB_CODEOBJECT_SUMMARY_H

#include "gfxspec/CodeObject/Diff.h"
#include <span>

namespace gfxspec {

/// It leaves the source hash and the bundle to setSource.
KernelSummary summarizeKernel(const CodeObject &Object, const KernelInfo &Info,
                              const LaunchAssumptions &Launch);

/// \p Kernels are those of \p Object.
void setSource(std::span<KernelSummary> Kernels, const CodeObject &Object,
               uint32_t BundleNumber);

} // namespace gfxspec

#endif
