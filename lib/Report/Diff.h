// The report of diff.

#ifndef GFXSPEC_REPORT_DIFF_H
#define GFXSPEC_REPORT_DIFF_H

#include "Report/Inspect.h"

#include <variant>

namespace gfxspec {

/// What `inspect --json` wrote, as far as a comparison needs it.
struct SavedReport {
  LaunchAssumptions Launch;
  std::vector<KernelSummary> Kernels;
};

/// Absent if \p Text is no JSON object at all.
std::optional<ErrorOr<SavedReport>> readSavedReport(StringRef Text);

using BuildOutput = std::variant<SavedReport, Inventory>;

// It is an error if any part cannot be read, since its kernels would seem to
// have gone.
ErrorOr<BuildOutput> loadBuild(const std::string &Path);
ErrorOr<BuildOutput> loadBuild(StringRef Bytes, const std::string &Name);

/// Both builds are judged under one set of assumptions: a saved report's, or
/// else \p Launch.
ErrorOr<KernelDiff> diffBuilds(BuildOutput Old, BuildOutput New,
                               const LaunchAssumptions &Launch);

json::Value toJSON(const KernelDiff &Diff);

} // namespace gfxspec

#endif
