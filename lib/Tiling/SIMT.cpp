// The policy for matmul without matrix instructions.

#include "MatmulSchedule.h"

namespace gfxspec {

/// The fewest threads along x, and the shortest step along K.
constexpr unsigned MinThreadsX = 2;
constexpr unsigned MinStepK = 2;

static Result<MatmulSchedule, TilingError> dealThreads(const MatmulProblem &P,
                                                       unsigned WaveSize) {
  const bool Is16Bit = getInfo(P.Type).Bits == 16;
  const unsigned ThreadN = Is16Bit ? tuning::ThreadN16Bit : tuning::ThreadN;
  const unsigned ThreadK = Is16Bit ? tuning::ThreadK16Bit : tuning::ThreadK;

  std::vector<Padding> Paddings;
  addPadding(Paddings, {"N", P.N}, uint64_t(MinThreadsX) * ThreadN);
  addPadding(Paddings, {"K", P.K}, MinStepK);
  if (!Paddings.empty())
    return refuse(Paddings.front().Dimension == "N"
                      ? concat("N must be a multiple of ",
                               MinThreadsX * ThreadN, ": at least ",
                               MinThreadsX, " threads take ", ThreadN,
                               " columns each")
                      : concat("K must be a multiple of ", MinStepK,
                               ", the shortest step"),
                  Paddings);

  // An M shorter than one thread's rows has no use for threads along y, so they
  // move to x.
  const auto Shift = static_cast<unsigned>(
      std::bit_ceil(ceilDiv<uint64_t>(tuning::ThreadM, P.M)));
  const unsigned MostX = WaveSize / tuning::SIMTRowsPerWave * Shift;
  const unsigned Threads = MostX * ceilDiv(tuning::SIMTThreadsY, Shift);

  MatmulSchedule S;
  S.InnerN = ThreadN;
  S.WorkersN = halveToDivide(MostX, P.N, ThreadN);
  S.WorkersM = halveToDivide(Threads / S.WorkersN, P.M);
  for (S.InnerM = tuning::ThreadM; P.M % S.getM();)
    --S.InnerM;
  S.K =
      halveToDivide(std::bit_floor(ThreadK + tuning::ThreadM - S.InnerM), P.K);
  return S;
}

/// Trades M for K, so that B's tile has work for every thread too.
static void balanceLoads(MatmulSchedule &S, const MatmulProblem &P,
                         unsigned WaveSize, std::vector<std::string> &Reasons) {
  for (unsigned Scale : {2, 4}) {
    MatmulSchedule Traded = S;
    Traded.K *= Scale;
    Traded.WorkersM /= Scale;
    if (P.K % Traded.K == 0 && Traded.countWorkers() > WaveSize &&
        Traded.loadsAEvenly(P) && Traded.loadsBEvenly(P)) {
      S = Traded;
      Reasons.push_back(concat("the tile's k is multiplied by ", Scale,
                               " and its m divided by ", Scale,
                               ", so that the threads load B evenly too"));
      return;
    }
  }
}

/// Returns whether some pipeline fits, and sets it.
static bool choosePipeline(MatmulSchedule &S, GPUKind GPU,
                           const MatmulProblem &P, unsigned WaveSize,
                           std::vector<std::string> &Reasons) {
  auto Try = [&](unsigned Depth, unsigned StoreStage, std::string_view Why) {
    S.PipelineDepth = Depth;
    S.StoreStage = StoreStage;
    if (!S.fitsLDS(GPU, P.Type))
      return false;
    Reasons.push_back(concat("pipeline depth ", Depth, ", store stage ",
                             StoreStage, ": ", Why));
    return true;
  };
  const bool IsOneStep = P.K == S.K;
  for (unsigned Depth = IsOneStep ? 0 : tuning::SIMTDepth; Depth; --Depth)
    if (Try(Depth, 0,
            Depth == tuning::SIMTDepth
                ? "the usual depth, and LDS has room for it"
                : "the deepest that LDS holds"))
      return true;
  if (Try(1, 1, IsOneStep ? "K is a single step" : "LDS holds only one buffer"))
    return true;
  (S.WorkersN > S.WorkersM ? S.WorkersN : S.WorkersM) /= 2;
  Reasons.emplace_back(
      "half the threads: not even one buffer fits LDS with them all");
  return S.countWorkers() > WaveSize && Try(1, 1, "LDS now holds one buffer");
}

Result<MatmulSchedule, TilingError>
scheduleSIMT(GPUKind GPU, const MatmulProblem &P,
             std::vector<std::string> &Reasons) {
  const unsigned WaveSize = getSmallestWaveSize(GPU);
  Result<MatmulSchedule, TilingError> Dealt = dealThreads(P, WaveSize);
  if (!Dealt)
    return Dealt;
  MatmulSchedule S = *Dealt;
  Reasons.push_back(
      concat("threads take ", S.InnerM, "x", S.InnerN,
             " results each, and the workgroup has the most threads along N, "
             "and then along M, that divide the problem"));

  std::string_view WhyNot = "no buffer fits";
  if (S.countWorkers() <= WaveSize) {
    WhyNot = "the workgroup is at most one wave";
  } else if (!S.loadsAEvenly(P) && !S.loadsBEvenly(P)) {
    WhyNot = "the threads can load neither tile evenly in whole vectors";
  } else {
    S.Strategy = MatmulStrategy::SIMTPromoted;
    if (!S.loadsBEvenly(P))
      balanceLoads(S, P, WaveSize, Reasons);
    if (choosePipeline(S, GPU, P, WaveSize, Reasons)) {
      Reasons.emplace_back("operands go through LDS: several waves share them, "
                           "and can load them in whole vectors");
      return S;
    }
  }
  S.Strategy = MatmulStrategy::SIMT;
  S.PipelineDepth = S.StoreStage = 0;
  Reasons.push_back(concat("operands stay out of LDS: ", WhyNot));
  return S;
}

} // namespace gfxspec
