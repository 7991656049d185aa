#include "gfxspec/LDS/Remedy.h"
#include "gfxspec/Support/Math.h"
#include <algorithm>
#include <bit>
#include <numeric>
#include <set>
#include <tuple>

namespace gfxspec {

constexpr unsigned WidestAccessBytes = 16;

namespace {

/// Tries layouts of one array, each given as a function of a byte's offset.
class RemedySearch {
public:
  RemedySearch(std::span<const AccessPattern> ToClear,
               std::span<const AccessPattern> Others, LDSRange Array)
      : ToClear(ToClear), Others(Others), Array(Array),
        Alignment(
            std::max<unsigned>(LDSBankWidthBytes, getAlignment(ToClear[0]))),
        BankRowBytes(ToClear[0].Service.Groups->Banks * LDSBankWidthBytes) {}

  std::optional<PaddingRemedy> findPadding() const;
  std::optional<XorRemedy> findXor() const;

private:
  /// Lower is better: splitting others, and then their extra cycles.
  using Harm = std::pair<bool, unsigned>;

  static unsigned getAlignment(const AccessPattern &Access) {
    return getInfo(Access.Service.Instruction).AlignmentBytes;
  }

  template <typename FnT>
  unsigned countAfter(const AccessPattern &Access, FnT Move) const {
    LaneAddresses Moved = Access.Lanes;
    for (uint32_t &Address : Moved.Bytes)
      Address = Move(Address - Array.Begin);
    return countCycles(Access.Service, Moved).ExtraCycles;
  }

  template <typename FnT>
  bool clears(std::span<const AccessPattern> Accesses, FnT Move) const {
    return std::ranges::none_of(Accesses, [&](const AccessPattern &Access) {
      return countAfter(Access, Move);
    });
  }

  /// Absent if the layout does not clear the worst execution. The others are
  /// many, and are tried only on a layout that would be the best so far.
  template <typename FnT>
  std::optional<Harm> judge(RemedyEffect &Effect, FnT Move) const {
    if (!clears(ToClear.first(1), Move))
      return std::nullopt;
    unsigned Before = 0, After = 0;
    for (const AccessPattern &Access : Others) {
      if (getAlignment(Access) > Effect.IntactBytes) {
        Effect.SplitsOthers = true;
        continue;
      }
      Before += countAfter(Access, std::identity());
      After += countAfter(Access, Move);
    }
    Effect.HurtsOthers = After > Before;
    return Harm(Effect.SplitsOthers, After);
  }

  unsigned findRowStride() const;
  std::set<unsigned> guessRowBytes(unsigned Stride) const;

  std::span<const AccessPattern> ToClear;
  std::span<const AccessPattern> Others;
  LDSRange Array;
  unsigned Alignment;
  unsigned BankRowBytes;
};

} // namespace

/// In order of address, the lanes of a tile form runs, with the widest gaps
/// between its rows. This is the distance between those runs, or 0.
unsigned RemedySearch::findRowStride() const {
  const auto &[Service, Lanes] = ToClear[0];
  std::vector<uint32_t> Sorted;
  for (unsigned Lane = 0; Lane < Service.Groups->WaveSize; ++Lane)
    if (Lanes.ActiveLanes >> Lane & 1)
      Sorted.push_back(roundDown(Lanes.Bytes[Lane], LDSBankWidthBytes));
  std::ranges::sort(Sorted);
  uint32_t WidestGap = 0, Stride = 0;
  for (size_t I = 1; I < Sorted.size(); ++I)
    WidestGap = std::max(WidestGap, Sorted[I] - Sorted[I - 1]);
  for (size_t I = 1; I < Sorted.size(); ++I)
    if (Sorted[I] - Sorted[I - 1] == WidestGap)
      Stride = std::gcd(Stride, Sorted[I] - Sorted[0]);
  return Stride;
}

/// Lanes that collide are some whole rows apart, and lanes that walk down a
/// column are one row apart.
std::set<unsigned> RemedySearch::guessRowBytes(unsigned Stride) const {
  const auto &[Service, Lanes] = ToClear[0];
  const LaneGroups &Groups = *Service.Groups;
  std::set<unsigned> Rows;
  unsigned Collisions = 0;
  for (unsigned A = 0; A < Groups.WaveSize; ++A) {
    for (unsigned B = 0; B < A; ++B) {
      if (!(Lanes.ActiveLanes >> A & Lanes.ActiveLanes >> B & 1))
        continue;
      const auto [Low, High] = std::minmax(Lanes.Bytes[A], Lanes.Bytes[B]);
      const unsigned Gap = roundDown(High, LDSBankWidthBytes) -
                           roundDown(Low, LDSBankWidthBytes);
      if (B + 1 == A && Rows.size() < 8)
        Rows.insert(Gap);
      if (Groups.GroupOfLane[A] == Groups.GroupOfLane[B] &&
          !(Gap % BankRowBytes))
        Collisions = std::gcd(Collisions, Gap);
    }
  }
  // Padding within a row would work only if the array started just where it
  // was guessed to.
  Rows.insert({Stride, Collisions, Collisions / 2, Collisions / 4});
  std::erase_if(Rows, [&](unsigned Row) {
    return Row <= Alignment || Row % Alignment || Row < Stride;
  });
  return Rows;
}

std::optional<PaddingRemedy> RemedySearch::findPadding() const {
  // A row that lanes walk down can be padded by changing one dimension. If it
  // is very short, that wastes too much.
  const unsigned Stride = findRowStride();
  const unsigned PlainRow = Stride >= BankRowBytes / 4 ? Stride : 0;
  std::optional<PaddingRemedy> Best;
  std::tuple<Harm, bool, unsigned> BestCost;
  for (const unsigned Row : guessRowBytes(Stride)) {
    for (unsigned Pad = Alignment; Pad <= std::min(Row, BankRowBytes / 2);
         Pad += Alignment) {
      PaddingRemedy Remedy = {
          {1U << std::countr_zero(Row | Pad | WidestAccessBytes)},
          Row,
          Pad,
          ceilDiv(Array.End - Array.Begin, Row) * Pad};
      auto Move = [&](uint32_t Offset) { return Offset + Offset / Row * Pad; };
      const std::optional<Harm> Done = judge(Remedy, Move);
      if (!Done)
        continue;
      const std::tuple Cost(*Done, Row != PlainRow, Remedy.AddedLDSBytes);
      if ((!Best || Cost < BestCost) && clears(ToClear, Move)) {
        Best = Remedy;
        BestCost = Cost;
      }
    }
  }
  return Best;
}

std::optional<XorRemedy> RemedySearch::findXor() const {
  std::optional<XorRemedy> Best;
  Harm BestCost;
  const unsigned BankBits = std::countr_zero(BankRowBytes);
  const unsigned OffsetBits = std::bit_width(Array.End - Array.Begin - 1);
  for (unsigned Count = 1; Count < BankBits; ++Count) {
    for (unsigned Target = std::countr_zero(Alignment);
         Target + Count <= BankBits; ++Target) {
      for (unsigned Source = Target + Count; Source + Count <= OffsetBits;
           ++Source) {
        XorRemedy Remedy = {{std::min(1U << Target, WidestAccessBytes)},
                            {Target, Source, Count}};
        auto Move = [&](uint32_t Offset) {
          return Offset ^ (Offset >> Source & ((1U << Count) - 1)) << Target;
        };
        const std::optional<Harm> Done = judge(Remedy, Move);
        if (Done && (!Best || *Done < BestCost) && clears(ToClear, Move)) {
          Best = Remedy;
          BestCost = *Done;
        }
      }
    }
    if (Best && BestCost == Harm())
      break;
  }
  return Best;
}

Remedies findRemedies(std::span<const AccessPattern> ToClear,
                      std::span<const AccessPattern> Others, LDSRange Array) {
  if (ToClear.empty() || Array.End <= Array.Begin)
    return {};
  Array.Begin = roundDown(Array.Begin, WidestAccessBytes);
  const RemedySearch Search(ToClear, Others, Array);
  return {Search.findPadding(), Search.findXor(), Array.Begin};
}

} // namespace gfxspec
