// One state that covers the start of every turn of a loop.

#ifndef GFXSPEC_LIB_MACHINECODE_LOOPSUMMARY_H
#define GFXSPEC_LIB_MACHINECODE_LOOPSUMMARY_H

#include "Wave.h"

namespace gfxspec::mc {

class LoopSummary {
public:
  /// \p First starts some turn. Atoms from \p FirstInnerAtom on were made
  /// during a turn, and mean something else in the next.
  LoopSummary(Wave &W, State First, uint32_t FirstInnerAtom);

  const State &get() const { return Summary; }

  /// Covers \p Back too, which ends a turn that began with get(). Returns false
  /// if it did already. \p Leaps gives up precision to end sooner.
  bool cover(State &Back, Cause Why, bool Leaps);

private:
  Mask coverMask(Mask Old, Mask New);
  bool coverAsMask(unsigned Register);
  const ScalarContent *coverScalar(const ScalarContent *Old,
                                   const ScalarContent *New);
  const VectorContent *coverVector(const VectorContent *Old,
                                   const VectorContent *New);

  Wave &W;
  const uint32_t FirstInnerAtom;
  const Mask FirstExec;
  const State First;
  State Summary;

  // During cover().
  const State *Back = nullptr;
  Mask OldExec = nullptr;
  Mask BackExec = nullptr;
  Mask NewExec = nullptr;
  Cause Why;
  bool Leaps = false;
  bool HasGrown = false;
};

} // namespace gfxspec::mc

#endif
