#include "Commands.h"
#include "Report/Targets.h"

using namespace llvm;

namespace gfxspec::tool {

static void printCompatibility(raw_ostream &OS,
                               const CompatibilityReport &Report) {
  printSentence(OS, (Report.Match.runs() ? "Yes: " : "No: ") + Report.Reason);
  if (!Report.Override.empty())
    printSentence(OS, Report.Override);
}

namespace {
class CompatCommand : public Command {
public:
  CompatCommand()
      : Command("compat",
                "Say whether code built for one target runs on a device",
                "compat gfx11-generic gfx1152") {
    addText("CODE_TARGET", "", "What the code was built for", Code).require();
    addText("DEVICE_TARGET", "", "The GPU, with its settings if they are known",
            Device)
        .require();
  }

  Status run() override {
    const TargetID CodeID = resolve(Code).ID;
    const CompatibilityReport Report =
        orFail(reportCompatibility(CodeID, resolve(Device).ID));
    show(Report, printCompatibility);
    return answer(Report.Match.runs());
  }

private:
  std::string Code;
  std::string Device;
};
} // namespace

std::unique_ptr<Command> createCompat() {
  return std::make_unique<CompatCommand>();
}

} // namespace gfxspec::tool
