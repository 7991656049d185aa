#include "Report/LDS.h"
#include "gfxspec/Lookup/Names.h"

using namespace llvm;

namespace gfxspec {

ErrorOr<BanksReport> reportBanks(GPUKind GPU, const BanksQuestion &Question) {
  if (Question.Addresses.has_value() == Question.Expression.has_value())
    return Error{
        "give exactly one of a list of addresses and an address expression"};
  const ErrorOr<LDSInstruction> Instruction = lookupEnumerator(
      Question.Instruction, "LDS instruction", AllLDSInstructions);
  if (!Instruction)
    return Instruction.error();
  const ErrorOr<unsigned> WaveSize = resolveWaveSize(GPU, Question.WaveSize);
  if (!WaveSize)
    return WaveSize.error();
  const unsigned Lanes = Question.ActiveLanes.value_or(*WaveSize);
  if (Lanes < 1 || Lanes > *WaveSize)
    return Error{formatv("a wave has from 1 to {0} active lanes", *WaveSize)};

  BanksReport Report = {
      GPU, Question.Addresses.value_or(std::vector<int64_t>()), {}, {}};
  if (Question.Expression) {
    const auto Addresses = evaluateAddresses(*Question.Expression, Lanes);
    if (!Addresses)
      return Addresses.error();
    Report.Addresses = *Addresses;
  } else if (Question.ActiveLanes && Lanes < Report.Addresses.size()) {
    Report.Addresses.resize(Lanes);
  }

  const ErrorOr<BankConflicts> Worst =
      countBankConflicts(GPU, *Instruction, Report.Addresses, *WaveSize);
  if (!Worst)
    return Worst.error();
  Report.Worst = *Worst;
  for (GPUKind Member : getCoveredGPUs(GPU))
    Report.PerGPU.push_back(
        *countBankConflicts(Member, *Instruction, Report.Addresses, *WaveSize));
  return Report;
}

std::vector<unsigned> getLanes(const LaneGroups &Groups, unsigned Group) {
  std::vector<unsigned> Lanes;
  for (unsigned Lane = 0; Lane < Groups.WaveSize; ++Lane)
    if (Groups.GroupOfLane[Lane] == Group)
      Lanes.push_back(Lane);
  return Lanes;
}

static json::Object describeConflicts(const BankConflicts &Count) {
  return json::Object{{"gpu", toText(getName(Count.GPU))},
                      {"banks", Count.Groups->Banks},
                      {"base_cycles", Count.BaseCycles},
                      {"extra_cycles", Count.ExtraCycles},
                      {"worst_way", Count.WorstWay},
                      {"evidence", toText(getName(Count.Groups->Strength))}};
}

json::Value toJSON(const BanksReport &Report) {
  const LaneGroups &Groups = *Report.Worst.Groups;
  json::Array Described;
  for (unsigned Group = 0; Group < Groups.NumGroups; ++Group)
    Described.push_back(
        json::Object{{"lanes", getLanes(Groups, Group)},
                     {"cycles", +Report.Worst.GroupCycles[Group]}});
  json::Object Object = describeConflicts(Report.Worst);
  Object["target"] = toText(getName(Report.Target));
  Object["op"] = toText(getName(Groups.Instruction));
  Object["wave_size"] = Groups.WaveSize;
  Object["sources"] = toTextOrNull(Groups.Sources);
  Object["addresses"] = Report.Addresses;
  Object["groups"] = std::move(Described);
  Object["covered_gpus"] = toArray(Report.PerGPU, describeConflicts);
  return Object;
}

} // namespace gfxspec
