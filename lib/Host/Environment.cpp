// Follows ROCr (libhsakmt's topology.c, amd_filter_device.cpp and
// amd_gpu_agent.cpp) and HIP (rocclr's rocdevice.cpp and flags.cpp), quirks and
// all: what counts is what they do with a value, and not what was meant.

#include "Environment.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace gfxspec {

using GPUList = std::vector<HostGPU *>;

std::string getNodeOverrideVariable(unsigned RuntimeNode) {
  return formatv("{0}_{1}", OverrideVariable, RuntimeNode);
}

/// Three decimal numbers, so gfx90c is 9.0.12 and never 9.0.c.
static std::optional<GPUKind> parseOverride(StringRef Value) {
  SmallVector<StringRef, 3> Parts;
  Value.split(Parts, '.');
  IsaVersion V;
  if (Parts.size() != 3 || !to_integer(Parts[0].ltrim(), V.Major, 10) ||
      !to_integer(Parts[1].ltrim(), V.Minor, 10) ||
      !to_integer(Parts[2].ltrim(), V.Stepping, 10))
    return std::nullopt;
  return findProcessor(V);
}

static std::optional<GPUOverride> readOverride(unsigned RuntimeNode) {
  for (const std::string &Variable :
       {getNodeOverrideVariable(RuntimeNode), std::string(OverrideVariable)})
    if (const char *Value = std::getenv(Variable.c_str()))
      return GPUOverride{Variable, Value, parseOverride(Value)};
  return std::nullopt;
}

static std::string spellUUID(const HostGPU &Device) {
  return Device.UniqueID ? formatv("GPU-{0:x-16}", Device.UniqueID).str()
                         : "GPU-XX";
}

/// An item is an index, or the start of one GPU's UUID. The list ends at an
/// item that is not valid or that repeats.
static GPUList filterAsROCr(const GPUList &GPUs, StringRef Value) {
  GPUList Chosen;
  for (StringRef Item : split(Value, ',')) {
    Item = Item.trim();
    GPUList Named;
    if (Item.size() > StringRef("GPU-").size())
      copy_if(GPUs, std::back_inserter(Named), [&](const HostGPU *Device) {
        return Device->UniqueID &&
               StringRef(spellUUID(*Device)).starts_with_insensitive(Item);
      });
    if (size_t Index = 0; to_integer(Item, Index) && Index < GPUs.size())
      Named.push_back(GPUs[Index]);
    if (Named.size() != 1 || is_contained(Chosen, Named.front()))
      break;
    Chosen.push_back(Named.front());
  }
  return Chosen;
}

/// HIP allows no spaces, takes the first UUID that fits, and passes over an
/// item that repeats.
static GPUList filterAsHIP(const GPUList &GPUs, StringRef Value) {
  GPUList Chosen;
  for (StringRef Item : split(Value, ',')) {
    size_t Index = 0;
    while (Index < GPUs.size() && Item != utostr(Index) &&
           !(Item.starts_with("GPU-") &&
             StringRef(spellUUID(*GPUs[Index])).starts_with(Item)))
      ++Index;
    if (Index == GPUs.size())
      break;
    if (!is_contained(Chosen, GPUs[Index]))
      Chosen.push_back(GPUs[Index]);
  }
  return Chosen;
}

/// A variable that is set and empty hides every GPU.
static void applyFilter(GPUList &Visible, const char *Variable,
                        GPUList (*Filter)(const GPUList &, StringRef)) {
  const char *Value = std::getenv(Variable);
  if (!Value)
    return;
  const GPUList Chosen = Filter(Visible, Value);
  for (HostGPU *Device : Visible)
    if (!is_contained(Chosen, Device))
      Device->HiddenBy = Variable;
  Visible = Chosen;
}

void applyEnvironment(std::vector<HostGPU> &GPUs) {
  const StringRef ECC = std::getenv("HSA_ENABLE_SRAMECC");
  GPUList Visible;
  for (HostGPU &Device : GPUs) {
    if (!Device.RuntimeNode)
      continue;
    Visible.push_back(&Device);
    Device.Override = readOverride(*Device.RuntimeNode);
    if (ECC == "0" || ECC == "1")
      Device.SRAMECC = ECC == "1" ? Setting::On : Setting::Off;
  }
  // HIP's indices count only the GPUs that ROCr has left, in ROCr's order.
  applyFilter(Visible, "ROCR_VISIBLE_DEVICES", filterAsROCr);
  applyFilter(Visible,
              std::getenv("HIP_VISIBLE_DEVICES") ? "HIP_VISIBLE_DEVICES"
                                                 : "CUDA_VISIBLE_DEVICES",
              filterAsHIP);
  for (const auto &[Index, Device] : enumerate(Visible))
    Device->HIPDevice = static_cast<unsigned>(Index);
}

} // namespace gfxspec
