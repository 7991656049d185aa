// Reads back what `gfxspec inspect --json` wrote.

#ifndef GFXSPEC_CODEOBJECT_SAVEDREPORT_H
#define GFXSPEC_CODEOBJECT_SAVEDREPORT_H

#include "gfxspec/CodeObject/Diff.h"
#include "gfxspec/Support/Error.h"

namespace gfxspec {

/// New keys leave it as it is. Raise it only with a migration in
/// SavedReport.cpp.
inline constexpr int64_t ReportFormatVersion = 1;

/// As much of a report as a comparison needs.
struct SavedReport {
  LaunchAssumptions Launch;
  std::vector<KernelSummary> Kernels;
};

/// Absent if \p Text does not even start as a JSON object does.
std::optional<ErrorOr<SavedReport>> readSavedReport(std::string_view Text);

} // namespace gfxspec

#endif
