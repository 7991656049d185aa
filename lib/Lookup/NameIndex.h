// Finds names however they are spaced or capitalised, and their near misses.

#ifndef GFXSPEC_LIB_LOOKUP_NAMEINDEX_H
#define GFXSPEC_LIB_LOOKUP_NAMEINDEX_H

#include "gfxspec/Support/Error.h"
#include "llvm/ADT/StringRef.h"
#include <vector>

namespace gfxspec {

/// Lower case, with typographic spaces, dashes and trade marks made plain, one
/// space in a row, and none at either end. Fails on empty or overlong text.
ErrorOr<std::string> cleanName(llvm::StringRef Text, llvm::StringRef What);

/// The same for what a tool printed, which keeps its lines and may be longer.
ErrorOr<std::string> cleanLines(llvm::StringRef Text, llvm::StringRef What);

std::string withoutSpaces(llvm::StringRef Text);

/// What is left of a name without case, spaces, dashes and brackets.
std::string makeKey(llvm::StringRef Name);

class NameIndex {
public:
  struct Entry {
    std::string Key;
    std::string_view Shown; ///< The name to suggest.
    size_t Value;
  };

  void add(llvm::StringRef Spelling, std::string_view Shown, size_t Value) {
    Entries.push_back({makeKey(Spelling), Shown, Value});
  }

  /// \p Aliases are separated by spaces.
  void addWithAliases(std::string_view Name, llvm::StringRef Aliases,
                      size_t Value);

  /// The entries that \p Spelling names, one for each value.
  std::vector<const Entry *> find(llvm::StringRef Spelling) const;

  /// As in "; did you mean a or b?", or "" if nothing is near.
  std::string suggest(llvm::StringRef Spelling) const;

  /// The first value that \p Text names. Each entry is a \p What.
  ErrorOr<size_t> lookup(llvm::StringRef Text, llvm::StringRef What) const;

private:
  std::vector<Entry> Entries;
};

/// As in "a, b or c".
std::string listAlternatives(const std::vector<std::string> &Names);

} // namespace gfxspec

#endif
