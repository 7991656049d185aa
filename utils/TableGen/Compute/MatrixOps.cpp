// Each processor's matrix instructions, and each type's accumulator.

#include "Compute/Compute.h"

using namespace llvm;

namespace gfxspec::tblgen {

static Datum computeMatrixOps(const Database &DB, const Record *GPU) {
  return Datum::list(DB.getMatrixOps(*DB.findProcessor(GPU)), &MatrixOp::Def);
}

static Datum computeAccumulator(const Database &, const Record *ElementType) {
  const Record *Given = ElementType->getValueAsOptionalDef("Accumulator");
  return Given ? Given : ElementType;
}

static const RegisterField MatrixOpsField("AMDGPUGPUInfo", "MatrixOps",
                                          computeMatrixOps);
static const RegisterField AccumulatorField("ElementType", "Accumulator",
                                            computeAccumulator);

} // namespace gfxspec::tblgen
