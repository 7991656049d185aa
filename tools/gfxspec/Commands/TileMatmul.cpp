#include "Commands.h"
#include "Printers.h"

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

static void printMatmul(raw_ostream &OS, const MatmulReport &Report,
                        bool ListsCandidates) {
  const MatmulProblem &P = Report.Problem;
  const std::string Subject = formatv(
      "{0} matmul of {1}x{2}x{3}{4} into {5} on {6}", getName(P.Type), P.M, P.N,
      P.K, P.Batch > 1 ? formatv(", batch {0},", P.Batch).str() : "",
      getName(P.getAccumulator()), describeTarget(Report.Device));
  if (!Report.Chosen) {
    printSentence(OS,
                  "Cannot tile the " + Subject + ": " + Report.Refusal.Message);
    return;
  }
  const MatmulConfig &Config = Report.Chosen->Config;
  OS << Subject << "\n\n";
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
  if (!ListsCandidates)
    return;

  Table Candidates("lrlllrrl");
  Candidates.add("", "Score", "Tile", "Workgroup", "Pipeline", "LDS", "VGPRs",
                 "With");
  addCandidate(Candidates, "*", *Report.Chosen);
  for (const Candidate<MatmulConfig> &Other : Report.Others)
    addCandidate(Candidates, "", Other);
  printCandidates(OS, Candidates, Report.Others.size());
}

namespace {
class TileMatmulCommand : public TargetCommand {
public:
  TileMatmulCommand()
      : TargetCommand("matmul", "Tile C[M x N] = A[M x K] * B[K x N]",
                      "tile matmul MI300X --m 4096 --n 4096 --k 1024 --type "
                      "f16 --candidates 5") {
    add("--m", "M", "Rows of A and C", Problem.M, parseLargeCount).require();
    add("--n", "N", "Columns of B and C", Problem.N, parseLargeCount).require();
    add("--k", "K", "Columns of A, and rows of B", Problem.K, parseLargeCount)
        .require();
    addText("--type", "TYPE",
            "Of A and B: f64, f32, f16, bf16, i8, fp8, bf8, fp4, ...", Type)
        .require();
    addText("--acc", "TYPE",
            "Of C; by default f32 for narrow floats, i32 for integers",
            Accumulator);
    add("--batch", "B", "How many such products", Problem.Batch,
        parseLargeCount);
    addFlag("--transpose-a", "A is stored K x M", Problem.TransposeA);
    addFlag("--transpose-b", "B is stored N x K", Problem.TransposeB);
    addCandidates(Candidates);
  }

  Status run() override {
    const MatmulReport Report = orFail(
        reportMatmul(getTarget(), Problem, Type, Accumulator, Candidates));
    show(Report, [&](raw_ostream &OS, const MatmulReport &R) {
      printMatmul(OS, R, Candidates);
    });
    return answer(Report.Chosen.has_value());
  }

private:
  MatmulProblem Problem;
  std::string Type;
  std::optional<std::string> Accumulator;
  unsigned Candidates = 0;
};
} // namespace

std::unique_ptr<Command> createTileMatmul() {
  return std::make_unique<TileMatmulCommand>();
}

} // namespace gfxspec::tool
