// What the printers of tables/ share. A printer is one file that registers the
// path that it prints. It names only the columns that its look-ups read.

#ifndef GFXSPEC_TABLEGEN_EMIT_COPIES_COPIES_H
#define GFXSPEC_TABLEGEN_EMIT_COPIES_COPIES_H

#include "Emit/Printer.h"
#include "Lower/Copy.h"
#include "llvm/ADT/StringSet.h"

namespace gfxspec::tblgen {

struct CopySource {
  const CopiedTables &DB;
  std::string Hash; ///< Of the whole database.
};

/// Adds a file to those that -gen-tables writes.
struct RegisterCopy {
  RegisterCopy(StringRef Path,
               void (*Print)(const CopySource &, raw_ostream &));
};

inline constexpr llvm::StringLiteral VersionDescription =
    "The version of gfxspec that these tables come from.";
inline constexpr llvm::StringLiteral HashDescription =
    "Changes whenever gfxspec's database does.";

/// The type of a List's element, or of a Row's cell, at \p Index.
inline const Type &getPartType(const Type &Ty, size_t Index) {
  return Ty.Row ? *Ty.Row->Columns[Index].Ty : *Ty.Element;
}

/// The words of "mai-insts" or "LDSBankWidth", as mai_insts or lds_bank_width.
std::string toSnakeCase(StringRef Name);
std::string toUpperSnakeCase(StringRef Name);
/// As in MaiInsts. Words among \p Initialisms are spelled as they are there.
std::string toCamelCase(StringRef Name, ArrayRef<StringRef> Initialisms = {});
/// As the library's FEAT_ enumerators end: "16_BIT_INSTS", or "CAYMANISA".
std::string toFeatureSuffix(StringRef Name);
/// \p Key, with an underscore after it if it is among the words of \p Reserved.
std::string avoidKeywords(StringRef Key, StringRef Reserved);

/// A string literal of Python, Rust or Go.
std::string quoteUTF8(StringRef Text);
std::string spellInteger(const Type &Ty, const Cell &Value);
/// The enumerator, as td/ spells it, that a cell of a Choice holds.
StringRef getEnumerator(const Type &Ty, const Cell &Value);
/// The width of the smallest unsigned type that holds an Integer.
unsigned getUnsignedBits(const Type &Ty);

/// The words of \p Text in lines of 80 columns, each after \p Prefix. Each line
/// ends with a newline.
std::string wrapText(StringRef Prefix, const llvm::Twine &Text);
/// The same for \p Items, which are never split and each end with \p Suffix.
std::string wrapItems(StringRef Prefix, ArrayRef<std::string> Items,
                      StringRef Suffix = ",");

/// What a file says of itself: its version, its hash and how to update it.
std::string describeOrigin(const CopySource &Source);
/// A sentence for a doc comment.
std::string describeMeaning(const Column &C);
/// The same, and what the column holds. \p Null is the language's missing
/// value.
std::string describeField(const Column &C, StringRef Null);
/// What follows the name of \p Row in a doc comment: "is a row of ...".
std::string describeRowType(const Tables &DB, const RowType &Row,
                            llvm::function_ref<std::string(StringRef)> Spell);

/// Whether each row takes one line, and not a line for each of its cells.
bool hasRowPerLine(const Table &T);

/// Names the lists that are printed apart from their rows. GPUs have much in
/// common, so equal lists are printed once, under the name of their first user.
class SharedValues {
public:
  /// Whether a list is too long to stand in its row.
  static bool isLong(ArrayRef<std::string> Items);
  /// What to call the list in one cell, as in all_features_of_gfx942.
  static std::string suggestName(const Column &C, const Cell &Row);

  /// The name of the value with this type and these items. If it is new, it
  /// gets a name like \p Suggested, and \p Define is called with that name.
  std::string share(StringRef TypeName, ArrayRef<std::string> Items,
                    StringRef Suggested,
                    llvm::function_ref<void(StringRef)> Define);

private:
  llvm::StringMap<std::string> NameByValue;
  llvm::StringSet<> Names;
};

/// The C header's macros for the GPU being compiled for.
void printDeviceMacros(const Tables &DB, raw_ostream &OS);
/// \p Text as C's doc comment, with each line after \p Indent.
std::string wrapCComment(const llvm::Twine &Text, StringRef Indent = "");

} // namespace gfxspec::tblgen

#endif
