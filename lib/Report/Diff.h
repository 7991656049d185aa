// The report of diff.

#ifndef GFXSPEC_REPORT_DIFF_H
#define GFXSPEC_REPORT_DIFF_H

#include "Report/Inspect.h"

#include <variant>

namespace gfxspec {

using BuildOutput = std::variant<SavedReport, Inventory>;

// It is an error if any part cannot be read, since its kernels would seem to
// have gone.
ErrorOr<BuildOutput> loadBuild(const std::string &Path);
ErrorOr<BuildOutput> loadBuild(StringRef Bytes, const std::string &Name);

struct DiffReport {
  KernelDiff Changes;
  DiffVerdict Verdict;
  /// Why it does not pass, or "" if it does.
  std::string Reason;
};

/// Both builds are judged under one set of assumptions: a saved report's, or
/// else \p Launch.
ErrorOr<DiffReport> diffBuilds(BuildOutput Old, BuildOutput New,
                               const LaunchAssumptions &Launch,
                               bool FailsOnSpill = false);

json::Value toJSON(const DiffReport &Report);

} // namespace gfxspec

#endif
