#include "gfxspec/LDS/Conflicts.h"
#include "gfxspec/Target/Processor.h"
#include "gfxspec/Target/Properties.h"
#include <algorithm>
#include <tuple>

namespace gfxspec {

using std::to_string;

ErrorOr<unsigned> resolveWaveSize(GPUKind GPU, unsigned WaveSize) {
  const std::optional<unsigned> Default = getDefaultWaveSize(GPU);
  if (!Default)
    return Error{"'" + std::string(getName(GPU)) + "' stands for no hardware"};
  if (WaveSize && !supportsWaveSize(GPU, WaveSize))
    return Error{std::string(getName(GPU)) + " does not support wave size " +
                 to_string(WaveSize)};
  return WaveSize ? WaveSize : *Default;
}

ErrorOr<const LaneGroups *>
getLaneGroups(GPUKind GPU, LDSInstruction Instruction, unsigned WaveSize) {
  if (const LaneGroups *Groups = findLaneGroups(GPU, Instruction, WaveSize))
    return Groups;
  return Error{.Message = "the lane groups of " +
                          std::string(getName(Instruction)) +
                          " are not known for " + std::string(getName(GPU)) +
                          ", so its conflicts cannot be counted",
               .Kind = ErrorKind::NotEstablished};
}

static std::optional<Error> checkAddresses(GPUKind GPU,
                                           const LaneGroups &Groups,
                                           std::span<const int64_t> Addresses) {
  if (Addresses.empty() || Addresses.size() > Groups.WaveSize)
    return Error{"there are " + to_string(Addresses.size()) +
                 " addresses, but a wave has from 1 to " +
                 to_string(Groups.WaveSize) + " active lanes"};
  const LDSInstructionInfo &Info = getInfo(Groups.Instruction);
  const int64_t LDSBytes = getAddressableLocalMemorySize(GPU).value_or(0);
  for (size_t Lane = 0; Lane < Addresses.size(); ++Lane) {
    const int64_t Address = Addresses[Lane];
    auto Refuse = [&](const std::string &Why) {
      return Error{"lane " + to_string(Lane) + " has address " +
                   to_string(Address) + ", which " + Why};
    };
    if (Address < 0)
      return Refuse("is negative");
    if (Address > LDSBytes - Info.Bytes)
      return Refuse("reaches past the " + to_string(LDSBytes) +
                    " bytes of LDS that " + std::string(getName(GPU)) +
                    " can address");
    if (Address % Info.AlignmentBytes)
      return Refuse("is misaligned: the model holds only where " +
                    std::string(Info.Name) + " is aligned to " +
                    to_string(Info.AlignmentBytes) + " bytes");
  }
  return std::nullopt;
}

/// A group takes as many cycles as the most distinct dwords that it asks of one
/// bank. Aligned accesses share all their banks or none, so each lane's first
/// dword stands for the rest.
static BankConflicts countCycles(GPUKind GPU, const LaneGroups &Groups,
                                 std::span<const int64_t> Addresses) {
  struct Request {
    unsigned Group;
    unsigned Bank;
    int64_t Address;
    auto operator<=>(const Request &) const = default;
  };
  std::array<Request, MaxLanes> Storage;
  const std::span Requests(Storage.data(), Addresses.size());
  for (size_t Lane = 0; Lane < Addresses.size(); ++Lane)
    Requests[Lane] = {Groups.GroupOfLane[Lane], Groups.getBank(Addresses[Lane]),
                      Addresses[Lane]};
  std::ranges::sort(Requests);

  BankConflicts Count = {GPU, &Groups, Groups.NumGroups};
  std::fill_n(Count.GroupCycles.begin(), Groups.NumGroups, 1);
  uint8_t Way = 1;
  for (size_t I = 1; I < Requests.size(); ++I) {
    const Request &Last = Requests[I - 1];
    const Request &This = Requests[I];
    if (This.Group != Last.Group || This.Bank != Last.Bank)
      Way = 1;
    else if (This.Address != Last.Address)
      ++Way;
    Count.GroupCycles[This.Group] =
        std::max(Count.GroupCycles[This.Group], Way);
  }
  for (unsigned Cycles : std::span(Count.GroupCycles).first(Groups.NumGroups)) {
    Count.ExtraCycles += Cycles - 1;
    Count.WorstWay = std::max(Count.WorstWay, Cycles);
  }
  return Count;
}

ErrorOr<BankConflicts> countBankConflicts(GPUKind GPU,
                                          LDSInstruction Instruction,
                                          std::span<const int64_t> Addresses,
                                          unsigned WaveSize) {
  const ErrorOr<unsigned> Lanes = resolveWaveSize(GPU, WaveSize);
  if (!Lanes)
    return Lanes.error();
  BankConflicts Worst;
  for (GPUKind Member : getGPUs(GPU)) {
    const ErrorOr<const LaneGroups *> Groups =
        getLaneGroups(Member, Instruction, *Lanes);
    if (!Groups)
      return Groups.error();
    if (std::optional<Error> Fault = checkAddresses(GPU, **Groups, Addresses))
      return *Fault;
    // Among equals, the weakest evidence speaks for the generic.
    const BankConflicts Count = countCycles(Member, **Groups, Addresses);
    if (!Worst.Groups || std::tuple(Count.ExtraCycles, Count.BaseCycles,
                                    Count.Groups->Strength) >
                             std::tuple(Worst.ExtraCycles, Worst.BaseCycles,
                                        Worst.Groups->Strength))
      Worst = Count;
  }
  return Worst;
}

} // namespace gfxspec
