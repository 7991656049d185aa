// The report of inspect.

#ifndef GFXSPEC_LIB_REPORT_INSPECT_H
#define GFXSPEC_LIB_REPORT_INSPECT_H

#include "Report/JSON.h"
#include "gfxspec/CodeObject.h"
#include <filesystem>

namespace gfxspec {

/// Of a saved report. Raise it only with a migration in SavedReport.cpp.
inline constexpr int64_t ReportFormatVersion = 1;

struct InspectQuestion {
  std::optional<std::string> TargetName;
  std::optional<std::string> KernelPattern;
  std::optional<std::string> RunsOn;
  std::filesystem::path Topology; ///< For "native".
  LaunchAssumptions Launch;
  unsigned Top = 10;
};

/// A code object that a runtime may load, whatever the filters keep.
struct Pick {
  std::string TargetName;
  Place Where;
  size_t Kernels = 0;
};

struct RunsOnAnswer {
  TargetID Device;
  bool Runs = false;
  std::string Reason;
  std::string Override;
  std::vector<Pick> Picks;
};

/// It points into itself, so it can be moved but not copied.
struct InspectReport {
  InspectReport() = default;
  InspectReport(InspectReport &&) = default;

  Inventory All;
  LaunchAssumptions Launch;
  std::vector<AnalyzedKernel> Worst;
  std::optional<RunsOnAnswer> RunsOn;
  /// Why there are no code objects, if there are none.
  std::string WhyEmpty;
};

/// Checks the question before it calls \p Read.
ErrorOr<InspectReport> reportInventory(const InspectQuestion &Question,
                                       llvm::function_ref<Inventory()> Read);

RunsOnAnswer answerRunsOn(const Inventory &All, const TargetID &Device);

/// As in "gfx942, gfx950".
std::string listTargets(const Inventory &All);

/// As in "lib.so, at offset 0x1000: ...".
std::string describeFinding(const Finding &F);
std::string describeAssumptions(const LaunchAssumptions &Launch);
/// Why a code object has no kernels or no occupancy, or "" if it has both.
std::string getCaveat(const CodeObject &Object);

// Each of these holds every kernel, and streams them.
void writeInspectJSON(raw_ostream &OS, const InspectReport &Report);
void writeInspectCSV(raw_ostream &OS, const InspectReport &Report);
void writeInspectPage(raw_ostream &OS, const InspectReport &Report,
                      StringRef Title);

} // namespace gfxspec

#endif
