#include "gfxspec/Lookup/Advice.h"
#include "gfxspec/Lookup/Explain.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace gfxspec {

/// Code that needs no setting comes first, and then the GPU's own.
static std::optional<TargetID> chooseCode(std::span<const TargetID> Code,
                                          const TargetID &Device) {
  auto Rank = [&](const TargetID &ID) {
    const Compatibility Match = checkCompatibility(ID, Device);
    return std::tuple(!Match.runs(), Match.Needs != TargetID{Device.GPU},
                      isGenericTarget(ID.GPU));
  };
  const auto Best = std::ranges::min_element(Code, {}, Rank);
  if (Best == Code.end() || !checkCompatibility(*Best, Device).runs())
    return std::nullopt;
  return *Best;
}

/// Whether there is code for each GPU that \p Device stands for, whichever way
/// its open settings turn out.
static bool alwaysRuns(std::span<const TargetID> Code, const TargetID &Device) {
  for (const Switch &S : Switches) {
    if (Device.*S.Field != Setting::Any)
      continue;
    TargetID On = Device;
    TargetID Off = Device;
    On.*S.Field = Setting::On;
    Off.*S.Field = Setting::Off;
    return alwaysRuns(Code, On) && alwaysRuns(Code, Off);
  }
  return all_of(getGPUs(Device.GPU), [&](GPUKind GPU) {
    return chooseCode(Code, {GPU, Device.SRAMECC, Device.XNACK}).has_value();
  });
}

/// Of the sound overrides, the one whose code can use the most of the device.
static std::optional<TargetID> chooseOverride(std::span<const TargetID> Code,
                                              const TargetID &Device) {
  auto Rank = [](GPUKind GPU) { return getFeatureBitset(GPU).count(); };
  std::optional<TargetID> Best;
  for (GPUKind Other : AllProcessors)
    if (const TargetID Claimed = {Other, Device.SRAMECC, Device.XNACK};
        canImpersonate(Device.GPU, Other) && chooseCode(Code, Claimed) &&
        (!Best || Rank(Other) > Rank(Best->GPU)))
      Best = Claimed;
  return Best;
}

/// People try the target whose version is nearest to their GPU's.
static std::string explainNearestOverride(std::span<const TargetID> Code,
                                          const TargetID &Device) {
  const IsaVersion Own = getIsaVersion(Device.GPU).value_or(IsaVersion());
  const auto Nearest =
      std::ranges::min_element(Code, {}, [&](const TargetID &ID) {
        const IsaVersion V = getIsaVersion(ID.GPU).value_or(IsaVersion());
        return std::tuple(
            isGenericTarget(ID.GPU), std::abs(V.Major - Own.Major),
            std::abs(V.Minor - Own.Minor), std::abs(V.Stepping - Own.Stepping));
      });
  return Nearest == Code.end() ? "" : explainNoOverride(*Nearest, Device);
}

static std::string explainNoCode(std::span<const TargetID> Code,
                                 const TargetID &Device) {
  if (Code.empty())
    return "the list has no target that a GPU runs today";
  if (Code.size() == 1)
    return explainCompatibility(Code.front(), Device);
  GPUSet Unserved = getGPUs(Device.GPU);
  std::vector<std::string> Names;
  for (const TargetID &ID : Code) {
    const Compatibility Match = checkCompatibility(ID, Device);
    if (Match.Unserved.empty())
      return formatv("there is code for {0}, but {1}", toString(ID),
                     explainCompatibility(ID, Device));
    Unserved = Unserved & Match.Unserved;
    Names.push_back(toString(ID));
  }
  return formatv(
      "there is code for {0}, and none of it runs on {1}", join(Names, ", "),
      Unserved.empty() ? "all of " + toString(Device) : toString(Unserved));
}

Advice adviseDevice(std::span<const TargetID> Code, const TargetID &Device) {
  const TargetID Open = {Device.GPU};
  const std::optional<TargetID> Chosen = chooseCode(Code, Device);
  const TargetID Needs =
      Chosen ? checkCompatibility(*Chosen, Device).Needs : Open;
  if ((!Chosen || Needs != Open) && !isPseudoTarget(Device.GPU) &&
      alwaysRuns(Code, Device))
    return {chooseCode(Code, {*getGPUs(Device.GPU).begin(), Device.SRAMECC,
                              Device.XNACK}),
            Open,
            formatv(Chosen ? "there is code for {0} under each setting that it "
                             "may have"
                           : "there is code for each GPU of {0}",
                    getName(Device.GPU)),
            std::nullopt};
  if (Chosen)
    return {Chosen, Needs, explainCompatibility(*Chosen, Device), std::nullopt};
  const std::optional<TargetID> Override = chooseOverride(Code, Device);
  return {std::nullopt, Open, explainNoCode(Code, Device), Override,
          Override ? "" : explainNearestOverride(Code, Device)};
}

} // namespace gfxspec
