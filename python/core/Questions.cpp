#include "Keywords.h"
#include "Report/Curves.h"
#include "Report/LDS.h"
#include "Report/Targets.h"
#include "Report/Tiles.h"

namespace gfxspec::python {

static GPUSet filter(const Keywords &K) {
  return orRaise(filterProcessors(
      {K.getList("family"), K.getList("kind"), K.getList("feature")}));
}

static json::Value askProcessors(const Keywords &K) {
  return listToJSON(filter(K));
}

static json::Value askProducts(const Keywords &K) {
  return productsToJSON(filter(K));
}

static json::Value askInfo(const Keywords &K) { return toJSON(K.getTarget()); }

static json::Value askIREETarget(const Keywords &K) {
  return orRaise(formatIREETarget(K.getTarget()));
}

static json::Value askCompare(const Keywords &K) {
  std::vector<Target> Targets;
  for (const std::string &Name : K.getList("targets"))
    Targets.push_back(K.resolve(Name));
  return toJSON(orRaise(compareTargets(Targets)));
}

static json::Value askCompat(const Keywords &K) {
  const TargetID Code = K.resolve(K.getRequired("code")).ID;
  return toJSON(orRaise(
      reportCompatibility(Code, K.resolve(K.getRequired("device")).ID)));
}

static json::Value askCover(const Keywords &K) {
  return toJSON(orRaise(coverNames(K.getList("targets"), K.getTopology())));
}

static json::Value askDetect(const Keywords &K) {
  const Topology Found = orRaise(detectGPUs(K.getTopology()));
  return json::Object{{"gpus", toJSON(Found)},
                      {"skipped", toArray(Found.Skipped, describeSkipped)}};
}

static json::Value askOccupancy(const Keywords &K) {
  return toJSON(orRaise(reportOccupancy(K.getGPU(), K.getResources())));
}

static json::Value askSuggest(const Keywords &K) {
  unsigned LDSBytesPerLane = 0;
  K.read("lds_per_lane", LDSBytesPerLane, parseBytes);
  return toJSON(
      orRaise(reportSuggestion(K.getGPU(), K.getResources(), LDSBytesPerLane)));
}

static json::Value askBudget(const Keywords &K) {
  BudgetGoal Goal;
  K.read("workgroups", Goal.Workgroups, parseCount);
  K.read("waves_per_simd", Goal.WavesPerSIMD, parseFraction);
  return toJSON(orRaise(reportBudget(K.getGPU(), K.getResources(), Goal)));
}

static json::Value askPromote(const Keywords &K) {
  unsigned BytesPerLane = 0;
  K.read("bytes_per_lane", BytesPerLane, parseBytes);
  return toJSON(
      orRaise(reportPromotion(K.getGPU(), K.getBuild(), BytesPerLane)));
}

static json::Value askLaunch(const Keywords &K) {
  BlockDim Block(0);
  std::optional<GridDim> Grid;
  std::optional<GlobalSize> Global;
  K.read("block", Block, parseDim3);
  K.read("grid", Grid, parseDim3);
  K.read("global_size", Global, parseDim3);
  return toJSON(
      orRaise(reportLaunch(K.getTarget(), K.getBuild(), Block, Grid, Global)));
}

static json::Value askBanks(const Keywords &K) {
  BanksQuestion Question = {K.getRequired("op"), {}, K.getText("address")};
  K.read("addresses", Question.Addresses, parseAddresses);
  K.read("lanes", Question.ActiveLanes, parseCount);
  K.read("wave_size", Question.WaveSize, parsePositiveCount);
  return toJSON(orRaise(reportBanks(K.getGPU(), Question)));
}

static json::Value askSwizzle(const Keywords &K) {
  SwizzleQuestion Question = {K.getRequired("mma"),
                              {},
                              K.getText("type"),
                              K.getText("layout"),
                              K.getFlag("padding")};
  K.read("tile", Question.Shape, parseTileShape);
  return toJSON(orRaise(reportSwizzle(K.getGPU(), Question)));
}

static json::Value askTileMatmul(const Keywords &K) {
  MatmulProblem Problem;
  K.read("m", Problem.M, parseLargeCount);
  K.read("n", Problem.N, parseLargeCount);
  K.read("k", Problem.K, parseLargeCount);
  K.read("batch", Problem.Batch, parseLargeCount);
  Problem.TransposeA = K.getFlag("transpose_a");
  Problem.TransposeB = K.getFlag("transpose_b");
  return toJSON(
      orRaise(reportMatmul(K.getTarget(), Problem, K.getRequired("type"),
                           K.getText("acc"), K.getCount("candidates"))));
}

static json::Value askTileConv(const Keywords &K) {
  ConvProblem Problem;
  K.read("output", Problem, parseConvOutput);
  K.read("input_channels", Problem.InputChannels, parseLargeCount);
  const ConvWords Words = {K.getRequired("type"), K.getRequired("layout"),
                           K.getFlag("depthwise")};
  Problem.HasPaddedInput = K.getFlag("padded");
  return toJSON(orRaise(
      reportConv(K.getTarget(), Problem, Words, K.getCount("candidates"))));
}

static std::string toJSONText(const json::Value &Value) {
  return capture([&](raw_ostream &OS) { printJSON(OS, Value); });
}

std::string ask(const std::string &Command, const Arguments &Given) {
  static const std::map<std::string, json::Value (*)(const Keywords &)>
      Questions = {{"processors", askProcessors},
                   {"products", askProducts},
                   {"info", askInfo},
                   {"iree_target", askIREETarget},
                   {"compare", askCompare},
                   {"compat", askCompat},
                   {"cover", askCover},
                   {"detect", askDetect},
                   {"occupancy", askOccupancy},
                   {"suggest", askSuggest},
                   {"budget", askBudget},
                   {"promote", askPromote},
                   {"launch", askLaunch},
                   {"banks", askBanks},
                   {"swizzle", askSwizzle},
                   {"tile_matmul", askTileMatmul},
                   {"tile_conv", askTileConv}};
  return toJSONText(Questions.at(Command)(Given));
}

std::string drawOccupancyPage(const Arguments &Given) {
  const Keywords K = Given;
  const OccupancyReport Report =
      orRaise(reportOccupancy(K.getGPU(), K.getResources()));
  return capture([&](raw_ostream &OS) { writeOccupancyPage(OS, Report); });
}

InspectReport inspect(const Arguments &Given,
                      std::optional<std::string_view> Bytes) {
  const Keywords K = Given;
  const InspectQuestion Question = {K.getText("target"),  K.getText("kernel"),
                                    K.getText("runs_on"), K.getTopology(),
                                    K.getAssumptions(),   K.getCount("top")};
  InspectOptions Options;
  K.read("threads", Options.Threads, parsePositiveCount);
  return orRaise(reportInventory(Question, [&] {
    return Bytes ? inspectBytes(*Bytes, "<bytes>", Options)
                 : inspectFiles(K.getList("files"), Options);
  }));
}

std::string diff(const Arguments &Given,
                 std::optional<std::string_view> OldBytes,
                 std::optional<std::string_view> NewBytes) {
  const Keywords K = Given;
  auto Load = [&](const std::string &Side,
                  std::optional<std::string_view> Bytes) {
    return orRaise(Bytes ? loadBuild(*Bytes, Side)
                         : loadBuild(K.getRequired(Side)));
  };
  BuildOutput Old = Load("old", OldBytes);
  return toJSONText(toJSON(orRaise(
      diffBuilds(std::move(Old), Load("new", NewBytes), K.getAssumptions()))));
}

} // namespace gfxspec::python
