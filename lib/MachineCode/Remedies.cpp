// Finds the array that an access uses, and a layout of it that has no
// conflicts. Machine code does not say where arrays lie, so an array is taken
// to be a run of LDS that accesses cover without a break.

#include "Tally.h"
#include "gfxspec/Support/Math.h"

namespace gfxspec::mc {

namespace {
struct Array {
  LDSRange Bytes;
  std::vector<const AccessTally *> Accesses;
};
} // namespace

static std::vector<Array>
findArrays(const std::map<uint32_t, AccessTally> &Accesses) {
  std::vector<const AccessTally *> Sorted;
  for (const auto &[Offset, Access] : Accesses)
    if (!Access.Samples.empty() && Access.Touched.Begin < Access.Touched.End)
      Sorted.push_back(&Access);
  std::ranges::stable_sort(
      Sorted, {}, [](const AccessTally *A) { return A->Touched.Begin; });
  std::vector<Array> Arrays;
  for (const AccessTally *Access : Sorted) {
    if (Arrays.empty() || Access->Touched.Begin >= Arrays.back().Bytes.End)
      Arrays.push_back({Access->Touched});
    Array &Last = Arrays.back();
    Last.Bytes.End = std::max(Last.Bytes.End, Access->Touched.End);
    Last.Accesses.push_back(Access);
  }
  return Arrays;
}

/// Whether two accesses are unrolled from one: their lanes have the same
/// pattern, at some distance.
static bool areCopies(const AccessTally &A, const AccessTally &B) {
  const LaneAddresses &Mine = A.Worst.Lanes, &Theirs = B.Worst.Lanes;
  if (!B.Worst.Count.ExtraCycles || Mine.ActiveLanes != Theirs.ActiveLanes)
    return false;
  const unsigned First = std::countr_zero(Mine.ActiveLanes);
  bool AreAlike = true;
  forEachLane(Mine.ActiveLanes, [&](unsigned Lane) {
    AreAlike &= Mine.Bytes[Lane] - Mine.Bytes[First] ==
                Theirs.Bytes[Lane] - Theirs.Bytes[First];
  });
  return AreAlike && getInfo(A.Services[0].second.Instruction).Bytes ==
                         getInfo(B.Services[0].second.Instruction).Bytes;
}

static void addPatterns(std::vector<AccessPattern> &To, const AccessTally &Of,
                        llvm::ArrayRef<LaneAddresses> Executions) {
  for (const LaneAddresses &Lanes : Executions) {
    for (const auto &[GPU, Service] : Of.Services) {
      To.push_back({Service, Lanes});
      if (const uint32_t Gap = Of.ImmediateBytes[1] - Of.ImmediateBytes[0])
        for (uint32_t &Byte : To.emplace_back(To.back()).Lanes.Bytes)
          Byte += Gap;
    }
  }
}

Remedies Tally::findRemediesFor(const AccessTally &Access,
                                unsigned LDSBytes) const {
  const std::vector<Array> Arrays = findArrays(Accesses);
  const auto Own = llvm::find_if(Arrays, [&](const Array &A) {
    return llvm::is_contained(A.Accesses, &Access);
  });
  if (Own == Arrays.end())
    return {};

  constexpr size_t MaxToClear = 4096, MaxOthers = 48;
  std::vector<AccessPattern> ToClear, Others;
  addPatterns(ToClear, Access, Access.Worst.Lanes);
  addPatterns(ToClear, Access, Access.Samples);
  LDSRange Bytes = Own->Bytes;
  for (const AccessTally *Other : Own->Accesses) {
    if (!Other->IsBaseKnown)
      Bytes.End = std::max(Bytes.End, std::min(LDSBytes, AddressableBytes));
    const LDSInstruction Kind = Other->Services[0].second.Instruction;
    auto IsOfKind = [&](const AccessPattern &Seen) {
      return Seen.Service.Instruction == Kind;
    };
    if (Other == &Access)
      continue;
    if (areCopies(Access, *Other)) {
      if (ToClear.size() < MaxToClear)
        addPatterns(ToClear, *Other, Other->Samples);
    } else if (Others.size() < MaxOthers || llvm::none_of(Others, IsOfKind)) {
      addPatterns(Others, *Other, Other->Samples.front());
    }
  }

  Remedies Found = findRemedies(ToClear, Others, Bytes);
  // The other stages of a pipeline, or tiles of a batch, need the same padding.
  if (Found.Padding)
    for (const Array &A : Arrays)
      if ((A.Bytes.Begin >= Bytes.End || A.Bytes.End <= Bytes.Begin) &&
          llvm::any_of(A.Accesses, [&](const AccessTally *Other) {
            return areCopies(Access, *Other);
          }))
        Found.Padding->AddedLDSBytes +=
            ceilDiv(A.Bytes.End - A.Bytes.Begin, Found.Padding->RowBytes) *
            Found.Padding->PaddingBytes;
  return Found;
}

} // namespace gfxspec::mc
