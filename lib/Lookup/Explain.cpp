#include "gfxspec/Lookup/Explain.h"
#include "gfxspec/Target/Constants.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace gfxspec {

std::string toString(const TargetID &ID) {
  return std::string(TargetIDString(ID).view());
}

std::string toString(IsaVersion Version) {
  return formatv("{0}.{1}.{2}", +Version.Major, +Version.Minor,
                 +Version.Stepping);
}

std::string toString(const GPUSet &GPUs) {
  std::vector<StringRef> Names;
  for (GPUKind GPU : GPUs)
    Names.emplace_back(getName(GPU));
  return join(Names, ", ");
}

static std::string spell(const Switch &S, const TargetID &ID) {
  return std::string(S.Name) + (ID.*S.Field == Setting::On ? "+" : "-");
}

static std::string explainWrongProcessor(GPUKind Code, GPUKind Device,
                                         const GPUSet &Unserved) {
  for (GPUKind GPU : {Code, Device})
    if (isPseudoTarget(GPU))
      return formatv("'{0}' is a pseudo target, and stands for no hardware",
                     getName(GPU));
  std::string Reason =
      isGenericTarget(Code)
          ? formatv("{0} covers {1}, and not {2}", getName(Code),
                    toString(getCoveredGPUs(Code)), toString(Unserved))
                .str()
          : formatv("code for {0} runs only on {0}, and not on {1}",
                    getName(Code), toString(Unserved))
                .str();
  if (isGenericTarget(Device))
    Reason += formatv(", which {0} stands for", getName(Device));
  else if (const std::optional<GPUKind> Generic = getCoveringGeneric(Code);
           Generic && Generic == getCoveringGeneric(Device))
    Reason += formatv("; {0} runs on both", getName(*Generic));
  return Reason;
}

std::string explainCompatibility(const TargetID &Code, const TargetID &Device) {
  const Compatibility Match = checkCompatibility(Code, Device);
  if (!Match.Unserved.empty())
    return explainWrongProcessor(Code.GPU, Device.GPU, Match.Unserved);
  if (Match.Conflict)
    return formatv("the code needs {0}, and the device is {1}",
                   spell(*Match.Conflict, Code),
                   spell(*Match.Conflict, Device));

  std::string Reason =
      isGenericTarget(Code.GPU)
          ? formatv("{0} covers {1} (in code object version {2} or later)",
                    getName(Code.GPU), toString(getGPUs(Device.GPU)),
                    MinGenericCodeObjectVersion)
                .str()
          : formatv("the code and the device are both {0}", getName(Code.GPU))
                .str();
  std::vector<std::string> Needs;
  for (const Switch &S : Switches)
    if (Match.Needs.*S.Field != Setting::Any)
      Needs.push_back(spell(S, Match.Needs));
  if (!Needs.empty())
    Reason += ", provided that the device is set to " + join(Needs, " and ");
  return Reason;
}

std::string suggestOverride(const TargetID &Code, const TargetID &Device) {
  const std::optional<IsaVersion> Version = getIsaVersion(Code.GPU);
  if (!Version || !canImpersonate(Device.GPU, Code.GPU) ||
      checkCompatibility(Code, Device).Conflict)
    return "";
  return formatv(
      "{0} has the features and registers of {1}, so "
      "HSA_OVERRIDE_GFX_VERSION={2} may work; this is unsupported by AMD",
      getName(Device.GPU), getName(Code.GPU), toString(*Version));
}

} // namespace gfxspec
