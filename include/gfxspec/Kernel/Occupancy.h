// How many whole workgroups are resident at once.

#ifndef GFXSPEC_KERNEL_OCCUPANCY_H
#define GFXSPEC_KERNEL_OCCUPANCY_H

#include "gfxspec/Kernel/Resources.h"
#include "gfxspec/Target/Constants.h"
#include <algorithm>

namespace gfxspec {

enum class Limit : uint8_t { LDS, VGPRs, SGPRs, WaveSlots, Barriers };
inline constexpr unsigned NumLimits = 5;
using LimitSet = EnumSet<Limit, NumLimits>;
inline constexpr LimitSet AllLimits = LimitSet::all();

constexpr std::string_view getName(Limit L) {
  constexpr std::string_view Names[] = {"lds", "vgprs", "sgprs", "wave_slots",
                                        "barriers"};
  return Names[static_cast<unsigned>(L)];
}

struct Occupancy {
  /// For a generic, the GPU of it that holds the fewest workgroups.
  GPUKind GPU = GK_NONE;
  const ComputeBlock *Block = nullptr;
  /// On that block. 0 means that the kernel cannot launch.
  unsigned Workgroups = 0;
  unsigned WavesPerWorkgroup = 0;
  /// The limits that allow no more than Workgroups.
  LimitSet Limiters;
  /// Those of which the kernel asks more than one workgroup may ever have.
  LimitSet Exceeded;

  uint64_t AllocatedLDSBytes = 0;
  uint64_t UsedVGPRs = 0; ///< With the AGPRs.
  uint64_t AllocatedVGPRs = 0;
  uint64_t AllocatedSGPRs = 0; ///< Without the trap handler's.

  /// The workgroups that \p L alone allows. Absent if it does not apply.
  constexpr std::optional<unsigned> getLimit(Limit L) const {
    const unsigned Allowed = Limits[static_cast<unsigned>(L)];
    return Allowed == NoLimit ? std::nullopt : std::optional(Allowed);
  }
  constexpr unsigned getWaves() const { return Workgroups * WavesPerWorkgroup; }
  constexpr double getWavesPerSIMD() const {
    return static_cast<double>(getWaves()) / Block->SIMDs;
  }

private:
  friend constexpr Occupancy fillBlock(GPUKind, const ComputeBlock &,
                                       const KernelResources &);
  static constexpr unsigned NoLimit = UINT32_MAX;
  std::array<unsigned, NumLimits> Limits = {};
};

/// The occupancy of a kernel that getComputeBlock has accepted, and whose
/// workgroup isn't empty.
constexpr Occupancy fillBlock(GPUKind GPU, const ComputeBlock &B,
                              const KernelResources &Kernel) {
  Occupancy O;
  O.GPU = GPU;
  O.Block = &B;
  const unsigned Waves = (Kernel.WorkgroupSize - 1) / B.WaveSize + 1;
  O.WavesPerWorkgroup = Waves;

  O.UsedVGPRs =
      B.AGPRFile == AGPRMode::Unified && Kernel.AGPRs
          ? roundUp<uint64_t>(Kernel.VGPRs, AGPRAlignment) + Kernel.AGPRs
          : std::max(Kernel.VGPRs, Kernel.AGPRs);
  O.AllocatedLDSBytes = roundUp<uint64_t>(Kernel.LDSBytes, B.LDSGranuleBytes);
  // A wave gets at least one granule of each kind of register.
  O.AllocatedVGPRs = roundUp(std::max<uint64_t>(O.UsedVGPRs, 1), B.VGPRGranule);
  O.AllocatedSGPRs =
      B.FixedSGPRs
          ? B.FixedSGPRs
          : roundUp<uint64_t>(std::max(Kernel.SGPRs, 1U), B.SGPRGranule);

  O.Exceeded.set(Limit::LDS, Kernel.LDSBytes > B.AddressableLDSBytes);
  O.Exceeded.set(Limit::VGPRs, O.UsedVGPRs > B.AddressableVGPRs ||
                                   Kernel.AGPRs > B.AddressableAGPRs);
  O.Exceeded.set(Limit::SGPRs, Kernel.SGPRs > B.MaxAllocatedSGPRs);
  O.Exceeded.set(Limit::WaveSlots, Kernel.WorkgroupSize > B.MaxWorkgroupSize);

  auto Fit = [&](uint64_t WavesPerSIMD) {
    return B.SIMDs * static_cast<unsigned>(WavesPerSIMD) / Waves;
  };
  O.Limits = {Kernel.LDSBytes
                  ? static_cast<unsigned>(B.LDSPoolBytes / O.AllocatedLDSBytes)
                  : Occupancy::NoLimit,
              Fit(B.VGPRsPerSIMD / O.AllocatedVGPRs),
              B.SGPRsPerSIMD ? Fit(B.SGPRsPerSIMD /
                                   (O.AllocatedSGPRs + B.TrapHandlerSGPRs))
                             : Occupancy::NoLimit,
              Fit(B.WaveSlotsPerSIMD),
              // A workgroup of one wave needs no barrier.
              Waves > 1 ? B.Barriers : Occupancy::NoLimit};
  if (!O.Exceeded.empty()) [[unlikely]]
    for (Limit L : O.Exceeded)
      O.Limits[static_cast<unsigned>(L)] = 0;

  O.Workgroups = std::ranges::min(O.Limits);
  for (unsigned L = 0; L < NumLimits; ++L)
    O.Limiters.set(static_cast<Limit>(L), O.Limits[L] == O.Workgroups);
  return O;
}

/// For a generic, the worst of its GPUs: its own granules are no bound.
constexpr Result<Occupancy, KernelError>
computeOccupancy(GPUKind GPU, const KernelResources &Kernel) {
  const Result<const ComputeBlock *, KernelError> Block =
      getComputeBlock(GPU, Kernel);
  if (!Block) [[unlikely]]
    return Block.error();
  if (!Kernel.WorkgroupSize) [[unlikely]]
    return KernelError::EmptyWorkgroup;
  if (!isGenericTarget(GPU)) [[likely]]
    return fillBlock(GPU, **Block, Kernel);

  Occupancy Worst;
  for (GPUKind Member : getCoveredGPUs(GPU)) {
    // A member supports whatever its generic does.
    const Occupancy O =
        fillBlock(Member, **getComputeBlock(Member, Kernel), Kernel);
    if (!Worst.Block || O.Workgroups < Worst.Workgroups)
      Worst = O;
  }
  return Worst;
}

} // namespace gfxspec

#endif
