// The info command. Facts.cpp has the fields of its result.

#include "Registry/Command.h"
#include "Targets/Facts.h"

using namespace llvm;

namespace gfxspec::commands {

namespace {
struct InfoQuestion {
  Reading Device;

  void declare(OptionList &Options) { Options.addTarget(Device); }
  ErrorOr<Reading> run(Context &) const { return Device; }
};
} // namespace

void declareFields(FieldList<Reading> &Fields) {
  Fields.name("ReadInfo", "An Info, and how the text that named it was read");
  Fields.include(&Reading::Meaning);
  Fields.add("chip", "The chip, if the text tells which it is",
             &Reading::Silicon);
  Fields.add("read_as", "The parts of the text that name the GPU",
             &Reading::Evidence);
}

static const RegisterCommand<InfoQuestion>
    RegisterInfo({"info", "Show all that is known of a GPU"});

} // namespace gfxspec::commands
