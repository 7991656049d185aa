// Chooses between the two matmul policies.

#include "MatmulSchedule.h"

namespace gfxspec {

/// The padding that would let one of the GPU's matrix instructions be used, at
/// the least extra work. Absent if none has the problem's types.
static std::optional<std::vector<Padding>>
findMatrixPadding(GPUKind GPU, const MatmulProblem &P) {
  const MatrixOp *Best = nullptr;
  auto GetWork = [&](const MatrixOp &Op) {
    return static_cast<double>(roundUp(P.M, Op.M)) *
           static_cast<double>(roundUp(P.N, Op.N)) *
           static_cast<double>(roundUp(P.K, Op.K));
  };
  for (const MatrixOp &Op : getMatrixOps(GPU))
    if (hasTypesOf(Op, P) && (!Best || GetWork(Op) < GetWork(*Best)))
      Best = &Op;
  if (!Best)
    return std::nullopt;
  std::vector<Padding> Paddings;
  addPadding(Paddings, {"M", P.M}, Best->M);
  addPadding(Paddings, {"N", P.N}, Best->N);
  addPadding(Paddings, {"K", P.K}, Best->K);
  return Paddings;
}

static Result<MatmulSchedule, TilingError>
chooseSchedule(GPUKind GPU, const MatmulProblem &P,
               std::vector<std::string> &Reasons) {
  for (const MatrixOp &Op : getMatrixOps(GPU)) {
    if (!hasTypesOf(Op, P) || !dividesShapeOf(Op, P))
      continue;
    Reasons.push_back(concat(Op.Name, ": the first instruction that has the "
                                      "types and divides the shape"));
    return scheduleCooperative(GPU, P, Op, Reasons);
  }

  const std::optional<std::vector<Padding>> Paddings =
      findMatrixPadding(GPU, P);
  const std::string Why =
      Paddings ? "none divides the shape"
               : concat("none is known on ", getName(GPU), " for ",
                        getName(P.Type), " into ", getName(P.getAccumulator()));
  const unsigned Bits = getInfo(P.Type).Bits;
  if (Bits < 8 || Bits > 32)
    return refuse(concat(getName(P.Type),
                         " is tiled only with matrix "
                         "instructions, and ",
                         Why),
                  Paddings.value_or(std::vector<Padding>()));
  Reasons.push_back(
      concat("no matrix instruction: ", Why,
             Paddings ? "; to use one, " + describePadding(*Paddings) : ""));
  return scheduleSIMT(GPU, P, Reasons);
}

Result<MatmulConfig, TilingError>
chooseMatmulConfig(GPUKind GPU, const MatmulProblem &Problem) {
  if (auto Fault = checkProblem(GPU, {{"M", Problem.M},
                                      {"N", Problem.N},
                                      {"K", Problem.K},
                                      {"the batch", Problem.Batch}}))
    return *Fault;
  if (getInfo(Problem.getAccumulator()).Bits < getInfo(Problem.Type).Bits)
    return TilingError{
        {concat("the accumulator, ", getName(Problem.getAccumulator()),
                ", is narrower than the inputs")}};

  auto IsInteger = [](ElementType Type) {
    return getInfo(Type).Accumulator == TYPE_I32;
  };
  if (IsInteger(Problem.getAccumulator()) && !IsInteger(Problem.Type))
    return TilingError{
        {"an integer accumulator cannot hold products of floats"}};

  std::vector<std::string> Reasons;
  const auto Schedule = chooseSchedule(GPU, Problem, Reasons);
  if (!Schedule)
    return Schedule.error();
  std::optional<MatmulConfig> Config = Schedule->toConfig(GPU, Problem);
  if (!Config)
    return refuseLargeGrid();
  Config->Reasons = std::move(Reasons);
  return std::move(*Config);
}

ErrorOr<std::array<ScoredLayout, 2>>
solveOperandSwizzles(GPUKind GPU, const MatmulConfig &Config) {
  if (!Config.Op)
    return Error{"swizzles are solved only for matrix instructions"};
  std::array<ScoredLayout, 2> Layouts;
  for (size_t Operand = 0; Operand < Layouts.size(); ++Operand) {
    ErrorOr<ScoredLayout> Solved =
        solveSwizzle({GPU, Config.Op, Config.getOperandShape(Operand), {}});
    if (!Solved)
      return Solved.error();
    Layouts[Operand] = std::move(*Solved);
  }
  return Layouts;
}

} // namespace gfxspec
