// Who has each group of mnemonics or builtins, and the index of their names.

#include "Compute/Compute.h"
#include "Model/InstructionSurvey.h"

using namespace llvm;

namespace gfxspec::tblgen {

template <typename FnT>
static Datum selectProcessors(const Database &DB, FnT IsChosen) {
  return Datum::list(make_filter_range(DB.Processors, IsChosen),
                     &Processor::Name);
}

static Datum listProcessors(const Database &DB, const ProcessorSet &Set) {
  return selectProcessors(DB,
                          [&](const Processor &P) { return Set.contains(&P); });
}

static Datum computeGroup(const Database &DB, const InstructionSurvey &Survey,
                          const Record *Def) {
  const ProcessorSet Listed = Survey.readTargets(Def);
  const StringRef FeatureName = Def->getValueAsString("FeatureName");
  const Feature *Deciding = Survey.findFeature(FeatureName);
  auto Select = [&](std::optional<bool> Answer) {
    return selectProcessors(DB, [&](const Processor &P) {
      return Survey.has(P, Listed, Deciding) == Answer;
    });
  };
  auto List = [&](StringRef Words) {
    return listProcessors(DB, Survey.parseTargets(Def, Words, Listed));
  };

  Datum Group(Def);
  Group.set("Processors", Select(true));
  Group.set("NotEstablished", Select(std::nullopt));
  Group.set("Wave32Only", List(Def->getValueAsString("Wave32Targets")));
  Group.set("Wave64Only", List(Def->getValueAsString("Wave64Targets")));
  Group.set("FrontendOnly", List(Def->getValueAsString("FrontendOnlyTargets")));
  Group.set("DecidingFeature", Deciding ? Datum(FeatureName) : Datum());

  std::vector<Datum> Encodings;
  for (const Datum &Pair : Datum(Def->getValueInit("TargetsBySuffix")).Elements)
    if (const std::string Words = Pair.Elements[1].Text.value_or("");
        !Words.empty()) {
      Datum &Encoding = Encodings.emplace_back();
      Encoding.set("Suffix", Pair.Elements[0]);
      Encoding.set("Processors", List(Words));
    }
  Group.set("Encodings", Datum::list(Encodings));
  return Group;
}

static Datum computeIndex(const Database &DB) {
  struct Place {
    StringRef Name;
    int64_t Group;
    int64_t Offset;
  };
  std::vector<Place> Places;
  int64_t Group = 0;
  for (const Record *Def : getDefs(DB.Records, "InstructionGroup")) {
    int64_t Offset = 0;
    for (StringRef Name : Def->getValueAsListOfStrings("Names")) {
      Places.push_back({Name, Group, Offset});
      Offset += std::ssize(Name) + 1;
    }
    ++Group;
  }
  std::ranges::sort(Places, std::less(), &Place::Name);

  return Datum::list(Places, [](const Place &P) {
    Datum Row;
    Row.set("Group", P.Group);
    Row.set("Offset", P.Offset);
    Row.set("Size", std::ssize(P.Name));
    return Row;
  });
}

static std::vector<Datum> computeSurveys(const Database &DB) {
  const InstructionSurvey Survey(DB);
  auto ForEach = [&](StringRef Class, auto Compute) {
    return Datum::list(getDefs(DB.Records, Class), Compute);
  };
  std::vector<Datum> Rows =
      ForEach("InstructionSurvey", std::identity()).Elements;
  for (Datum &Row : Rows) {
    Row.set("Surveyed", listProcessors(DB, Survey.getSurveyed()));
    Row.set("ByFeatures", listProcessors(DB, Survey.getByFeatures()));
    Row.set("Groups", ForEach("InstructionGroup", [&](const Record *Def) {
              return computeGroup(DB, Survey, Def);
            }));
    Row.set("Aliases", ForEach("MnemonicAliases", [&](const Record *Def) {
              Datum Group(Def);
              Group.set("Processors",
                        listProcessors(DB, Survey.readTargets(Def)));
              return Group;
            }));
    Row.set("Types", ForEach("TypeInstructions", std::identity()));
    Row.set("Index", computeIndex(DB));
  }
  return Rows;
}

static const RegisterRows SurveyRows("InstructionSurvey", computeSurveys);

} // namespace gfxspec::tblgen
