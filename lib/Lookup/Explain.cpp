#include "gfxspec/Lookup/Explain.h"
#include "gfxspec/Target/Constants.h"
#include "llvm/ADT/STLExtras.h"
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

/// ", provided that ...", or "" if \p Needs has no setting.
static std::string describeNeeds(const TargetID &Needs) {
  std::vector<std::string> Settings;
  for (const Switch &S : Switches)
    if (Needs.*S.Field != Setting::Any)
      Settings.push_back(spell(S, Needs));
  if (Settings.empty())
    return "";
  return ", provided that the device is set to " + join(Settings, " and ");
}

static std::string describeConflict(const Switch &S, const TargetID &Code,
                                    const TargetID &Device) {
  return formatv("the code needs {0}, and the device is {1}", spell(S, Code),
                 spell(S, Device));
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
    return describeConflict(*Match.Conflict, Code, Device);

  std::string Reason =
      isGenericTarget(Code.GPU)
          ? formatv("{0} covers {1} (in code object version {2} or later)",
                    getName(Code.GPU), toString(getGPUs(Device.GPU)),
                    MinGenericCodeObjectVersion)
                .str()
          : formatv("the code and the device are both {0}", getName(Code.GPU))
                .str();
  return Reason + describeNeeds(Match.Needs);
}

std::string suggestOverride(const TargetID &Code, const TargetID &Device) {
  const std::optional<IsaVersion> Version = getIsaVersion(Code.GPU);
  const OverrideCheck Check = checkOverride(Code, Device);
  if (!Version || !Check.mayWork())
    return "";
  return formatv(
      "{0} has all that code for {1} may use, and no bug that it "
      "ignores, so HSA_OVERRIDE_GFX_VERSION={2} may work{3}; this is "
      "unsupported by AMD",
      getName(Device.GPU), getName(Code.GPU), toString(*Version),
      describeNeeds(Check.Needs));
}

/// A lone feature with its meaning, or else the first few names.
static std::string describeFeatures(const FeatureBitset &Features) {
  constexpr size_t MaxNamed = 6;
  if (Features.count() == 1) {
    const FeatureInfo &Only = getInfo(*Features.begin());
    return formatv("{0} (\"{1}\")", Only.Name, Only.Description);
  }
  std::vector<std::string> Names;
  for (Feature F : Features)
    Names.emplace_back(getName(F));
  if (Names.size() > MaxNamed) {
    Names.resize(MaxNamed - 1);
    Names.push_back(formatv("{0} more", Features.count() - Names.size()));
  }
  return join(drop_end(Names), ", ") + " and " + Names.back();
}

static std::vector<std::string> listObstacles(const OverrideCheck &Check,
                                              const TargetID &Code,
                                              const TargetID &Device) {
  std::vector<std::string> Obstacles;
  if (!Check.Missing.empty())
    Obstacles.push_back(formatv(
        "code for {0} may rely on {1}, which {2} lacks", getName(Code.GPU),
        describeFeatures(Check.Missing), getName(Device.GPU)));
  if (!Check.Unrespected.empty())
    Obstacles.push_back(
        formatv("{0} has {1}, which code for {2} ignores", getName(Device.GPU),
                describeFeatures(Check.Unrespected), getName(Code.GPU)));
  // The others mostly follow from the first, or from a missing feature.
  if (!Check.Figures.empty()) {
    const Property Prop = *Check.Figures.begin();
    const std::optional<unsigned> Actual = getProperty(Device.GPU, Prop);
    Obstacles.push_back(
        formatv("the code counts on {0} {1} (\"{2}\"), and {3} has {4}",
                getProperty(Code.GPU, Prop), getInfo(Prop).Unit,
                getInfo(Prop).Description, getName(Device.GPU),
                Actual ? utostr(*Actual) : "no such figure"));
  }
  if (Check.Conflict)
    Obstacles.push_back(describeConflict(*Check.Conflict,
                                         detail::addFixedSettings(Code),
                                         detail::addFixedSettings(Device)));
  return Obstacles;
}

std::string explainNoOverride(const TargetID &Code, const TargetID &Device) {
  const OverrideCheck Check = checkOverride(Code, Device);
  if (!Check.IsExpressible || Check.mayWork())
    return "";
  if (!Check.isRuledOut())
    return formatv("Whether an override is safe is not established: no source "
                   "gives all the features of {0}",
                   getName(getUnknownFeatures(Device.GPU).empty()
                               ? Code.GPU
                               : Device.GPU));

  auto GetMajor = [](const TargetID &ID) {
    return +getIsaVersion(ID.GPU).value_or(IsaVersion()).Major;
  };
  if (GetMajor(Code) != GetMajor(Device))
    return formatv("An override cannot help: gfx{0} and gfx{1} are different "
                   "instruction sets",
                   GetMajor(Code), GetMajor(Device));
  const std::vector<std::string> Obstacles = listObstacles(Check, Code, Device);
  return "An override is not safe: " +
         (Obstacles.empty() ? "the two are of different minor versions"
                            : join(Obstacles, "; "));
}

} // namespace gfxspec
