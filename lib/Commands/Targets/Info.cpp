// The info command. Facts.cpp has the fields of its result.

#include "Registry/Command.h"
#include "Targets/Facts.h"

using namespace llvm;

namespace gfxspec::commands {

namespace {
struct InfoQuestion {
  InfoReport Asked;

  void declare(OptionList &Options) {
    Options.addTarget(Asked.Read);
    Options.add("llvm", Asked.AskedLLVM, AsCount,
                "List the features that this LLVM's frontend passes on");
  }
  ErrorOr<InfoReport> run(Context &) const {
    const TargetFacts Facts = Asked.getFacts();
    if (!getFrontendFeatures(Facts.ID.GPU, Facts.LLVMVersion))
      return Error{formatv("the frontend features of LLVM {0} are not "
                           "established; give a version from {1} to {2}",
                           Facts.LLVMVersion, OldestFrontendLLVM, NewestLLVM),
                   ErrorKind::NotEstablished};
    return Asked;
  }
};
} // namespace

void declareFields(FieldList<InfoReport> &Fields) {
  Fields.name("ReadInfo", "An Info, and how the text that named it was read");
  Fields.include(&InfoReport::getFacts);
  Fields.add("chip", "The chip, if the text tells which it is",
             [](auto &R) { return R.Read.Silicon; });
  Fields.add("read_as", "The parts of the text that name the GPU",
             [](auto &R) { return R.Read.Evidence; });
}

static const RegisterCommand<InfoQuestion>
    RegisterInfo({"info", "Show all that is known of a GPU"});

} // namespace gfxspec::commands
