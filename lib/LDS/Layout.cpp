// Applies and prints layouts.

#include "gfxspec/LDS/Layout.h"
#include <algorithm>
#include <bit>
#include <map>
#include <sstream>

namespace gfxspec {

uint64_t TileLayout::apply(uint64_t Offset, TileShape Tile) const {
  uint64_t Moved = Offset;
  for (const XorTerm &Term : Terms)
    Moved ^= (Offset >> Term.Source & 1) << Term.Target;
  return PaddingElements ? Moved + Moved / Tile.Columns * PaddingElements
                         : Moved;
}

TileLayout XorRun::toLayout(TileShape Tile) const {
  const unsigned OffsetBits = std::bit_width(Tile.size() - 1);
  TileLayout Layout;
  for (unsigned I = 0; I < Count && Source + I < OffsetBits; ++I)
    Layout.Terms.push_back({Target + I, Source + I});
  return Layout;
}

std::string formatAsC(const TileLayout &Layout, TileShape Tile) {
  std::map<int, uint64_t> MaskByShift;
  for (const XorTerm &Term : Layout.Terms)
    MaskByShift[static_cast<int>(Term.Source - Term.Target)] ^= uint64_t(1)
                                                                << Term.Target;
  std::ostringstream Swizzled;
  Swizzled << "offset";
  for (const auto &[Shift, Mask] : MaskByShift)
    Swizzled << " ^ ((offset " << (Shift < 0 ? "<< " : ">> ") << std::abs(Shift)
             << ") & 0x" << std::hex << Mask << std::dec << ")";
  if (!Layout.PaddingElements)
    return Swizzled.str();
  const std::string Offset =
      Layout.Terms.empty() ? Swizzled.str() : "(" + Swizzled.str() + ")";
  return Offset + " + " + Offset + " / " + std::to_string(Tile.Columns) +
         " * " + std::to_string(Layout.PaddingElements);
}

/// All three forms take their source bits from above their target bits.
static std::optional<XorRun> matchRun(const TileLayout &Layout) {
  if (Layout.Terms.empty() || Layout.PaddingElements)
    return std::nullopt;
  std::vector<XorTerm> Terms = Layout.Terms;
  std::ranges::sort(Terms);
  XorRun Run = {Terms.front().Target, Terms.front().Source, 0};
  for (const XorTerm &Term : Terms) {
    if (Term != XorTerm{Run.Target + Run.Count, Run.Source + Run.Count})
      return std::nullopt;
    ++Run.Count;
  }
  if (Run.Source < Run.Target + Run.Count)
    return std::nullopt;
  return Run;
}

static std::string powerOfTwo(unsigned Exponent) {
  return std::to_string(uint64_t(1) << Exponent);
}

std::optional<std::string> formatAsIREE(const TileLayout &Layout,
                                        TileShape Tile) {
  const std::optional<XorRun> Run = matchRun(Layout);
  if (!Run)
    return std::nullopt;
  // The run must reach up to its source, or to the end of the tile.
  const XorRun Widest = {Run->Target, Run->Source, Run->Source - Run->Target};
  if (Widest.toLayout(Tile).Terms.size() != Run->Count)
    return std::nullopt;
  return "xor_shuffle<" + powerOfTwo(Run->Source) + ", " +
         powerOfTwo(Run->Target) + ">";
}

std::optional<std::string> formatAsTriton(const TileLayout &Layout,
                                          TileShape Tile) {
  const std::optional<XorRun> Run = matchRun(Layout);
  const unsigned RowBit = std::countr_zero(Tile.Columns);
  if (!Run || !std::has_single_bit(Tile.Columns) ||
      Run->Target + Run->Count > RowBit || Run->Source < RowBit)
    return std::nullopt;
  return "swizzled_shared(" + powerOfTwo(Run->Target) + ", " +
         powerOfTwo(Run->Source - RowBit) + ", " + powerOfTwo(Run->Count) + ")";
}

std::optional<std::string> formatAsCuTe(const TileLayout &Layout) {
  const std::optional<XorRun> Run = matchRun(Layout);
  if (!Run)
    return std::nullopt;
  return "Swizzle<" + std::to_string(Run->Count) + "," +
         std::to_string(Run->Target) + "," +
         std::to_string(Run->Source - Run->Target) + ">";
}

} // namespace gfxspec
