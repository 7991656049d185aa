// Text for a terminal. All of it is escaped here, so input stays text.

#ifndef GFXSPEC_TOOLS_OUTPUT_H
#define GFXSPEC_TOOLS_OUTPUT_H

#include "Registry/Text.h"

namespace gfxspec::tool {

using namespace commands;

inline constexpr size_t LineWidth = 80;

// These go to standard error.
void printError(StringRef Message);
void printNote(StringRef Message);

/// Wraps at spaces.
void printParagraph(raw_ostream &OS, StringRef Text, unsigned Indent = 0);

/// Ends \p Clause with a full stop, and prints it.
void printSentence(raw_ostream &OS, const llvm::Twine &Clause);

/// Aligned columns, indented by two.
class Table {
public:
  /// \p Alignment has an 'l' or an 'r' for each column, or last of all a 'w'
  /// for one that wraps.
  explicit Table(std::string Alignment) : Alignment(std::move(Alignment)) {}

  void addCells(std::vector<std::string> Cells);
  template <typename... Ts> void add(const Ts &...Cells) {
    addCells({formatv("{0}", Cells).str()...});
  }
  void print(raw_ostream &OS) const;

private:
  std::string Alignment;
  std::vector<std::vector<std::string>> Rows;
};

/// "-" for an absent value.
std::string orDash(std::optional<unsigned> Value);

/// A kernel's short name, with its middle left out if it is still long.
std::string abbreviateKernelName(StringRef Name);

} // namespace gfxspec::tool

#endif
