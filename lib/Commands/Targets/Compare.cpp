#include "Targets/Compare.h"
#include "Registry/Command.h"

using namespace llvm;

namespace gfxspec::commands {

namespace {
struct CompareQuestion {
  std::vector<Target> Targets;

  void declare(OptionList &Options) {
    Options.addTargets("targets", Targets, "Two or more GPUs, by any name")
        .positional("TARGET");
  }

  ErrorOr<Comparison> run(Context &) const {
    if (Targets.size() < 2)
      return Error{"a comparison needs at least two targets"};
    Comparison C = {Targets, {}, {}};
    FeatureBitset Common = FeatureBitset::all();
    for (const Target &T : Targets) {
      Common = Common & getFeatureBitset(T.ID.GPU);
      std::vector<Fact> Facts = getProductFacts(T.Model);
      append_range(Facts, getIdentityFacts(T.ID.GPU));
      append_range(Facts, getPropertyFacts(T.ID.GPU));
      for (size_t I = 0; I < Facts.size(); ++I) {
        if (I == C.Rows.size())
          C.Rows.push_back({Facts[I], {}, false});
        C.Rows[I].Differs |= Facts[I].Value != C.Rows[I].First.Value;
        C.Rows[I].Values.push_back(Facts[I].Value);
      }
    }
    for (const Target &T : Targets)
      C.ExtraFeatures.push_back(getFeatureBitset(T.ID.GPU) - Common -
                                getFeaturesWithRole(FeatureRole::Numeric));
    return C;
  }
};
} // namespace

static KeyedList<std::vector<json::Value>> getDifferences(const Comparison &C) {
  KeyedList<std::vector<json::Value>> Differences;
  for (const Comparison::Row &Row : C.Rows)
    if (Row.Differs)
      Differences.emplace_back(
          Row.First.Key == "name" ? "product" : Row.First.Key, Row.Values);
  return Differences;
}

void declareFields(FieldList<Comparison> &Fields) {
  Fields.name("Comparison", "How two or more GPUs differ");
  Fields
      .add("differences",
           "For each fact that differs, its value on each target",
           getDifferences)
      .headline();
  Fields.add("targets", "All that is known of each", &Comparison::Targets);
  Fields.add("extra_features", "For each target, what some other lacks",
             [](auto &C) { return mapRange(C.ExtraFeatures, sortByName); });
}

static const RegisterCommand<CompareQuestion>
    RegisterCompare({"compare", "Show how GPUs differ"});

} // namespace gfxspec::commands
