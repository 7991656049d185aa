// The info command. Facts.cpp has the fields of its result.

#include "Registry/Command.h"
#include "Targets/Facts.h"

using namespace llvm;

namespace gfxspec::commands {

namespace {
struct InfoQuestion {
  Target Device;

  void declare(OptionList &Options) { Options.addTarget(Device); }
  ErrorOr<Target> run(Context &) const { return Device; }
};
} // namespace

static const RegisterCommand<InfoQuestion>
    RegisterInfo({"info", "Show all that is known of a GPU"});

} // namespace gfxspec::commands
