#include "Targets/Cover.h"
#include "Registry/Command.h"

using namespace llvm;

namespace gfxspec::commands {

namespace {
struct CoverQuestion {
  TargetList Wanted;

  void declare(OptionList &Options) {
    Options
        .addTargetList("targets", Wanted,
                       "The GPUs: names, lists or families; 'native' is all of "
                       "this machine's")
        .positional("TARGET");
  }

  ErrorOr<CoverReport> run(Context &) const {
    GPUSet Devices;
    for (const Target &T : Wanted.Targets)
      Devices.set(T.ID.GPU);
    if (Devices.empty())
      return Error{"no target is left to build for"};
    ErrorOr<std::vector<CoverEntry>> Entries = findCover(Devices);
    if (!Entries)
      return Entries.error();
    return CoverReport{*std::move(Entries)};
  }
};
} // namespace

static void declareFields(FieldList<CoverEntry> &Fields) {
  Fields.name("CoverEntry", "One target to build");
  Fields.add("target", "Its name", &CoverEntry::Target).headline();
  Fields.add("serves", "The GPUs asked for that it serves", &CoverEntry::Serves)
      .headline();
  Fields
      .add("lost_features", "What some of those have and the target lacks",
           [](auto &E) { return sortByName(E.LostFeatures); })
      .headline();
  Fields
      .add("changed_properties",
           "The figures on which some of those differ from the target",
           &CoverEntry::ChangedProperties)
      .headline();
  Fields.add("added_constraints",
             "Bugs that the target works around, and some of those lack",
             [](auto &E) { return sortByName(E.AddedConstraints); });
}

void declareFields(FieldList<CoverReport> &Fields) {
  Fields.name("Cover", "The shortest list of targets for some GPUs");
  Fields
      .add("targets", "As --offload-arch takes them",
           [](auto &R) { return mapRange(R.Entries, &CoverEntry::Target); })
      .headline();
  Fields.add("details", "What each serves and gives up", &CoverReport::Entries);
}

static const RegisterCommand<CoverQuestion> RegisterCover(
    {"cover", "Find the shortest list of targets to build for some GPUs"});

} // namespace gfxspec::commands
