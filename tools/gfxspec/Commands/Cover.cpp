#include "Targets/Cover.h"
#include "View.h"

using namespace llvm;

namespace gfxspec::tool {

static void printCover(raw_ostream &OS, const CoverReport &Report) {
  const std::vector<CoverEntry> &Cover = Report.Entries;
  OS << "--offload-arch="
     << joinMapped(
            Cover, [](const CoverEntry &E) { return getName(E.Target); }, ",")
     << '\n';
  for (const CoverEntry &Entry : Cover) {
    if (!isGenericTarget(Entry.Target))
      continue;
    OS << '\n' << getName(Entry.Target) << '\n';
    Table Rows("lw");
    Rows.add("Serves", toString(Entry.Serves));
    std::string Needs =
        formatv("code object version {0}", MinGenericCodeObjectVersion);
    if (const std::optional<unsigned> LLVM = getFirstLLVMVersion(Entry.Target))
      Needs += formatv(", and LLVM {0}", *LLVM);
    Rows.add("Needs", Needs);
    Rows.add("Gives up", Entry.LostFeatures.empty()
                             ? "no features"
                             : joinNames(sortByName(Entry.LostFeatures), " "));
    if (!Entry.AddedConstraints.empty())
      Rows.add("Works around",
               joinNames(sortByName(Entry.AddedConstraints), " "));
    StringRef Label = "Assumes";
    for (Property Prop : Entry.ChangedProperties)
      if (const std::optional<unsigned> Value = getProperty(Entry.Target, Prop))
        Rows.add(std::exchange(Label, ""),
                 formatv("{0}: {1} {2}", getInfo(Prop).Description, *Value,
                         getInfo(Prop).Unit));
    Rows.print(OS);
  }
}

static const RegisterView RegisterCover({"cover", Topic::Compatibility,
                                         "cover MI300X MI355X gfx1100 gfx1151"},
                                        printCover);

} // namespace gfxspec::tool
