// Works out whether a name is an instruction, a builtin, a feature or a type.

#include "NameIndex.h"
#include "gfxspec/Lookup/Availability.h"
#include "gfxspec/Lookup/Names.h"
#include "gfxspec/Target/Features.h"
#include "gfxspec/Target/MatrixInstruction.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace gfxspec {

constexpr StringLiteral BuiltinPrefix = "__builtin_amdgcn_";

static Subject makeSubject(const Instruction &I) {
  Subject What;
  What.Kind =
      I.Group->IsBuiltin ? SubjectKind::Builtin : SubjectKind::Instruction;
  What.Name = I.Name;
  if (!I.Suffix.empty())
    What.Name.append("_").append(I.Suffix);
  What.AsInstruction = I;
  return What;
}

static Subject makeSubject(Feature F) {
  Subject What;
  What.Name = getName(F);
  What.AsFeature = F;
  return What;
}

/// \p Name is in lower case.
static std::optional<Subject> findInstructionSubject(StringRef Name) {
  if (const std::optional<Instruction> Found = findInstruction(Name))
    return makeSubject(*Found);
  // A few builtins have capitals, as in cooperative_atomic_load_8x16B.
  if (Name.starts_with(BuiltinPrefix))
    for (size_t Index = 0; Index < NumInstructions; ++Index)
      if (Name.equals_insensitive(getInstruction(Index).Name))
        return makeSubject(getInstruction(Index));

  for (const MatrixInstruction &I : getMatrixInstructions())
    if (!Name.empty() && (isSpelled(I, Name) || Name == StringRef(I.Builtin))) {
      Subject What;
      What.Kind =
          isSpelled(I, Name) ? SubjectKind::Instruction : SubjectKind::Builtin;
      What.Name = Name;
      return What;
    }
  return std::nullopt;
}

static std::vector<TypeUse> listUses(const ElementTypeSet &Formats) {
  std::vector<TypeUse> Uses;
  for (const TypeInstructions &Row : getInstructionSurvey().Types)
    if (Formats.test(Row.Type) && !is_contained(Uses, Row.Use))
      Uses.push_back(Row.Use);
  if (any_of(getMatrixInstructions(), [&](const MatrixInstruction &I) {
        return Formats.test(I.A) || Formats.test(I.B);
      }))
    Uses.push_back(TypeUse::Matrix);
  return Uses;
}

static NameIndex indexTypes() {
  NameIndex Index;
  for (ElementType Type : ElementTypeSet::all())
    Index.addWithAliases(getName(Type), getInfo(Type).Aliases, Type);
  return Index;
}

/// Takes "TYPE" or "TYPE:USE". Absent if TYPE is no type.
static std::optional<ErrorOr<Subject>> findTypeSubject(StringRef Text) {
  const auto [Name, UseName] = Text.split(':');
  Subject What;
  What.Kind = SubjectKind::Type;
  What.Name = Name.trim();
  const NameIndex Index = indexTypes();
  for (const NameIndex::Entry *Found : Index.find(Name)) {
    What.Formats.set(static_cast<ElementType>(Found->Value));
    if (makeKey(Found->Shown) == makeKey(Name))
      What.Name = Found->Shown;
  }
  if (What.Formats.empty())
    return std::nullopt;

  What.Uses = listUses(What.Formats);
  if (!Text.contains(':'))
    return What;
  const ErrorOr<TypeUse> Use =
      lookupEnumerator(UseName, "use of " + What.Name, What.Uses);
  if (!Use)
    return Use.error();
  What.Uses = {*Use};
  return What;
}

static std::string suggestSubjects(StringRef Name) {
  NameIndex Index = indexTypes();
  for (Feature F : FeatureBitset::all())
    Index.add(getName(F), getName(F), F);
  // The prefix would make every builtin look much like every other.
  const bool WantsBuiltin = Name.consume_front(BuiltinPrefix);
  if (WantsBuiltin)
    Index = {};
  for (size_t Number = 0; Number < NumInstructions; ++Number) {
    const Instruction I = getInstruction(Number);
    if (StringRef Short = I.Name;
        Short.consume_front(BuiltinPrefix) || !WantsBuiltin)
      Index.add(Short, I.Name, Number);
  }
  return Index.suggest(Name);
}

ErrorOr<Subject> lookupSubject(std::string_view Text) {
  const ErrorOr<std::string> Clean = cleanName(Text, "name");
  if (!Clean)
    return Clean.error();
  const StringRef Whole = *Clean;

  // Operands or arguments may follow.
  const StringRef Word =
      Whole.take_until([](char C) { return StringRef(" (;").contains(C); });
  if (std::optional<Subject> Found = findInstructionSubject(Word))
    return *std::move(Found);
  // People mean xnack-support. LLVM's "xnack" is only a compiler's default.
  for (StringRef Suffix : {"-support", ""})
    if (const std::optional<Feature> Exact =
            parseFeature((Whole.ltrim('+') + Suffix).str()))
      return makeSubject(*Exact);
  if (std::optional<ErrorOr<Subject>> Type = findTypeSubject(Whole))
    return *std::move(Type);
  // In a feature string, a dash at the start turns the feature off.
  if (const ErrorOr<Feature> Loose = lookupFeature(Whole);
      Loose && !Whole.starts_with('-'))
    return makeSubject(*Loose);
  if (std::optional<Subject> Found =
          findInstructionSubject((BuiltinPrefix + Word).str()))
    return *std::move(Found);

  return Error{formatv("unknown instruction, builtin, feature or type '{0}'{1}",
                       StringRef(Text).trim(),
                       suggestSubjects(Word.contains('_') ? Word : Whole))};
}

} // namespace gfxspec
