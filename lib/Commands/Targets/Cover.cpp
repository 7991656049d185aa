#include "Targets/Cover.h"
#include "Registry/Command.h"

using namespace llvm;

namespace gfxspec::commands {

namespace {
struct CoverQuestion {
  std::vector<std::string> Names;

  void declare(OptionList &Options) {
    Options
        .addList("targets", Names, AsText,
                 "The GPUs, by any name; 'native' is all of this machine's")
        .positional("TARGET");
  }

  ErrorOr<CoverReport> run(Context &Ctx) const {
    GPUSet Devices;
    auto AddNative = [&]() -> ErrorOr<Target> {
      const ErrorOr<std::vector<Target>> Native =
          getNativeTargets(Ctx.Topology);
      if (!Native)
        return Native.error();
      for (const Target &T : *Native)
        Devices.set(T.ID.GPU);
      return Native->front();
    };
    for (const std::string &Name : Names) {
      // Lists come as --offload-arch and CMake write them.
      SmallVector<StringRef> Parts;
      if (Name.find_first_of(",;") != Name.npos && !lookupTarget(Name))
        SplitString(Name, Parts, ",;");
      if (Parts.empty())
        Parts.emplace_back(Name);
      for (StringRef Part : Parts) {
        const ErrorOr<Target> Named = lookupTarget(Part, AddNative);
        if (!Named)
          return Named.error();
        Devices.set(Named->ID.GPU);
      }
    }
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
