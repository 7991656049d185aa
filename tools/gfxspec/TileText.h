// What the text of tile matmul and tile conv has in common.

#ifndef GFXSPEC_TOOLS_TILETEXT_H
#define GFXSPEC_TOOLS_TILETEXT_H

#include "Printers.h"
#include "Tiling/Tiling.h"
#include "View.h"

namespace gfxspec::tool {

/// The rows of a tile configuration from its workgroup size on.
void addLaunchRows(Table &Rows, const KernelConfig &Config,
                   const Target &Device, const std::optional<Rounds> &Schedule);
void printReasons(raw_ostream &OS, const KernelConfig &Config);
/// \p Rows has a header and the default, and then the others.
void printCandidates(raw_ostream &OS, const Table &Rows, size_t Others);

template <typename ReportT, void Print(raw_ostream &, const ReportT &)>
struct TileView : View {
  static const TilingRefusal *getRefusal(const Answer &Result) {
    return std::get_if<TilingRefusal>(&Result.get<OrRefusal<ReportT>>());
  }

  void print(raw_ostream &OS, const Answer &Result) const override {
    if (const TilingRefusal *Refusal = getRefusal(Result))
      printSentence(OS, "Cannot tile the " + Refusal->Subject + ": " +
                            Refusal->Why.Message);
    else
      Print(OS, std::get<ReportT>(Result.get<OrRefusal<ReportT>>()));
  }
  Outcome conclude(const Answer &Result, bool) const override {
    return getRefusal(Result) ? Outcome::No : Outcome::Yes;
  }
};

} // namespace gfxspec::tool

#endif
