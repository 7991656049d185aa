#include "Model/InstructionSurvey.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TableGen/Error.h"
#include "llvm/TableGen/Record.h"

using namespace llvm;

namespace gfxspec::tblgen {

std::vector<const Processor *>
InstructionSurvey::readProcessors(StringRef Class) const {
  std::vector<const Processor *> Read;
  for (const Record *Def : getDefs(DB.Records, Class))
    for (StringRef Name : Def->getValueAsListOfStrings("Targets")) {
      const auto P = std::ranges::find(DB.Processors, Name, &Processor::Name);
      if (P == DB.Processors.end())
        PrintError(Def, Class + " names '" + Name + "', which is no processor");
      else
        Read.push_back(&*P);
    }
  return Read;
}

InstructionSurvey::InstructionSurvey(const Database &DB)
    : DB(DB), Order(readProcessors("InstructionSurvey")),
      Surveyed(from_range, Order) {
  for (const Processor *Newer : readProcessors("NewerTargets")) {
    if (Surveyed.contains(Newer))
      continue;
    const auto Twin = find_if(Order, [&](const Processor *Old) {
      return all_of(DB.VisibleFeatures, [&](const Feature *F) {
        return Old->has(F) == Newer->has(F);
      });
    });
    if (Twin == Order.end()) {
      ByFeatures.insert(Newer);
    } else {
      Twins.emplace_back(Newer, *Twin);
      Surveyed.insert(Newer);
    }
  }
}

ProcessorSet InstructionSurvey::parseTargets(const Record *Def, StringRef Words,
                                             const ProcessorSet &All) const {
  if (Words == "all")
    return All;
  ProcessorSet Targets;
  SmallVector<StringRef> Runs;
  SplitString(Words, Runs);
  for (StringRef Run : Runs) {
    const auto [From, To] = Run.split("..");
    const auto First = std::ranges::find(Order, From, &Processor::Name);
    const auto Last = std::ranges::find(
        First, Order.end(), Run == From ? From : To, &Processor::Name);
    if (Last == Order.end())
      PrintError(Def, "'" + Run +
                          "' is no target, or run of targets, of the "
                          "InstructionSurvey");
    else
      Targets.insert(First, Last + 1);
  }
  for (const auto &[Newer, Old] : Twins)
    if (Targets.contains(Old))
      Targets.insert(Newer);
  return Targets;
}

ProcessorSet InstructionSurvey::readTargets(const Record *Def) const {
  return parseTargets(Def, Def->getValueAsString("Targets"), Surveyed);
}

const Feature *InstructionSurvey::findFeature(StringRef Name) const {
  const auto F = std::ranges::find(DB.VisibleFeatures, Name, &Feature::Name);
  return F == DB.VisibleFeatures.end() ? nullptr : *F;
}

std::optional<bool> InstructionSurvey::has(const Processor &P,
                                           const ProcessorSet &Listed,
                                           const Feature *Deciding) const {
  // R600 shares no instruction with GCN.
  if (Surveyed.contains(&P) || P.isR600())
    return Listed.contains(&P);
  if (!ByFeatures.contains(&P))
    return std::nullopt;
  if (Deciding && P.has(Deciding))
    return true;
  for (const Member &M : P.Covered)
    if (Surveyed.contains(M.GPU) && !Listed.contains(M.GPU))
      return false;
  return std::nullopt;
}

} // namespace gfxspec::tblgen
