// One occupancy query, beside NVIDIA's. Each side gets kernels that vary, on
// one device or on any of four, and fills in its whole result.

#include "Cycle.h"
#include "gfxspec/Kernel.h"

using namespace gfxspec;

static KernelResources drawKernel(auto Pick) {
  return {.WorkgroupSize = 64 * (1 + Pick(16)),
          .LDSBytes = Pick(48 * 1024),
          .VGPRs = 1 + Pick(128),
          .SGPRs = 1 + Pick(100)};
}

static void occupancy(benchmark::State &State) {
  constexpr GPUKind GPUs[] = {GK_GFX90A, GK_GFX942, GK_GFX950, GK_GFX1100};
  cycle(
      State,
      [&](auto Pick) {
        return std::pair(GPUs[Pick(State.range())], drawKernel(Pick));
      },
      [](const auto &Input) {
        return computeOccupancy(Input.first, Input.second);
      });
}
BENCHMARK(occupancy)->Arg(1)->Arg(4);

#if __has_include(<cuda_occupancy.h>)
#include <cuda_occupancy.h>

static cudaOccDeviceProp describeNVIDIA(int Major, int Minor, int Threads,
                                        size_t SharedKiB) {
  cudaOccDeviceProp Device;
  Device.computeMajor = Major;
  Device.computeMinor = Minor;
  Device.maxThreadsPerBlock = 1024;
  Device.maxThreadsPerMultiprocessor = Threads;
  Device.regsPerBlock = Device.regsPerMultiprocessor = 65536;
  Device.warpSize = 32;
  Device.sharedMemPerBlock = 49152;
  Device.sharedMemPerMultiprocessor = SharedKiB * 1024;
  Device.sharedMemPerBlockOptin = (SharedKiB - 1) * 1024;
  Device.reservedSharedMemPerBlock = 1024;
  Device.numSms = 100;
  return Device;
}

static void occupancyInCUDA(benchmark::State &State) {
  const cudaOccDeviceProp Devices[] = {
      describeNVIDIA(8, 0, 2048, 164), describeNVIDIA(8, 6, 1536, 100),
      describeNVIDIA(8, 9, 1536, 100), describeNVIDIA(9, 0, 2048, 228)};
  const cudaOccDeviceState Settings;
  auto Make = [&](auto Pick) {
    const cudaOccDeviceProp *Device = &Devices[Pick(State.range())];
    const KernelResources Kernel = drawKernel(Pick);
    cudaOccFuncAttributes Function;
    Function.maxThreadsPerBlock = 1024;
    Function.numRegs = static_cast<int>(Kernel.VGPRs);
    Function.sharedSizeBytes = Kernel.LDSBytes;
    return std::tuple(Device, Function, static_cast<int>(Kernel.WorkgroupSize));
  };
  cycle(State, Make, [&](const auto &Input) {
    const auto &[Device, Function, Threads] = Input;
    cudaOccResult Answer;
    if (cudaOccMaxActiveBlocksPerMultiprocessor(&Answer, Device, &Function,
                                                &Settings, Threads, 0))
      std::abort();
    return Answer;
  });
}
BENCHMARK(occupancyInCUDA)->Arg(1)->Arg(4);
#endif
