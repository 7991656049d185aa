// The result of compare.

#ifndef GFXSPEC_COMMANDS_TARGETS_COMPARE_H
#define GFXSPEC_COMMANDS_TARGETS_COMPARE_H

#include "Targets/Facts.h"

namespace gfxspec::commands {

struct Comparison {
  struct Row {
    Fact First;
    std::vector<json::Value> Values; ///< One for each target.
    bool Differs;
  };
  std::vector<Target> Targets;
  std::vector<Row> Rows;
  /// For each target, what it has and some other lacks.
  std::vector<FeatureBitset> ExtraFeatures;
};
void declareFields(FieldList<Comparison> &Fields);

} // namespace gfxspec::commands

#endif
