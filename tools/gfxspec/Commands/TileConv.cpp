#include "Commands.h"
#include "Printers.h"

using namespace llvm;

namespace gfxspec::tool {

static void addCandidate(Table &Rows, StringRef Mark,
                         const Candidate<ConvConfig> &C) {
  Rows.add(Mark, formatv("{0:f3}", C.Merit.Score),
           joinNumbers(C.Config.WorkgroupTile, "x"),
           joinNumbers(C.Config.ThreadTile, "x"),
           joinNumbers(C.Config.Block.Sizes, "x"), C.Merit.VGPRs);
}

static void printConv(raw_ostream &OS, const ConvReport &Report,
                      bool ListsCandidates) {
  const ConvProblem &P = Report.Problem;
  const std::string Subject = formatv(
      "{0} {1}{2} convolution to {3}x{4}x{5}x{6} on {7}", getName(P.Type),
      P.InputChannels ? "" : "depthwise ", P.IsNCHW ? "NCHW" : "NHWC", P.Batch,
      P.Height, P.Width, P.Channels, describeTarget(Report.Device));
  if (!Report.Chosen) {
    printSentence(OS,
                  "Cannot tile the " + Subject + ": " + Report.Refusal.Message);
    return;
  }
  const ConvConfig &Config = Report.Chosen->Config;
  OS << Subject << "\n\n";
  Table Rows("lw");
  Rows.add("Workgroup tile",
           joinNumbers(Config.WorkgroupTile, " x ") + " (h, w, c)");
  Rows.add("Thread tile", joinNumbers(Config.ThreadTile, " x "));
  addLaunchRows(Rows, Config, Report.Device, Report.Schedule);
  Rows.print(OS);
  printReasons(OS, Config);
  if (!ListsCandidates)
    return;

  Table Candidates("lrlllr");
  Candidates.add("", "Score", "Tile", "Thread tile", "Workgroup", "VGPRs");
  addCandidate(Candidates, "*", *Report.Chosen);
  for (const Candidate<ConvConfig> &Other : Report.Others)
    addCandidate(Candidates, "", Other);
  printCandidates(OS, Candidates, Report.Others.size());
}

namespace {
class TileConvCommand : public TargetCommand {
public:
  TileConvCommand()
      : TargetCommand("conv", "Tile a two-dimensional convolution",
                      "tile conv gfx1030 --output 2x64x64x320 --input-channels "
                      "8 --type f16") {
    add("--output", "NxHxWxC",
        "The output's sizes, in this order for either layout", Output,
        parseConvOutput)
        .require();
    add("--input-channels", "C", "The channels that are summed over",
        InputChannels, parseLargeCount);
    addText("--type", "TYPE", "The element type, of up to 32 bits", Words.Type)
        .require();
    addText("--layout", "LAYOUT", "nhwc (the default) or nchw", Words.Layout);
    addFlag("--depthwise", "Each output channel reads one input channel",
            Words.IsDepthwise);
    addFlag("--padded", "The input is padded within the kernel", IsPadded);
    addCandidates(Candidates);
  }

  Status run() override {
    ConvProblem Problem = Output;
    Problem.InputChannels = InputChannels;
    Problem.HasPaddedInput = IsPadded;
    const ConvReport Report =
        orFail(reportConv(getTarget(), Problem, Words, Candidates));
    show(Report, [&](raw_ostream &OS, const ConvReport &R) {
      printConv(OS, R, Candidates);
    });
    return answer(Report.Chosen.has_value());
  }

private:
  ConvProblem Output;
  std::optional<uint64_t> InputChannels;
  bool IsPadded = false;
  ConvWords Words;
  unsigned Candidates = 0;
};
} // namespace

std::unique_ptr<Command> createTileConv() {
  return std::make_unique<TileConvCommand>();
}

} // namespace gfxspec::tool
