#include "Check/Rules.h"
#include "Check/Checker.h"
#include <map>

namespace gfxspec::tblgen {

static auto &getRules() {
  static std::multimap<Stage, void (*)(Checker &)> Rules;
  return Rules;
}

RegisterRules::RegisterRules(Stage When,
                             std::initializer_list<void (*)(Checker &)> Rules) {
  for (auto *Rule : Rules)
    getRules().emplace(When, Rule);
}

bool checkDatabase(const Database &DB) {
  Checker C(DB);
  for (const auto &[When, Rule] : getRules())
    Rule(C);
  return llvm::ErrorsPrinted == 0;
}

} // namespace gfxspec::tblgen
