#include "Printers.h"

using namespace llvm;

namespace gfxspec::tool {

std::string formatFact(const Fact &F, const json::Value &Value) {
  auto Format = [&](const json::Value &Inner) { return formatFact(F, Inner); };
  if (const json::Array *Array = Value.getAsArray())
    return joinMapped(*Array, Format);
  if (const json::Object *Object = Value.getAsObject())
    return joinMapped(json::sortedElements(*Object), [&](const auto *Field) {
      return Field->first.str() + "=" + Format(Field->second);
    });
  if (const std::optional<bool> Flag = Value.getAsBoolean())
    return *Flag ? "yes" : "no";
  if (const std::optional<double> Number = Value.getAsNumber())
    return F.Key == "elf_mach"
               ? formatv("{0:x2}", static_cast<unsigned>(*Number)).str()
               : formatNumber(*Number);
  return Value.getAsString().value_or("").str();
}

void printGPUGroups(raw_ostream &OS, ArrayRef<GPUGroup> Groups, GPUKind Worst) {
  if (Groups.empty())
    return;
  Table Rows("lw");
  for (const GPUGroup &Group : Groups)
    Rows.add("-", joinNames(Group.GPUs) + ": " +
                      (Groups.size() == 1 ? "all the same" : Group.Answer));
  Rows.print(OS << '\n');
  OS << '\n' << introduceWorst(Groups, Worst) << ":\n";
}

void printOccupancy(raw_ostream &OS, const OccupancyReport &Report) {
  const Occupancy &O = Report.Worst;
  printSentence(
      OS, formatv("{0}: {1}", getName(Report.Target),
                  O.Workgroups
                      ? summarize(O)
                      : "cannot launch: " + explainFailure(O, Report.Kernel)));
  printGPUGroups(OS, groupGPUs(Report), O.GPU);

  OS << '\n';
  Table Limits("lrll");
  Limits.add("Limit", "Workgroups");
  for (Limit L : AllLimits)
    Limits.add(getLabel(L), orDash(O.getLimit(L)),
               O.Limiters.test(L) ? "<" : " ",
               describeLimit(L, O, Report.Kernel));
  Limits.print(OS);

  const std::string BetterSize = describeBetterSize(Report);
  if (Report.Next || !BetterSize.empty())
    OS << '\n';
  if (Report.Next)
    printSentence(OS, describeNextStep(Report));
  if (!BetterSize.empty())
    printSentence(OS, BetterSize);
}

std::string nameLayout(const TileLayout &Layout, TileShape Shape) {
  if (Layout.PaddingElements)
    return formatv("pad({0})", Layout.PaddingElements);
  if (Layout.Terms.empty())
    return "plain";
  auto NameTerm = [](XorTerm T) {
    return formatv("[{0},{1}]", T.Target, T.Source).str();
  };
  return formatAsIREE(Layout, Shape)
      .value_or("[" + joinMapped(Layout.Terms, NameTerm, ",") + "]");
}

} // namespace gfxspec::tool
