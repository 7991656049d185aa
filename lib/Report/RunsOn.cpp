// Whether a binary holds code for a device, and if not, why.

#include "Report/Inspect.h"
#include "gfxspec/Lookup/Explain.h"

#include <set>

using namespace llvm;

namespace gfxspec {

static std::string explainNoCode(const Inventory &All, const TargetID &Device) {
  if (All.CodeObjects.empty())
    return "there is no AMD GPU code at all";
  for (const CodeObject &Object : All.CodeObjects) {
    if (!Object.ID)
      continue;
    const Compatibility Match = checkCompatibility(*Object.ID, Device);
    if (!Match.Unserved.empty())
      continue;
    const std::string Lead =
        "there is code for " + Object.TargetName + ", but ";
    if (Match.Conflict)
      return Lead + explainCompatibility(*Object.ID, Device);
    if (!Object.Version)
      return Lead + getCaveat(Object);
    return Lead + "generic code needs code object version " +
           utostr(MinGenericCodeObjectVersion);
  }
  return formatv("there is code for {0}, and none of it runs on {1}",
                 listTargets(All), getName(Device.GPU));
}

/// The device as it may turn out to be, with each setting that is open made on
/// and off.
static std::vector<TargetID> settleSettings(const TargetID &Device) {
  std::vector<TargetID> Settled = {Device};
  for (const Switch &S : Switches) {
    if (Device.*S.Field != Setting::Any || !hasFeature(Device.GPU, S.EnabledBy))
      continue;
    for (size_t I = 0, Count = Settled.size(); I < Count; ++I) {
      Settled.push_back(Settled[I]);
      Settled[I].*S.Field = Setting::Off;
      Settled.back().*S.Field = Setting::On;
    }
  }
  return Settled;
}

RunsOnAnswer answerRunsOn(const Inventory &All, const TargetID &Device) {
  RunsOnAnswer Answer = {Device, true, "", "", {}};
  std::set<const CodeObject *> Picks; // In file order.
  std::vector<std::string> Reasons;
  for (GPUKind GPU : getGPUs(Device.GPU)) {
    const TargetID Member = {GPU, Device.SRAMECC, Device.XNACK};
    const Selection Chosen = selectCode(All, Member);
    if (Chosen.Picks.empty()) {
      Answer.Runs = false;
      Answer.Reason = explainNoCode(All, Member);
      for (const CodeObject &Object : All.CodeObjects)
        if (Answer.Override.empty() && Object.ID && Object.Version)
          Answer.Override = suggestOverride(*Object.ID, Device);
      return Answer;
    }
    size_t FewestBundles = Chosen.Bundles;
    for (const TargetID &Settled : settleSettings(Member)) {
      const Selection Exact = selectCode(All, Settled);
      FewestBundles = std::min(FewestBundles, Exact.Picks.size());
      Picks.insert(Exact.Picks.begin(), Exact.Picks.end());
    }
    const TargetID Code = Chosen.Picks.front()->ID.value_or(Member);
    Reasons.push_back(
        FewestBundles && checkCompatibility(Code, Member).Needs != TargetID{GPU}
            ? formatv(
                  "there is code for {0} under each setting that it may have",
                  getName(GPU))
                  .str()
            : explainCompatibility(Code, Member));
    if (const size_t Served =
            FewestBundles ? FewestBundles : Chosen.Picks.size();
        Served < Chosen.Bundles)
      Reasons.back() += formatv(", but only {0} of {1} bundles have such code",
                                Served, Chosen.Bundles);
  }
  Answer.Reason = join(Reasons, "; ");
  for (const CodeObject *Object : Picks)
    Answer.Picks.push_back(
        {Object->TargetName, Object->Where, Object->Kernels.size()});
  return Answer;
}

} // namespace gfxspec
