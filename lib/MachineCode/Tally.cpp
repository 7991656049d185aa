#include "Tally.h"
#include "gfxspec/Target/Processor.h"
#include "gfxspec/Target/Properties.h"

namespace gfxspec::mc {

std::optional<LDSInstruction> findLDSInstruction(const Opcode &Op) {
  // LLVM's opcodes keep the names from before gfx11.
  for (const LDSInstruction Candidate : AllLDSInstructions)
    if (Op.Stem.equals_insensitive(getName(Candidate)))
      return Candidate;
  return std::nullopt;
}

uint32_t getImmediateBytes(const Instruction &Inst, unsigned AddressIndex) {
  const std::optional<LDSInstruction> Known = findLDSInstruction(*Inst.Op);
  if (!Known)
    return 0;
  const LDSInstructionInfo &Info = getInfo(*Known);
  const unsigned Field = std::min(AddressIndex, Info.NumAddresses - 1);
  return Field < Inst.Fields.size() ? Inst.Fields[Field] * Info.OffsetUnitBytes
                                    : 0;
}

void AccessTally::raise(Doubt Kind, Cause Reason) {
  if (Kind >= Open)
    Why = Kind == Open ? Why | Reason : Reason;
  Open = std::max(Open, Kind);
  if (!hasBounds())
    Total.reset();
}

Tally::Tally(GPUKind Target, unsigned WaveSize)
    : Target(Target), WaveSize(WaveSize),
      AddressableBytes(getAddressableLocalMemorySize(Target).value_or(1)),
      AddressBits(std::bit_ceil(AddressableBytes) - 1) {}

AccessTally &Tally::getTally(const Step &At) {
  const auto [Entry, IsNew] = Accesses.try_emplace(At.Offset);
  AccessTally &New = Entry->second;
  const auto Known = IsNew ? findLDSInstruction(*At.Inst->Op) : std::nullopt;
  if (!Known)
    return New;
  New.ImmediateBytes = {getImmediateBytes(*At.Inst, 0),
                        getImmediateBytes(*At.Inst, 1)};
  for (const GPUKind GPU : getGPUs(Target)) {
    const std::optional<LDSService> Service =
        findService(GPU, *Known, WaveSize);
    if (!Service) {
      New.Services.clear();
      break;
    }
    if (llvm::none_of(llvm::make_second_range(New.Services),
                      [&](const LDSService &Seen) {
                        return Seen.Groups == Service->Groups;
                      }))
      New.Services.emplace_back(GPU, *Service);
  }
  return New;
}

void Tally::onUnfollowedCall(const Step &At) {
  Accesses[At.Offset].raise(Doubt::Address, Cause(CauseKind::Call, At.Offset));
}

/// An index that wraps around, or a row that is looked up, still leaves each
/// lane's bank known. That is enough if it takes as long with the lanes in
/// as few rows as can be, and with each in a row of its own.
static bool areBanksEnough(const AccessTally &Of, const Execution &Access) {
  const Value &Address = Access.Address;
  const uint32_t Settled = getBitsBelow(Address.VaryingBits);
  if (Of.Services.empty() || Address.UniformBits % LDSBankWidthBytes)
    return false;
  LaneAddresses Together = {.ActiveLanes = Access.MayBeActive},
                Apart = Together;
  forEachLane(Access.MayBeActive, [&](unsigned Lane) {
    Together.Bytes[Lane] = (Address.at(Lane) + Of.ImmediateBytes[0]) & Settled;
    Apart.Bytes[Lane] = Together.Bytes[Lane] + Lane * (Settled + 1);
  });
  return llvm::all_of(
      llvm::make_second_range(Of.Services), [&](const LDSService &Service) {
        return Settled + 1 >= Service.Groups->Banks * LDSBankWidthBytes &&
               countCycles(Service, Together).ExtraCycles ==
                   countCycles(Service, Apart).ExtraCycles;
      });
}

void Tally::onAccess(const Execution &Access) {
  AccessTally &Into = getTally(*Access.At);
  const Value &Address = Access.Address;
  const bool AreRowsKnown = !(Address.VaryingBits & AddressBits);
  Into.AreRowsKnown &= AreRowsKnown;
  if (!AreRowsKnown && !areBanksEnough(Into, Access))
    Into.raise(Doubt::Address, Address.VaryingCause);
  else if (Into.Services.empty())
    Into.raise(Doubt::Instruction, Cause(CauseKind::NotModelled));
  else if (Into.hasBounds())
    count(Into, Access);
}

void Tally::keepSample(AccessTally &Into, const LaneAddresses &Lanes) {
  // A clean access needs only enough to tell whether a remedy would hurt it.
  constexpr size_t MaxOfClean = 8, MaxOfConflicting = 1024, MaxInAll = 1 << 16;
  const size_t Most =
      Into.Worst.Count.ExtraCycles ? MaxOfConflicting : MaxOfClean;
  if (!Into.Samples.empty() &&
      (Into.Samples.size() >= Most || NumSamples >= MaxInAll ||
       Into.Samples.back().Bytes == Lanes.Bytes))
    return;
  Into.Samples.push_back(Lanes);
  ++NumSamples;
}

void Tally::count(AccessTally &Into, const Execution &Access) {
  const Value &Address = Access.Address;
  const LDSInstructionInfo &Info = getInfo(Into.Services[0].second.Instruction);
  if (Address.UniformBits % Info.AlignmentBytes)
    return Into.raise(Doubt::Alignment, Address.UniformCause);

  // An address that is not wholly known is taken to lie within LDS.
  LaneAddresses Most = {.ActiveLanes = Access.MayBeActive};
  uint64_t Outside = 0;
  uint32_t AllBits = 0;
  const uint64_t Certain =
      Access.IsCertain && Address.isExact() ? Access.MustBeActive : 0;
  const uint32_t Kept = Address.VaryingBits
                            ? AddressBits & getBitsBelow(Address.VaryingBits)
                            : ~0U;
  const bool AreRowsKnown = !(Address.VaryingBits & AddressBits);
  forEachLane(Most.ActiveLanes, [&](unsigned Lane) {
    const uint32_t First = (Address.at(Lane) + Into.ImmediateBytes[0]) & Kept;
    const auto [Low, High] = std::minmax(
        {First, First - Into.ImmediateBytes[0] + Into.ImmediateBytes[1]});
    AllBits |= Most.Bytes[Lane] = First;
    if (!AreRowsKnown || High > AddressableBytes - Info.Bytes) {
      Outside |= uint64_t(Address.isExact()) << Lane;
      return;
    }
    Into.Touched = {std::min(Into.Touched.Begin, Low),
                    std::max(Into.Touched.End, High + Info.Bytes)};
    if (Certain >> Lane & 1)
      UsedLDSBytes = std::max(UsedLDSBytes, High + Info.Bytes);
  });
  if (AllBits % Info.AlignmentBytes)
    return Into.raise(Doubt::Misaligned, Cause(CauseKind::NotModelled));
  Into.IsBaseKnown &= Address.isExact();
  Into.Digest = llvm::hash_combine(
      Into.Digest, llvm::hash_combine_range(Most.Bytes), Access.MustBeActive,
      Access.MayBeActive, Access.IsCertain, Address.UniformBits, Kept);

  // More lanes never take fewer cycles. A generic has the count of its worst
  // GPU.
  const uint64_t Sure = Access.MustBeActive & Access.MayBeActive & ~Outside;
  CycleBounds Bounds = {UINT_MAX, 0};
  for (uint32_t Shift = 0; Shift < LDSBankWidthBytes; ++Shift) {
    if (Shift & ~Address.UniformBits)
      continue;
    LaneAddresses Lanes = Most;
    for (uint32_t &Byte : std::span(Lanes.Bytes).first(Shift ? WaveSize : 0))
      Byte = (Byte + Shift) & Kept;
    unsigned Least = 0;
    for (const auto &[GPU, Service] : Into.Services) {
      Lanes.ActiveLanes = Most.ActiveLanes;
      BankConflicts Count = countCycles(Service, Lanes);
      Count.GPU = GPU;
      Bounds.Max = std::max(Bounds.Max, Count.ExtraCycles);
      if (Count.ExtraCycles > Into.Worst.Count.ExtraCycles)
        Into.Worst = {Access.WaveIndex, Lanes, Address.isExact(), Count};
      Lanes.ActiveLanes = Sure;
      if (Count.ExtraCycles && Sure != Most.ActiveLanes)
        Count = countCycles(Service, Lanes);
      Least = std::max(Least, Count.ExtraCycles);
    }
    Bounds.Min = std::min(Bounds.Min, Least);
  }

  if (AreRowsKnown)
    keepSample(Into, Most);
  if (Bounds.Min != Bounds.Max) {
    if (Access.MustBeActive & Outside)
      Into.raise(Doubt::OutOfRange, Cause(CauseKind::NotModelled));
    else if (Sure != Most.ActiveLanes)
      Into.raise(Doubt::Lanes, Access.LanesCause);
    else
      Into.raise(Doubt::PlaceInDword, Address.UniformCause);
  }
  Into.ExtraCycles = {std::min(Into.ExtraCycles.Min, Bounds.Min),
                      std::max(Into.ExtraCycles.Max, Bounds.Max)};
  if (Bounds.Max && (!Access.IsCertain || Bounds.Min != Bounds.Max))
    Into.Total.reset();
  else if (Into.Total)
    *Into.Total += Bounds.Max;
}

bool Tally::isWorseThan(const Tally &Other) const {
  return llvm::any_of(Accesses, [&](const auto &Entry) {
    const AccessTally &Mine = Entry.second;
    const auto Theirs = Other.Accesses.find(Entry.first);
    if (Theirs == Other.Accesses.end())
      return !Mine.hasBounds() || Mine.ExtraCycles.Max;
    return Theirs->second.hasBounds() &&
           (!Mine.hasBounds() ||
            Mine.ExtraCycles.Max > Theirs->second.ExtraCycles.Max);
  });
}

void Tally::keepWhatAgrees(const Tally &Other) {
  const Cause Why(CauseKind::Rounding);
  for (auto &[Offset, Mine] : Accesses)
    if (!Other.Accesses.contains(Offset))
      Mine.raise(Doubt::Address, Why);
  for (const auto &[Offset, Theirs] : Other.Accesses)
    if (AccessTally &Mine = Accesses[Offset];
        Mine.Open != Theirs.Open || Mine.Digest != Theirs.Digest)
      Mine.raise(Doubt::Address, Why);
}

} // namespace gfxspec::mc
