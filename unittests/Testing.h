// What the unit tests share.

#ifndef GFXSPEC_UNITTESTS_TESTING_H
#define GFXSPEC_UNITTESTS_TESTING_H

#include "gfxspec/Kernel.h"
#include "gfxspec/Support/Error.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

namespace gfxspec {

using testing::ElementsAre;
using testing::HasSubstr;

inline std::ostream &operator<<(std::ostream &OS, GPUKind GPU) {
  return OS << getName(GPU);
}

/// Checks a property on \p Cases inputs, which are the same in every run.
template <typename FnT> void checkProperty(int Cases, FnT Holds) {
  rc::detail::TestParams Params;
  Params.seed = 950;
  Params.maxSuccess = Cases;
  const rc::detail::TestResult Outcome = rc::detail::checkTestable(
      std::move(Holds), rc::detail::TestMetadata(), Params);
  std::ostringstream Message;
  rc::detail::printResultMessage(Outcome, Message);
  EXPECT_TRUE(Outcome.is<rc::detail::SuccessResult>()) << Message.str();
}

/// From \p Least to \p Most, evenly.
inline unsigned pick(unsigned Least, unsigned Most) {
  return static_cast<unsigned>(*rc::gen::resize(
      rc::kNominalSize, rc::gen::inRange<uint64_t>(Least, Most + uint64_t(1))));
}

template <typename RangeT> auto pickFrom(const RangeT &Range) {
  const auto Count = static_cast<unsigned>(std::ranges::distance(Range));
  return *std::ranges::next(Range.begin(), pick(0, Count - 1));
}

template <typename T> T pickFrom(std::initializer_list<T> Choices) {
  return pickFrom(std::span(Choices));
}

inline GPUSet getKernelTargets() {
  GPUSet Targets;
  for (GPUKind GPU : AllProcessors)
    Targets.set(GPU, isGCNOrLater(GPU));
  return Targets;
}

/// A kernel that uses nothing, in a size and mode that \p GPU takes.
inline KernelResources pickShape(GPUKind GPU) {
  const unsigned WaveSize = pickFrom({32U, 64U});
  return {.WorkgroupSize = pick(1, 1024),
          .WaveSize = supportsWaveSize(GPU, WaveSize) ? WaveSize : 0,
          .CUMode = hasFeature(GPU, FEAT_SUPPORTS_WGP) && pick(0, 1)};
}

inline KernelResources pickKernel(GPUKind GPU) {
  KernelResources Kernel = pickShape(GPU);
  Kernel.LDSBytes = pick(0, pickFrom({2000U, 70000U, 340000U}));
  Kernel.VGPRs = pick(0, pickFrom({64U, 260U, 1030U}));
  Kernel.AGPRs =
      getAGPRMode(GPU) == AGPRMode::None ? 0 : pick(0, 1) * pick(0, 260);
  Kernel.SGPRs = pick(0, 116);
  return Kernel;
}

/// The message of a result that should have failed.
template <typename T, typename ErrorT>
std::string getFailure(const Result<T, ErrorT> &R) {
  return R ? "no failure" : R.error().Message;
}

} // namespace gfxspec

#endif
