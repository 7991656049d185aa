// The result of diff.

#ifndef GFXSPEC_COMMANDS_FILES_DIFF_H
#define GFXSPEC_COMMANDS_FILES_DIFF_H

#include "Files/Inspect.h"

namespace gfxspec::commands {

struct DiffReport {
  KernelDiff Changes;
  DiffVerdict Verdict;
  /// Why it does not pass, or "" if it does.
  std::string Reason;
};
void declareFields(FieldList<DiffReport> &Fields);

} // namespace gfxspec::commands

#endif
