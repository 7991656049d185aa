#include "TileText.h"
#include "Tiling/Matmul.h"

using namespace llvm;

namespace gfxspec::tool {

static void addMemoryRows(Table &Rows, const MatmulReport &Report,
                          const MatmulConfig &Config) {
  const unsigned Buffers =
      countBuffers(Config.Strategy, Config.PipelineDepth, Config.StoreStage);
  if (!Buffers)
    return;
  Rows.add("Pipeline",
           formatv("depth {0}, store stage {1}: {2}", Config.PipelineDepth,
                   Config.StoreStage, countOf(Buffers, "buffer")));
  Rows.add("LDS", formatv("{0} bytes with padded rows, allocated as {1}",
                          Config.LDSBytes, Config.Resident.AllocatedLDSBytes));
  unsigned SwizzledBytes = 0;
  for (const auto &[Operand, Score] : enumerate(Report.Swizzles)) {
    Rows.add(Operand ? "Swizzle of B" : "Swizzle of A",
             formatv("{0}: {1} extra cycles per read, {2} per write",
                     nameLayout(Score.Layout, Config.getOperandShape(Operand)),
                     Score.Read.ExtraCycles, Score.Write.ExtraCycles));
    SwizzledBytes += Buffers * Score.LDSBytes;
  }
  if (SwizzledBytes)
    Rows.add("",
             formatv("with K along the rows of both, and no padding: {0} bytes",
                     SwizzledBytes));
  else
    Rows.add("Swizzles", "none: " + Report.WhyNoSwizzles);
}

static void addCandidate(Table &Rows, StringRef Mark,
                         const Candidate<MatmulConfig> &C) {
  const MatmulConfig &Config = C.Config;
  Rows.add(Mark, formatv("{0:f3}", C.Merit.Score),
           joinNumbers(Config.WorkgroupTile, "x"),
           joinNumbers(Config.Block.Sizes, "x"),
           formatv("{0}, {1}", Config.PipelineDepth, Config.StoreStage),
           Config.LDSBytes, C.Merit.VGPRs,
           Config.Op ? Config.Op->Name : getName(Config.Strategy));
}

static void printMatmul(raw_ostream &OS, const MatmulReport &Report) {
  const MatmulConfig &Config = Report.Chosen.Config;
  OS << Report.Subject << "\n\n";
  Table Rows("lw");
  Rows.add("Strategy", getName(Config.Strategy));
  Rows.add("Workgroup tile",
           joinNumbers(Config.WorkgroupTile, " x ") + " (m, n, k)");
  Rows.add(Config.Op ? "Subgroup tile" : "Thread tile",
           joinNumbers(Config.InnerTile, " x "));
  addMemoryRows(Rows, Report, Config);
  addLaunchRows(Rows, Config, Report.Device, Report.Schedule);
  Rows.print(OS);
  printReasons(OS, Config);
  if (!Report.Others)
    return;

  Table Candidates("lrlllrrl");
  Candidates.add("", "Score", "Tile", "Workgroup", "Pipeline", "LDS", "VGPRs",
                 "With");
  addCandidate(Candidates, "*", Report.Chosen);
  for (const Candidate<MatmulConfig> &Other : *Report.Others)
    addCandidate(Candidates, "", Other);
  printCandidates(OS, Candidates, Report.Others->size());
}

static const RegisterView RegisterTileMatmul(
    {"tile matmul", Topic::Tiling,
     "tile matmul MI300X --m 4096 --n 4096 --k 1024 --type f16 --candidates 5"},
    std::in_place_type<TileView<MatmulReport, printMatmul>>);

} // namespace gfxspec::tool
