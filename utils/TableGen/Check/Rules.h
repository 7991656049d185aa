// Every rule, as one function. docs/database.md states each for users.

#ifndef GFXSPEC_TABLEGEN_CHECK_RULES_H
#define GFXSPEC_TABLEGEN_CHECK_RULES_H

namespace gfxspec::tblgen {

class Checker;
struct Database;

/// Reports every independent error, and returns whether there was none.
bool checkDatabase(const Database &DB);

// Declarations.cpp
void checkPropertyDeclarations(Checker &C);
void checkVisibleFeatures(Checker &C);
void checkConstants(Checker &C);

// Identity.cpp
void checkNamesAreUnique(Checker &C);
void checkAliasTargets(Checker &C);
void checkIsaVersions(Checker &C);
void checkNamesMatchIsaVersions(Checker &C);
void checkEnumeratorsAreUnique(Checker &C);
void checkELFNumbers(Checker &C);

// Membership.cpp
void checkGenericMembers(Checker &C);
void checkFamilies(Checker &C);

// Values.cpp
void checkValuesAreIntegers(Checker &C);
void checkValuesDoNotConflict(Checker &C);
void checkFieldsAreDeclared(Checker &C);
void checkPseudoTargetsHaveNoHardware(Checker &C);
void checkRanges(Checker &C);
void checkRequiredProperties(Checker &C);
void checkGPUValuesAgree(Checker &C);
void checkGenericValuesAgree(Checker &C);

// Generics.cpp
void checkGenericFeaturesAreSupported(Checker &C);
void checkGenericsKeepBugs(Checker &C);
void checkGenericValuesFollowRules(Checker &C);

// Products.cpp
void checkProductNames(Checker &C);
void checkProductFigures(Checker &C);

// Instructions.cpp
void checkMatrixOps(Checker &C);
void checkBankCounts(Checker &C);
void checkLaneGroups(Checker &C);

} // namespace gfxspec::tblgen

#endif
