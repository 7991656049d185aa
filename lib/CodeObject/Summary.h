// Builds the summaries that a diff compares, from a binary or a saved report.

#ifndef GFXSPEC_LIB_CODEOBJECT_SUMMARY_H
#define GFXSPEC_LIB_CODEOBJECT_SUMMARY_H

#include "gfxspec/CodeObject/Diff.h"
#include <span>

namespace gfxspec {

/// It leaves the source hash to setSourceHash.
KernelSummary summarizeKernel(const CodeObject &Object, const KernelInfo &Info,
                              const LaunchAssumptions &Launch);

/// \p Kernels are those of one code object.
void setSourceHash(std::span<KernelSummary> Kernels);

} // namespace gfxspec

#endif
