#include "Targets/Compat.h"
#include "View.h"

using namespace llvm;

namespace gfxspec::tool {

static void printCompatibility(raw_ostream &OS,
                               const CompatibilityReport &Report) {
  printSentence(OS, (Report.Match.runs() ? "Yes: " : "No: ") + Report.Reason);
  if (!Report.Override.empty())
    printSentence(OS, Report.Override);
}

static const RegisterView RegisterCompat({"compat", Topic::Compatibility,
                                          "compat gfx11-generic gfx1152"},
                                         printCompatibility);

} // namespace gfxspec::tool
