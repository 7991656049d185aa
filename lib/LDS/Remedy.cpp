#include "gfxspec/LDS/Remedy.h"
#include "gfxspec/Support/Math.h"
#include <algorithm>
#include <bit>
#include <numeric>
#include <set>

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

  /// Absent if the layout does not clear the access.
  template <typename FnT>
  std::optional<Harm> judge(RemedyEffect &Effect, FnT Move) const {
    for (const AccessPattern &Access : ToClear)
      if (countAfter(Access, Move))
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

  std::set<unsigned> guessRowBytes() const;

  std::span<const AccessPattern> ToClear;
  std::span<const AccessPattern> Others;
  LDSRange Array;
  unsigned Alignment;
  unsigned BankRowBytes;
};

} // namespace

/// Lanes that collide are some whole rows apart, and lanes that walk down a
/// column are one row apart.
std::set<unsigned> RemedySearch::guessRowBytes() const {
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
  Rows.insert({Collisions, Collisions / 2, Collisions / 4});
  std::erase_if(
      Rows, [&](unsigned Row) { return Row <= Alignment || Row % Alignment; });
  return Rows;
}

std::optional<PaddingRemedy> RemedySearch::findPadding() const {
  std::optional<PaddingRemedy> Best;
  std::pair<Harm, unsigned> BestCost;
  for (const unsigned Row : guessRowBytes()) {
    for (unsigned Pad = Alignment; Pad <= std::min(Row, BankRowBytes / 2);
         Pad += Alignment) {
      PaddingRemedy Remedy = {
          {1U << std::countr_zero(Row | Pad | WidestAccessBytes)},
          Row,
          Pad,
          ceilDiv(Array.End - Array.Begin, Row) * Pad};
      const std::optional<Harm> Done = judge(
          Remedy, [&](uint32_t Offset) { return Offset + Offset / Row * Pad; });
      if (Done &&
          (!Best || std::pair(*Done, Remedy.AddedLDSBytes) < BestCost)) {
        Best = Remedy;
        BestCost = {*Done, Remedy.AddedLDSBytes};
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
        const std::optional<Harm> Done = judge(Remedy, [&](uint32_t Offset) {
          return Offset ^ (Offset >> Source & ((1U << Count) - 1)) << Target;
        });
        if (Done && (!Best || *Done < BestCost)) {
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
  return {Search.findPadding(), Search.findXor()};
}

} // namespace gfxspec
