#include "Targets/Compare.h"
#include "Registry/Command.h"

using namespace llvm;

namespace gfxspec::commands {

static std::vector<OverrideVerdict> judgeOverrides(ArrayRef<Target> Targets) {
  std::vector<TargetID> IDs;
  for (const Target &T : Targets)
    if (!is_contained(IDs, T.ID))
      IDs.push_back(T.ID);

  std::vector<OverrideVerdict> Verdicts;
  for (const TargetID &Code : IDs)
    for (const TargetID &Device : IDs)
      if (const OverrideCheck Check = checkOverride(Code, Device);
          Check.IsSameSeries)
        Verdicts.push_back(
            {Code, Device,
             onlyIf(Check.mayWork() || Check.isRuledOut(), Check.mayWork()),
             Check.mayWork() ? suggestOverride(Code, Device)
                             : explainNoOverride(Code, Device)});
  return Verdicts;
}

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
    Comparison C = {Targets, {}, {}, judgeOverrides(Targets)};
    FeatureBitset Common = FeatureBitset::all();
    for (const Target &T : Targets) {
      Common =
          Common & (getFeatureBitset(T.ID.GPU) | getUnknownFeatures(T.ID.GPU));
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

static void declareFields(FieldList<OverrideVerdict> &Fields) {
  Fields.name("OverrideVerdict",
              "Whether HSA_OVERRIDE_GFX_VERSION could make code run on a GPU");
  Fields
      .add("code", "What the code was built for",
           [](auto &V) { return toString(V.Code); })
      .headline();
  Fields.add("device", "The GPU", [](auto &V) { return toString(V.Device); })
      .headline();
  Fields
      .add("may_work", "Null if that is not established",
           &OverrideVerdict::MayWork)
      .headline();
  Fields.add("reason", "Why, or why not", &OverrideVerdict::Reason);
}

void declareFields(FieldList<Comparison> &Fields) {
  Fields.name("Comparison", "How two or more GPUs differ");
  Fields
      .add("differences",
           "For each fact that differs, its value on each target",
           getDifferences)
      .headline();
  Fields.add("targets", "All that is known of each", [](auto &C) {
    return mapRange(C.Targets, [](const Target &T) { return TargetFacts{T}; });
  });
  Fields.add("extra_features", "For each target, what some other lacks",
             [](auto &C) { return mapRange(C.ExtraFeatures, sortByName); });
  Fields.add("overrides",
             "For each ordered pair of one major and minor version, whether "
             "code for the first could run on the second",
             &Comparison::Overrides);
}

static const RegisterCommand<CompareQuestion>
    RegisterCompare({"compare", "Show how GPUs differ"});

} // namespace gfxspec::commands
