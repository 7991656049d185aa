#include "View.h"

using namespace llvm;

namespace gfxspec::tool {

static std::vector<Subcommand> &getRegistered() {
  static std::vector<Subcommand> Registered;
  return Registered;
}

const std::vector<Subcommand> &getSubcommands() { return getRegistered(); }

void RegisterView::add(Subcommand Added) {
  auto GetRank = [](const Subcommand &S) { return std::pair(S.About, S.Name); };
  std::vector<Subcommand> &All = getRegistered();
  const auto Place = std::ranges::upper_bound(All, GetRank(Added), {}, GetRank);
  All.insert(Place, std::move(Added));
}

} // namespace gfxspec::tool
