// Lets fit.py run the library's model with constants of its choosing, so that
// the model is written only once.

#include "gfxspec/Tiling/MatmulPlan.h"

using namespace gfxspec;

/// Writes m, n and the microseconds of up to \p Count plans for a GEMM on the
/// fitted GPU, and returns how many. \p Constants are in td/MatmulTime.td's
/// order. \p Type is a name in the database.
extern "C" size_t rankPlans(const unsigned *Constants, const char *Type,
                            const uint64_t *Shape, size_t Count, double *Out) {
  MatmulDevice Device(getMatmulFits().front().GPU);
  MatmulFit &Fit = Device.Fit;
  for (unsigned *Constant :
       {&Fit.LaunchNs, &Fit.SplitNs, &Fit.LatencyCycles, &Fit.ComputePerMille,
        &Fit.BandwidthPerMille, &Fit.LoadBytesPerKilocycle,
        &Fit.StoreBytesPerKilocycle, &Fit.SumBytesPerKilocycle})
    *Constant = *Constants++;

  MatmulProblem Problem = {.M = Shape[0],
                           .N = Shape[1],
                           .K = Shape[2],
                           .TransposeB = true,
                           .Output = TYPE_BF16};
  for (ElementType Known : ElementTypeSet::all())
    if (getName(Known) == Type)
      Problem.Type = Known;
  const auto Plans = rankMatmulPlans(Device, Problem, Count);
  if (!Plans)
    return 0;
  for (const auto &[Config, Merit] : *Plans) {
    *Out++ = Config.WorkgroupTile[0];
    *Out++ = Config.WorkgroupTile[1];
    *Out++ = Merit.Time.value_or(TimeEstimate()).Microseconds;
  }
  return Plans->size();
}
