// Reads features, properties, processors and their other names.

#include "Model/Reader.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace gfxspec::tblgen {

static std::optional<int64_t> readFrontendVersion(const Record *R,
                                                  const Feature &F) {
  if (R->getValue("FrontendSinceLLVM")) {
    const int64_t Version = R->getValueAsInt("FrontendSinceLLVM");
    return Version < 0 ? std::nullopt : std::optional(Version);
  }
  // Files in LLVM's style, and those of the first release, give no versions.
  if (F.getRole() != "instruction")
    return std::nullopt;
  return R->isSubClassOf("NewerFeature") ? BaselineLLVM + 1 : BaselineLLVM;
}

void Reader::readFeatures() {
  StringSet<> NumericFields;
  for (const LLVMField &Field : LLVMFields)
    NumericFields.insert(Field.Name);
  for (const Record *R : getDefs("Property"))
    NumericFields.insert(R->getValueAsString("FieldName"));

  const std::vector<const Record *> Defs = getDefs("SubtargetFeature");
  for (const Record *R : Defs) {
    Feature &F = Features.add(R, DB.Features);
    F.Def = R;
    F.Loc = R->getLoc();
    F.Name = R->getValueAsString("Name");
    F.FieldName = R->getValueAsString("FieldName");
    if (int64_t Number = 0; to_integer(R->getValueAsString("Value"), Number)) {
      F.Number = Number;
      NumericFields.insert(F.FieldName);
    }
    F.WaveSize = getOptionalInt(R, "WaveSize");
    F.IsAny = R->isSubClassOf("AMDGPUGenericAnyFeature");
    F.IsBug = R->isSubClassOf("HardwareBug");
    F.IsCapability = R->isSubClassOf("Capability");
    F.IsArchitecture = R->isSubClassOf("Architecture");
    F.IsMaxWorkgroupSize = R->isSubClassOf("MaxWorkgroupSizeFeature");
  }
  for (const Record *R : Defs) {
    Feature &F = Features.get(R);
    F.Implies = Features.getList(R, "Implies");
    F.IsNumeric = !F.FieldName.empty() && NumericFields.contains(F.FieldName);
    F.FrontendSinceLLVM = readFrontendVersion(R, F);
  }

  if (const Record *List = Records.getDef("AMDGPUFrontendVisibleFeatures")) {
    DB.VisibleFeatures = Features.getList(List, "Features");
    for (const Record *R : List->getValueAsListOfDefs("Features"))
      Features.get(R).IsVisible = true;
  }
  if (const Record *List = Records.getDef("R600FrontendVisibleFeatures"))
    DB.VisibleR600Features = Features.getList(List, "Features");
}

void Reader::readProperties() {
  RecordMap<Property> Properties;
  const std::vector<const Record *> Defs = getDefs("Property");
  for (const Record *R : Defs)
    Properties.add(R, DB.Properties);

  for (const Record *R : Defs) {
    Property &P = Properties.get(R);
    P.Def = R;
    P.Loc = R->getLoc();
    P.Name = R->getName();
    P.FieldName = R->getValueAsString("FieldName");
    P.Key = R->getValueAsString("Key");
    P.Unit = R->getValueAsString("Unit");
    P.Description = R->getValueAsString("Description");
    P.Min = R->getValueAsInt("Min");
    P.Max = R->getValueAsInt("Max");
    P.ForGenerics =
        StringSwitch<GenericRule>(R->getValueAsDef("ForGenerics")->getName())
            .Case("TakesSmallest", GenericRule::TakesSmallest)
            .Case("TakesLargest", GenericRule::TakesLargest)
            .Default(GenericRule::MustAgree);
    P.Required = R->getValueAsBit("Required");
    P.IsWaveSize = R->getValueAsBit("IsWaveSize");
    P.RequiredWith = Features.getList(R, "RequiredWith");
    P.AtMost = Properties.getList(R, "AtMost");
    P.Divides = Properties.getList(R, "Divides");
    P.Needs = Properties.getList(R, "Needs");
    P.LLVMFallback = getOptionalInt(R, "LLVMFallback");
  }
}

void Reader::readProcessors() {
  auto GetKind = [](const Record *R) {
    if (!R->isSubClassOf("ProcessorModel"))
      return ProcessorKind::R600;
    if (isSet(R, "IsPseudoTarget") && R->getValueAsBit("IsPseudoTarget"))
      return ProcessorKind::Pseudo;
    const bool Covers = isSet(R, "CoveredGPUs") &&
                        !R->getValueAsListInit("CoveredGPUs")->empty();
    if (Covers || R->getValueAsString("Name").ends_with("-generic"))
      return ProcessorKind::Generic;
    return ProcessorKind::GPU;
  };

  std::vector<const Record *> Defs = getDefs("AMDGPUGPUInfo");
  std::ranges::stable_partition(Defs, [&](const Record *R) {
    return GetKind(R) != ProcessorKind::Generic;
  });
  for (const Record *R : Defs)
    Processors.add(R, DB.Processors);

  for (const Record *R : Defs) {
    Processor &P = Processors.get(R);
    P.Def = R;
    P.Loc = R->getLoc();
    P.DeclarationID = R->getID();
    P.Name = R->getValueAsString("Name");
    P.Kind = GetKind(R);
    if (isSet(R, "IsaVersion"))
      P.IsaVersion = R->getValueAsListOfInts("IsaVersion");
    if (isSet(R, "SubArchSpelling") &&
        !R->getValueAsString("SubArchSpelling").empty())
      P.SubArchSpelling = R->getValueAsString("SubArchSpelling");
    P.ELFMachine = getOptionalInt(R, "ELFMachine");
    P.GenericVersion = getOptionalInt(R, "GenericVersion");
    P.IsInBaselineLLVM =
        !R->isSubClassOf("AfterLLVM22") &&
        getOptionalInt(R, "SinceLLVM").value_or(0) <= BaselineLLVM;
    P.ListedFeatures = Features.getList(R, "Features");
    P.Features = getClosure(P.ListedFeatures);
    P.Covered = getMembers(R, "CoveredGPUs");
  }
}

void Reader::readNamesAndFamilies() {
  StringMap<Member> ByName;
  for (const Record *R : getDefs("AMDGPUGPUInfo")) {
    const Member Self = getMember(R);
    ByName.try_emplace(Self.Name, Self);
    if (isSet(R, "Aliases"))
      for (StringRef Name : R->getValueAsListOfStrings("Aliases"))
        DB.Aliases.push_back({R->getLoc(), R->getID(), Name, Self});
  }
  for (const Record *R : getDefs("ProcessorAlias")) {
    const StringRef Target = R->getValueAsString("Alias");
    DB.Aliases.push_back({R->getLoc(),
                          R->getID(),
                          R->getValueAsString("Name"),
                          {Target, {}, ByName.lookup(Target).GPU}});
  }

  for (const Record *R : getDefs("AMDGPUFamily"))
    DB.Families.push_back({R, R->getLoc(), R->getValueAsString("MajorSubArch"),
                           getMembers(R, "Members")});

  for (const Record *R : getDefs("WithdrawnGPU"))
    DB.Withdrawn.push_back(
        {R->getLoc(), R->getID(), R->getValueAsString("Name"),
         R->getValueAsListOfInts("IsaVersion"), R->getValueAsInt("ELFMachine"),
         getMember(R->getValueAsDef("Successor"))});
}

} // namespace gfxspec::tblgen
