// The classes in which mnemonics and builtins are written, and their tables.

#ifndef GFXSPEC_INSTRUCTIONSET_SCHEMA_TD
#define GFXSPEC_INSTRUCTIONSET_SCHEMA_TD

// The targets that llvm-mc and clang were asked about. Of any other target,
// the records below say nothing.
class InstructionSurvey<string version, list<string> targets> {
  string LLVMVersion = version;
  list<string> Targets = targets;
}

// Targets outside the survey whose features are complete. One that has just the
// features of a surveyed GPU has its instructions. Any other has a group if it
// has the group's feature, and a generic lacks what one of its GPUs lacks. The
// lack of a feature proves nothing, since LLVM splits features for new GPUs.
class NewerTargets<list<string> targets> { list<string> Targets = targets; }

// Names that the same targets have. A set of targets is a string of words, in
// which "gfx600..gfx810" is a run of the survey's list, and "all" repeats the
// group's own targets.
class InstructionGroup<string targets, list<string> names, string wave32,
                       string wave64, string feature> {
  string Targets = targets;
  list<string> Names = names;
  // The targets with two wave sizes that have the names in only this one.
  string Wave32Targets = wave32;
  string Wave64Targets = wave64;
  // The feature that decides who has the names, if one does.
  string FeatureName = feature;

  bit IsBuiltin = false;
  list<list<string>> TargetsBySuffix = [];
  string FrontendOnlyTargets = "";
}

// `e32` has the targets that also take each name with _e32 after it, and so on.
class Mnemonics<string targets, list<string> names, string e32 = "",
                string e64 = "", string sdwa = "", string dpp = "",
                string e64_dpp = "", string wave32 = "", string wave64 = "",
                string feature = "">
    : InstructionGroup<targets, names, wave32, wave64, feature> {
  let TargetsBySuffix = [["e32", e32], ["e64", e64], ["sdwa", sdwa],
                         ["dpp", dpp], ["e64_dpp", e64_dpp]];
}

// A target has a builtin if a call compiles to code that assembles. For those
// in `frontend_only`, __has_builtin holds and yet the backend fails.
class Builtins<string targets, list<string> names, string wave32 = "",
               string wave64 = "", string frontend_only = "",
               string feature = "">
    : InstructionGroup<targets, names, wave32, wave64, feature> {
  let IsBuiltin = true;
  let FrontendOnlyTargets = frontend_only;
}

// On these targets, the assembler reads the first of each pair as the second.
class MnemonicAliases<string targets, list<list<string>> pairs> {
  string Targets = targets;
  list<list<string>> Pairs = pairs;
}

// A target puts a type to a use if it has any of these mnemonics.
class TypeInstructions<ElementType type, string use, list<string> mnemonics> {
  ElementType Type = type;
  string Use = use;
  list<string> Mnemonics = mnemonics;
  // For mnemonics whose format depends on a feature.
  list<SubtargetFeature> With = [];
  list<SubtargetFeature> Without = [];
}

//===----------------------------------------------------------------------===//
// Tables
//===----------------------------------------------------------------------===//

defvar ProcessorSet = SetOf<"Processors">;

def EncodingRow : RowType<"InstructionEncoding", [
  Column<"suffix", "Suffix", String, "Suffix">,
  Column<"processors", "Processors", ProcessorSet, "Targets that take it">,
]>;

def InstructionGroupRow : RowType<"InstructionGroup", [
  Column<"names", "Names", JoinedBy<" ">, "Mnemonics or builtins">,
  Column<"is_builtin", "IsBuiltin", Bool, "Builtins">,
  Column<"processors", "Processors", ProcessorSet, "Targets that have them">,
  Column<"not_established", "NotEstablished", ProcessorSet,
         "Targets that may or may not">,
  Column<"encodings", "Encodings", MapOf<EncodingRow>, "Encodings">,
  Column<"wave32_only", "Wave32Only", ProcessorSet,
         "Targets that lack them in their wave64 mode">,
  Column<"wave64_only", "Wave64Only", ProcessorSet,
         "Targets that lack them in their wave32 mode">,
  Column<"frontend_only", "FrontendOnly", ProcessorSet,
         "Targets for which clang accepts them and then fails">,
  Column<"feature", "DecidingFeature", Maybe<RowOf<"Features">>,
         "The feature that decides who has them">,
]>;

let IsTuple = true in
def MnemonicAliasRow : RowType<"MnemonicAlias", [
  Column<"alias", "Alias", String, "Alias">,
  Column<"mnemonic", "Mnemonic", String, "What it stands for">,
]>;

def AliasGroupRow : RowType<"AliasGroup", [
  Column<"processors", "Processors", ProcessorSet, "Targets">,
  Column<"aliases", "Pairs", MapOf<MnemonicAliasRow>, "Aliases">,
]>;

def TypeInstructionsRow : RowType<"TypeInstructions", [
  Column<"type", "Type", RowOf<"ElementTypes">, "Type">,
  Column<"use", "Use",
         OneOf<"TypeUse", ["Conversion", "Arithmetic", "Dot", "Matrix"]>, "Use">,
  Column<"mnemonics", "Mnemonics", ListOf<String>, "Any of these mnemonics">,
  Column<"with", "With", SetOf<"Features">, "With these features">,
  Column<"without", "Without", SetOf<"Features">, "Without these">,
]>;

// It holds no pointer, so that a program need not relocate it when it starts.
def InstructionNameRow : RowType<"InstructionName", [
  Column<"group", "Group", Unsigned, "Index of its group">,
  Column<"offset", "Offset", Unsigned, "Start in the group's names", "bytes">,
  Column<"size", "Size", Byte, "Size", "bytes">,
]>;

def SurveyRow : RowType<"InstructionSurvey", [
  Column<"llvm_version", "LLVMVersion", String, "Version of LLVM">,
  Column<"processors", "Surveyed", ProcessorSet,
         "Targets for which every answer is established">,
  Column<"by_features", "ByFeatures", ProcessorSet,
         "Targets for which features give some answers">,
  Column<"groups", "Groups", ListOf<InstructionGroupRow>,
         "Mnemonics and builtins that the same targets have">,
  Column<"aliases", "Aliases", ListOf<AliasGroupRow>,
         "Mnemonics that stand for others">,
  Column<"types", "Types", ListOf<TypeInstructionsRow>,
         "The vector instructions that show a type to be supported">,
  CppColumn<"Index", ListOf<InstructionNameRow>, "Every name, sorted">,
]>;

let Header = "InstructionSet" in
def : Table<"InstructionSurveys", "instruction_surveys", "InstructionSurvey",
            SurveyRow, "The mnemonics and builtins of each target, in one row">,
      NotCopied;

#endif // GFXSPEC_INSTRUCTIONSET_SCHEMA_TD
