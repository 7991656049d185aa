#include "Tiling/Matmul.h"
#include "LDS/Swizzle.h"
#include "Targets/Facts.h"

using namespace llvm;

namespace gfxspec::commands {

namespace {
struct MatmulQuestion {
  Target Device;
  MatmulProblem Shape;
  std::string TypeName;
  std::optional<std::string> AccumulatorName;
  unsigned Candidates = 0;

  void declare(OptionList &Options) {
    Options.addTarget(Device);
    Options.add("m", Shape.M, AsLargeCount, "Rows of A and C")
        .showValueAs("M")
        .require();
    Options.add("n", Shape.N, AsLargeCount, "Columns of B and C").require();
    Options.add("k", Shape.K, AsLargeCount, "Columns of A, and rows of B")
        .showValueAs("K")
        .require();
    Options
        .add("type", TypeName, AsText,
             "Of A and B: f64, f32, f16, bf16, i8, fp8, bf8, fp4, ...")
        .showValueAs("TYPE")
        .require();
    Options
        .add("acc", AccumulatorName, AsText,
             "Of C; by default f32 for narrow floats, i32 for integers")
        .showValueAs("TYPE");
    Options.add("batch", Shape.Batch, AsLargeCount, "How many such products");
    Options.addFlag("transpose_a", Shape.TransposeA, "A is stored K x M");
    Options.addFlag("transpose_b", Shape.TransposeB, "B is stored N x K");
    addCandidates(Options, Candidates);
  }

  ErrorOr<MatmulProblem> getProblem() const {
    MatmulProblem Problem = Shape;
    const ErrorOr<ElementType> Input =
        lookupElementType(TypeName, Device.ID.GPU);
    if (!Input)
      return Input.error();
    Problem.Type = *Input;
    if (AccumulatorName) {
      const ErrorOr<ElementType> Sum =
          lookupElementType(*AccumulatorName, Device.ID.GPU);
      if (!Sum)
        return Sum.error();
      Problem.Accumulator = *Sum;
    }
    return Problem;
  }

  ErrorOr<OrRefusal<MatmulReport>> run(Context &) const {
    const GPUKind GPU = Device.ID.GPU;
    const ErrorOr<MatmulProblem> Problem = getProblem();
    if (!Problem)
      return Problem.error();
    const MatmulProblem &P = *Problem;
    const std::string Subject = formatv(
        "{0} matmul of {1}x{2}x{3}{4} into {5} on {6}", getName(P.Type), P.M,
        P.N, P.K, P.Batch > 1 ? formatv(", batch {0},", P.Batch).str() : "",
        getName(P.getAccumulator()), describeTarget(Device));
    const auto Chosen = chooseMatmulConfig(GPU, P);
    if (!Chosen)
      return refuse<MatmulReport>(Subject, GPU, Chosen.error());

    MatmulReport Report = {{Subject,
                            Device,
                            {*Chosen, estimateMatmul(Device, P, *Chosen)},
                            countRounds(*Chosen, Device)}};
    if (Candidates)
      Report.Others = findMatmulCandidates(Device, P, *Chosen, Candidates);
    if (const auto Swizzles = solveOperandSwizzles(GPU, *Chosen))
      Report.Swizzles.assign(Swizzles->begin(), Swizzles->end());
    else
      Report.WhyNoSwizzles = Swizzles.error().Message;
    return OrRefusal<MatmulReport>(std::move(Report));
  }
};
} // namespace

static void declareFields(FieldList<TargetedConfig<MatmulConfig>> &Fields) {
  Fields.name("MatmulConfig", "One way to tile a matmul");
  Fields.include(&TargetedConfig<MatmulConfig>::getCommon);
  Fields
      .add("strategy", "cooperative, simt_promoted or simt",
           [](auto &C) { return C.Rated.Config.Strategy; })
      .headline();
  Fields
      .add("mma", "The matrix instruction",
           [](auto &C) {
             return mapOptional(C.Rated.Config.Op, &MatrixOp::Name);
           })
      .headline();
  Fields
      .add("pipeline_depth", "Steps along K that are loaded ahead",
           [](auto &C) { return C.Rated.Config.PipelineDepth; })
      .headline();
  Fields
      .add("store_stage", "The stage of the pipeline that stores to LDS",
           [](auto &C) { return C.Rated.Config.StoreStage; })
      .headline();
  Fields.add("subgroup_tile",
             "The m and n of one wave, with a matrix instruction", [](auto &C) {
               return onlyIf(C.Rated.Config.Op, C.Rated.Config.InnerTile);
             });
  Fields.add("thread_tile", "The m and n of one thread, without one",
             [](auto &C) {
               return onlyIf(!C.Rated.Config.Op, C.Rated.Config.InnerTile);
             });
}

void declareFields(FieldList<MatmulReport> &Fields) {
  auto GetSwizzle = [](size_t Operand) {
    return [Operand](const MatmulReport &R) -> std::optional<LayoutOfTile> {
      if (R.Swizzles.empty())
        return std::nullopt;
      return LayoutOfTile{R.Swizzles[Operand], R.Device.ID.GPU,
                          R.Chosen.Config.getOperandShape(Operand)};
    };
  };
  Fields.name("MatmulTiling", "The configuration to start a matmul from");
  declareChoice(Fields);
  Fields.add("swizzle_a", "The best layout of A's tile in LDS", GetSwizzle(0));
  Fields.add("swizzle_b", "The best layout of B's tile in LDS", GetSwizzle(1));
}

static const RegisterCommand<MatmulQuestion>
    RegisterMatmul({"tile matmul", "Tile C[M x N] = A[M x K] * B[K x N]"});

} // namespace gfxspec::commands
