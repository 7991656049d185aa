#include "Targets/Compat.h"
#include "Registry/Command.h"

using namespace llvm;

namespace gfxspec::commands {

namespace {
struct CompatQuestion {
  Target Code;
  Target Device;

  void declare(OptionList &Options) {
    Options.addTarget("code", Code, "What the code was built for")
        .positional("CODE_TARGET");
    Options
        .addTarget("device", Device,
                   "The GPU, with its settings if they are known")
        .positional("DEVICE_TARGET");
  }

  ErrorOr<CompatibilityReport> run(Context &) const {
    std::string Reason = explainCompatibility(Code.ID, Device.ID);
    if (isPseudoTarget(Code.ID.GPU) || isPseudoTarget(Device.ID.GPU))
      return Error{Reason};
    return CompatibilityReport{
        Code.ID, Device.ID, checkCompatibility(Code.ID, Device.ID),
        std::move(Reason), suggestOverride(Code.ID, Device.ID)};
  }
};
} // namespace

void declareFields(FieldList<CompatibilityReport> &Fields) {
  Fields.name("Compatibility", "True if the code runs");
  Fields.decideBy("compatible");
  Fields
      .add("compatible", "Whether the code runs on the device",
           [](auto &R) { return R.Match.runs(); })
      .headline();
  Fields.add("reason", "Why, or why not", &CompatibilityReport::Reason)
      .headline();
  Fields.add("code", "The code's target ID",
             [](auto &R) { return toString(R.Code); });
  Fields.add("device", "The device's target ID",
             [](auto &R) { return toString(R.Device); });
  Fields.add("device_needs",
             "The settings that the device must have, if they were left open",
             [](auto &R) {
               return onlyIf(R.Match.runs() &&
                                 R.Match.Needs != TargetID{R.Device.GPU},
                             toString(R.Match.Needs));
             });
  Fields.add("override",
             "Advice on HSA_OVERRIDE_GFX_VERSION, where that is sound",
             [](auto &R) { return orNull(R.Override); });
}

static const RegisterCommand<CompatQuestion> RegisterCompat(
    {"compat", "Say whether code built for one target runs on a device"});

} // namespace gfxspec::commands
