#include "Targets/Has.h"
#include "View.h"

using namespace llvm;

namespace gfxspec::tool {

static void printAvailability(raw_ostream &OS,
                              const AvailabilityReport &Report) {
  printSentence(OS, explainAvailability(Report.GPU, Report.What));
}

static const RegisterView RegisterHas({"has", Topic::GPUs,
                                       "has gfx950 ds_read_b64_tr_b16"},
                                      printAvailability);

} // namespace gfxspec::tool
