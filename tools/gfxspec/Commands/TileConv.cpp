#include "TileText.h"
#include "Tiling/Convolution.h"

using namespace llvm;

namespace gfxspec::tool {

static void addCandidate(Table &Rows, StringRef Mark,
                         const Candidate<ConvConfig> &C) {
  Rows.add(Mark, formatv("{0:f3}", C.Merit.Score),
           joinNumbers(C.Config.WorkgroupTile, "x"),
           joinNumbers(C.Config.ThreadTile, "x"),
           joinNumbers(C.Config.Block.Sizes, "x"), C.Merit.VGPRs);
}

static void printConv(raw_ostream &OS, const ConvReport &Report) {
  const ConvConfig &Config = Report.Chosen.Config;
  OS << Report.Subject << "\n\n";
  Table Rows("lw");
  Rows.add("Workgroup tile",
           joinNumbers(Config.WorkgroupTile, " x ") + " (h, w, c)");
  Rows.add("Thread tile", joinNumbers(Config.ThreadTile, " x "));
  addLaunchRows(Rows, Config, Report.Device, Report.Schedule);
  Rows.print(OS);
  printReasons(OS, Config);
  if (!Report.Others)
    return;

  Table Candidates("lrlllr");
  Candidates.add("", "Score", "Tile", "Thread tile", "Workgroup", "VGPRs");
  addCandidate(Candidates, "*", Report.Chosen);
  for (const Candidate<ConvConfig> &Other : *Report.Others)
    addCandidate(Candidates, "", Other);
  printCandidates(OS, Candidates, Report.Others->size());
}

static const RegisterView RegisterTileConv(
    {"tile conv", Topic::Tiling,
     "tile conv gfx1030 --output 2x64x64x320 --input-channels 8 --type f16"},
    std::in_place_type<TileView<ConvReport, printConv>>);

} // namespace gfxspec::tool
