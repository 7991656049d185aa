// The result of compare.

#ifndef GFXSPEC_COMMANDS_TARGETS_COMPARE_H
#define GFXSPEC_COMMANDS_TARGETS_COMPARE_H

#include "Targets/Facts.h"

namespace gfxspec::commands {

/// Whether code for one of the targets could run on another.
struct OverrideVerdict {
  TargetID Code;
  TargetID Device;
  std::optional<bool> MayWork;
  std::string Reason;
};

struct Comparison {
  struct Row {
    Fact First;
    std::vector<json::Value> Values; ///< One for each target.
    bool Differs;
  };
  std::vector<Target> Targets;
  std::vector<Row> Rows;
  /// For each target, what it has and some other is known to lack.
  std::vector<FeatureBitset> ExtraFeatures;
  /// For each ordered pair of one major and minor version.
  std::vector<OverrideVerdict> Overrides;
};
void declareFields(FieldList<Comparison> &Fields);

} // namespace gfxspec::commands

#endif
