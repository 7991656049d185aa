// Each processor's LDS lane groups, for the whole wave.

#include "Compute/Compute.h"

using namespace llvm;

namespace gfxspec::tblgen {

static Datum computeLaneGroups(const LDSAccess &Access) {
  const std::vector<std::vector<int64_t>> Groups = Access.getGroups();
  std::vector<int64_t> GroupOfLane(Access.WaveSize);
  for (const auto &[Index, Group] : enumerate(Groups))
    for (int64_t Lane : Group)
      GroupOfLane[Lane] = static_cast<int64_t>(Index);

  Datum Row(Access.Def);
  Row.set("WaveSize", Access.WaveSize);
  Row.set("Strength", Access.Evidence);
  Row.set("Groups", Datum::list(Groups, [](const std::vector<int64_t> &Lanes) {
            return Datum::list(Lanes);
          }));
  Row.set("NumGroups", std::ssize(Groups));
  Row.set("GroupOfLane", Datum::list(GroupOfLane));
  return Row;
}

static Datum computeLaneGroupTable(const Database &DB, const Record *GPU) {
  return Datum::list(DB.getLDSAccesses(*DB.findProcessor(GPU)),
                     computeLaneGroups);
}

static const RegisterField LaneGroupsField("AMDGPUGPUInfo", "LaneGroupTable",
                                           computeLaneGroupTable);

} // namespace gfxspec::tblgen
