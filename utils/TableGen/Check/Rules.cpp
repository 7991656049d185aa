#include "Check/Rules.h"
#include "Check/Checker.h"

namespace gfxspec::tblgen {

bool checkDatabase(const Database &DB) {
  // Causes come before their effects: a rule passes over whatever an earlier
  // one found wrong.
  Checker C(DB);
  for (auto *Rule : {checkPropertyDeclarations,
                     checkVisibleFeatures,
                     checkConstants,
                     checkNamesAreUnique,
                     checkAliasTargets,
                     checkIsaVersions,
                     checkNamesMatchIsaVersions,
                     checkEnumeratorsAreUnique,
                     checkELFNumbers,
                     checkGenericMembers,
                     checkFamilies,
                     checkValuesAreIntegers,
                     checkValuesDoNotConflict,
                     checkFieldsAreDeclared,
                     checkPseudoTargetsHaveNoHardware,
                     checkRanges,
                     checkRequiredProperties,
                     checkGPUValuesAgree,
                     checkBankCounts,
                     checkGenericFeaturesAreSupported,
                     checkGenericsKeepBugs,
                     checkGenericValuesFollowRules,
                     checkGenericValuesAgree,
                     checkProductNames,
                     checkProductFigures,
                     checkMatrixOps,
                     checkLaneGroups})
    Rule(C);
  return llvm::ErrorsPrinted == 0;
}

} // namespace gfxspec::tblgen
