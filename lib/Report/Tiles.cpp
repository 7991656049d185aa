#include "Report/Tiles.h"
#include "Report/LDS.h"
#include "Report/Launch.h"
#include "Report/Occupancy.h"
#include "gfxspec/Lookup/Names.h"

using namespace llvm;

namespace gfxspec {

/// Fills in what every report has. A refusal is an answer, not an error.
template <typename ReportT, typename ConfigT>
static ErrorOr<ReportT> complete(ReportT Report, const Target &T,
                                 const Result<ConfigT, TilingError> &Chosen,
                                 auto Estimator, auto CandidateFinder,
                                 size_t Count) {
  Report.Device = T;
  if (!Chosen) {
    if (Chosen.error().Kind != ErrorKind::Refusal)
      return Error{Chosen.error().Message, Chosen.error().Kind};
    Report.Refusal = Chosen.error();
    return Report;
  }
  Report.Chosen = {*Chosen, Estimator(T, Report.Problem, *Chosen)};
  if (T.ComputeUnits)
    Report.Schedule =
        countRounds(Chosen->Grid, Chosen->Resident, *T.ComputeUnits);
  if (Count)
    Report.Others = CandidateFinder(T, Report.Problem, *Chosen, Count);
  return Report;
}

ErrorOr<MatmulReport>
reportMatmul(const Target &T, MatmulProblem Problem, StringRef Type,
             const std::optional<std::string> &Accumulator, size_t Candidates) {
  const GPUKind GPU = T.ID.GPU;
  const ErrorOr<ElementType> Input = lookupElementType(Type, GPU);
  if (!Input)
    return Input.error();
  Problem.Type = *Input;
  if (Accumulator) {
    const ErrorOr<ElementType> Sum = lookupElementType(*Accumulator, GPU);
    if (!Sum)
      return Sum.error();
    Problem.Accumulator = *Sum;
  }

  MatmulReport Report;
  Report.Problem = Problem;
  const auto Chosen = chooseMatmulConfig(GPU, Problem);
  if (Chosen) {
    if (const auto Swizzles = solveOperandSwizzles(GPU, *Chosen))
      Report.Swizzles.assign(Swizzles->begin(), Swizzles->end());
    else
      Report.WhyNoSwizzles = Swizzles.error().Message;
  }
  return complete(std::move(Report), T, Chosen, estimateMatmul,
                  findMatmulCandidates, Candidates);
}

ErrorOr<ConvReport> reportConv(const Target &T, ConvProblem Problem,
                               const ConvWords &Words, size_t Candidates) {
  const ErrorOr<ElementType> Type = lookupElementType(Words.Type, T.ID.GPU);
  if (!Type)
    return Type.error();
  const ErrorOr<size_t> Layout = lookupChoice(
      Words.Layout, "layout", std::array<std::string_view, 2>{"nhwc", "nchw"});
  if (!Layout)
    return Layout.error();
  if (!Words.IsDepthwise && !Problem.InputChannels)
    return Error{
        "give the input channels, unless the convolution is depthwise"};
  if (Words.IsDepthwise && Problem.InputChannels &&
      (!*Problem.InputChannels || Problem.Channels % *Problem.InputChannels))
    return Error{
        "a depthwise convolution's output channels must be a multiple of "
        "its input channels"};
  if (Words.IsDepthwise)
    Problem.InputChannels.reset();
  Problem.Type = *Type;
  Problem.IsNCHW = *Layout == 1;

  ConvReport Report;
  Report.Problem = Problem;
  return complete(std::move(Report), T, chooseConvConfig(T.ID.GPU, Problem),
                  estimateConv, findConvCandidates, Candidates);
}

static json::Object describeCommon(const KernelConfig &Config,
                                   const Estimate &Merit, GPUKind Target) {
  return json::Object{
      {"workgroup_tile", toArray(Config.WorkgroupTile)},
      {"workgroup_size", describeSizes(Config.Block)},
      {"grid_dim", describeSizes(Config.Grid)},
      {"global_size",
       mapOrNull(toGlobalSize(Config.Block, Config.Grid),
                 [](const GlobalSize &G) { return describeSizes(G); })},
      {"wave_size", Config.WaveSize},
      {"lds_bytes", Config.LDSBytes},
      {"lds_allocated_bytes", Config.Resident.AllocatedLDSBytes},
      {"occupancy",
       describeOccupancy(Config.Resident, Target, Config.LDSBytes)},
      {"estimate", json::Object{{"score", Merit.Score},
                                {"memory_reuse", Merit.MemoryReuse},
                                {"local_reuse", Merit.LocalReuse},
                                {"waves_per_simd", Merit.WavesPerSIMD},
                                {"grid_fill", Merit.GridFill},
                                {"step_bytes", Merit.StepBytes},
                                {"vgprs", Merit.VGPRs}}}};
}

static json::Object describeConfig(const Candidate<MatmulConfig> &C,
                                   GPUKind Target) {
  const MatmulConfig &Config = C.Config;
  const json::Value Inner = toArray(Config.InnerTile);
  json::Object Object = describeCommon(Config, C.Merit, Target);
  Object["strategy"] = toText(getName(Config.Strategy));
  Object["mma"] = toTextOrNull(Config.Op ? Config.Op->Name : "");
  Object["subgroup_tile"] = Config.Op ? Inner : nullptr;
  Object["thread_tile"] = Config.Op ? nullptr : Inner;
  Object["pipeline_depth"] = Config.PipelineDepth;
  Object["store_stage"] = Config.StoreStage;
  return Object;
}

static json::Object describeConfig(const Candidate<ConvConfig> &C,
                                   GPUKind Target) {
  json::Object Object = describeCommon(C.Config, C.Merit, Target);
  Object["thread_tile"] = toArray(C.Config.ThreadTile);
  return Object;
}

/// A refusal has null for each of \p Keys, which scripts rely on.
template <typename ConfigT>
static json::Object describeReport(const TileReport<ConfigT> &Report,
                                   std::initializer_list<StringRef> Keys) {
  const GPUKind Target = Report.Device.ID.GPU;
  auto Describe = [&](const Candidate<ConfigT> &C) {
    return describeConfig(C, Target);
  };
  json::Object Object;
  if (Report.Chosen) {
    Object = Describe(*Report.Chosen);
    Object["reasons"] = Report.Chosen->Config.Reasons;
    Object["rounds"] = mapOrNull(Report.Schedule, describeRoundsAsJSON);
    Object["candidates"] = toArray(Report.Others, Describe);
    Object["ranking"] = RankingMethod;
  } else {
    for (StringRef Key : Keys)
      Object[Key] = nullptr;
    Object["reason"] = Report.Refusal.Message;
    Object["padding"] = toArray(Report.Refusal.WouldHelp, [](const Padding &P) {
      return json::Object{
          {"dimension", toText(P.Dimension)}, {"from", P.From}, {"to", P.To}};
    });
  }
  Object["target"] = toText(getName(Target));
  Object["tiled"] = Report.Chosen.has_value();
  return Object;
}

json::Value toJSON(const MatmulReport &Report) {
  json::Object Object =
      describeReport(Report, {"strategy", "workgroup_tile", "workgroup_size",
                              "pipeline_depth", "store_stage", "lds_bytes"});
  for (size_t Operand = 0; Report.Chosen && Operand < 2; ++Operand)
    Object[Operand ? "swizzle_b" : "swizzle_a"] =
        Report.Swizzles.empty()
            ? json::Value(nullptr)
            : describeLayout(Report.Swizzles[Operand], Report.Device.ID.GPU,
                             Report.Chosen->Config.getOperandShape(Operand));
  return Object;
}

json::Value toJSON(const ConvReport &Report) {
  return describeReport(Report,
                        {"workgroup_tile", "thread_tile", "workgroup_size"});
}

} // namespace gfxspec
