#include "LDS/Banks.h"
#include "Kernels/KernelOptions.h"
#include "Registry/Command.h"
#include "gfxspec/Lookup/Availability.h"

using namespace llvm;

namespace gfxspec::commands {

ErrorOr<LDSInstruction> lookupLDSInstruction(StringRef Text) {
  auto Lookup = [](StringRef Name) {
    return lookupEnumerator(Name, "LDS instruction", AllLDSInstructions);
  };
  ErrorOr<LDSInstruction> Modelled = Lookup(Text);
  if (Modelled)
    return Modelled;
  const ErrorOr<Subject> Real = lookupSubject(Text);
  if (!Real || Real->Kind != SubjectKind::Instruction)
    return Modelled;
  // It may be a whole line of assembly.
  if (const ErrorOr<LDSInstruction> OfLine = Lookup(Real->Name))
    return OfLine;
  return Error{
      Real->Name +
          " is not modelled: how LDS serves it, if it does, is not established",
      ErrorKind::NotEstablished};
}

constexpr ValueKind<std::vector<int64_t>> AsAddresses = {
    {"A0,A1,...", "str | Iterable[int]", "array"}, parseAddresses};

namespace {
struct BanksQuestion {
  Target Device;
  LDSInstruction Instruction = {};
  std::optional<std::string> Expression;
  std::optional<std::vector<int64_t>> Addresses;
  std::optional<unsigned> ActiveLanes;
  LDSOffsets Offsets = {};
  unsigned GivenWaveSize = 0;

  void declare(OptionList &Options) {
    Options.addTarget(Device);
    Options
        .add("op", Instruction, AsLDSInstruction,
             "The instruction, as in ds_read_b128 or ds_store_b64")
        .require();
    Options
        .add("address", Expression, AsText,
             "Each lane's byte address, as an expression in `lane`")
        .showValueAs("EXPR");
    Options.add("addresses", Addresses, AsAddresses,
                "The addresses of the first lanes; the rest are inactive");
    Options.add("lanes", ActiveLanes, AsCount,
                "Only the first N lanes are active");
    Options.add(
        "offset0", Offsets[0], AsCount,
        "The instruction's offset, or the first of two, as in assembly");
    Options.add("offset1", Offsets[1], AsCount,
                "The second offset of ds_read2 and ds_write2");
    addWaveSize(Options, GivenWaveSize);
  }

  ErrorOr<std::vector<int64_t>> getAddresses(unsigned WaveSize) const {
    if (Addresses.has_value() == Expression.has_value())
      return Error{
          "give exactly one of a list of addresses and an address expression"};
    const unsigned Lanes = ActiveLanes.value_or(WaveSize);
    if (Lanes < 1 || Lanes > WaveSize)
      return Error{formatv("a wave has from 1 to {0} active lanes", WaveSize)};
    if (Expression)
      return evaluateAddresses(*Expression, Lanes);
    std::vector<int64_t> Listed = Addresses.value_or(std::vector<int64_t>());
    if (ActiveLanes && Lanes < Listed.size())
      Listed.resize(Lanes);
    return Listed;
  }

  ErrorOr<BanksReport> run(Context &) const {
    const GPUKind GPU = Device.ID.GPU;
    const ErrorOr<unsigned> WaveSize = resolveWaveSize(GPU, GivenWaveSize);
    if (!WaveSize)
      return WaveSize.error();
    const ErrorOr<std::vector<int64_t>> OfLanes = getAddresses(*WaveSize);
    if (!OfLanes)
      return OfLanes.error();
    auto Count = [&](GPUKind On) {
      return countBankConflicts(On, Instruction, *OfLanes, *WaveSize, Offsets);
    };
    const ErrorOr<BankConflicts> Worst = Count(GPU);
    if (!Worst)
      return Worst.error();
    return BanksReport{GPU, *OfLanes, Offsets, *Worst,
                       mapRange(getCoveredGPUs(GPU), [&](GPUKind Member) {
                         return *Count(Member);
                       })};
  }
};

struct ServedGroup {
  std::vector<unsigned> Lanes;
  unsigned Cycles;
};
} // namespace

static void declareFields(FieldList<ServedGroup> &Fields) {
  Fields.name("LaneGroup", "Lanes that the LDS serves together");
  Fields.add("lanes", "Their numbers", &ServedGroup::Lanes).headline();
  Fields
      .add("cycles", "How long they take for one address", &ServedGroup::Cycles)
      .headline();
}

static std::vector<unsigned> getLanes(const LaneGroups &Groups,
                                      unsigned Group) {
  std::vector<unsigned> Lanes;
  for (unsigned Lane = 0; Lane < Groups.WaveSize; ++Lane)
    if (Groups.GroupOfLane[Lane] == Group)
      Lanes.push_back(Lane);
  return Lanes;
}

LaneAddresses BanksReport::getLaneAddresses() const {
  LaneAddresses Lanes = {.ActiveLanes =
                             maskTrailingOnes<uint64_t>(Addresses.size())};
  const unsigned OffsetBytes =
      Offsets[0] * getInfo(Worst.Instruction).OffsetUnitBytes;
  for (const auto &[Lane, Address] : enumerate(Addresses))
    Lanes.Bytes[Lane] = Address + OffsetBytes;
  return Lanes;
}

BankGrid layOutBanks(const BankConflicts &Count, const LaneAddresses &Lanes) {
  const LaneGroups &Groups = *Count.Groups;
  BankGrid Grid = {std::max<unsigned>(
      1, getInfo(Count.Instruction).AlignmentBytes / LDSBankWidthBytes)};
  Grid.Columns = Groups.Banks / Grid.BanksPerColumn;
  for (unsigned Index = 0; Index < Groups.NumGroups; ++Index) {
    BankGrid::Group &Group =
        Grid.Groups.emplace_back(BankGrid::Group{getLanes(Groups, Index)});
    std::vector<std::map<uint32_t, std::vector<unsigned>>> ByDword(
        Grid.Columns);
    for (const unsigned Lane : Group.Lanes)
      if (const uint32_t Address = Lanes.Bytes[Lane];
          Lanes.ActiveLanes >> Lane & 1)
        ByDword[Groups.getBank(Address) / Grid.BanksPerColumn]
               [Address / LDSBankWidthBytes]
                   .push_back(Lane);
    for (const auto &[Column, Asked] : enumerate(ByDword)) {
      for (const auto &[Cycle, Request] : enumerate(Asked)) {
        if (Cycle == Group.Cycles.size())
          Group.Cycles.emplace_back(Grid.Columns);
        Group.Cycles[Cycle][Column] = Request.second;
      }
    }
  }
  return Grid;
}

static std::vector<ServedGroup> getServedGroups(const BanksReport &R) {
  std::vector<ServedGroup> Served;
  for (unsigned Group = 0; Group < R.Worst.Groups->NumGroups; ++Group)
    Served.push_back(
        {getLanes(*R.Worst.Groups, Group), R.Worst.GroupCycles[Group]});
  return Served;
}

static void declareFields(FieldList<BankConflicts> &Fields) {
  Fields.name("Conflicts", "The simulated cycles of one LDS instruction");
  Fields
      .add("gpu", "The processor; for a generic, the worst of its GPUs",
           &BankConflicts::GPU)
      .headline();
  Fields
      .add("base_cycles", "One for each group of lanes and each address",
           &BankConflicts::BaseCycles)
      .headline();
  Fields
      .add("extra_cycles", "What SQ_LDS_BANK_CONFLICT counts",
           &BankConflicts::ExtraCycles)
      .headline();
  Fields
      .add("worst_way", "The cycles of the costliest group",
           &BankConflicts::WorstWay)
      .headline();
  Fields
      .add("evidence", "What the groups of lanes rest on",
           [](auto &C) { return C.getEvidence(); })
      .headline();
  Fields.add("banks", "The banks that the instruction sees",
             [](auto &C) { return C.Groups->Banks; });
}

void declareFields(FieldList<BanksReport> &Fields) {
  Fields.name("Banks", "The bank conflicts of one LDS instruction");
  Fields.include(&BanksReport::Worst);
  Fields.add("target", "The target that was asked about", &BanksReport::Target);
  Fields.add("op", "The instruction",
             [](auto &R) { return R.Worst.Instruction; });
  Fields.add("wave_size", "In lanes",
             [](auto &R) { return R.Worst.Groups->WaveSize; });
  Fields.add("served_as", "The instruction whose groups it is assumed to have",
             [](auto &R) {
               return onlyIf(R.Worst.isBorrowed(), R.Worst.Groups->Instruction);
             });
  Fields.add("offsets", "As in assembly; one for each address", [](auto &R) {
    return ArrayRef(R.Offsets).take_front(
        getInfo(R.Worst.Instruction).NumAddresses);
  });
  Fields.add("sources", "Of the evidence",
             [](auto &R) { return orNull(R.Worst.Groups->Sources); });
  Fields.add("addresses", "Of the active lanes, in bytes",
             &BanksReport::Addresses);
  Fields.add("groups", "The groups of lanes, in order", getServedGroups);
  Fields.add("covered_gpus", "For a generic, each of its GPUs",
             &BanksReport::PerGPU);
}

static const RegisterCommand<BanksQuestion>
    RegisterBanks({"banks", "Count the bank conflicts of one LDS instruction"});

} // namespace gfxspec::commands
