// What the printers of the library's headers share.

#ifndef GFXSPEC_TABLEGEN_EMIT_CPP_H
#define GFXSPEC_TABLEGEN_EMIT_CPP_H

#include "Emit/Printer.h"
#include <set>

namespace gfxspec::tblgen {

/// A string literal.
std::string quote(StringRef Text);
/// A std::string_view, within namespace detail. Giving the length spares the
/// compiler from counting it.
std::string quoteView(StringRef Text);
/// \p Text on one line, where it cannot end or extend a comment.
std::string asComment(StringRef Text);

/// Prints "inline constexpr std::array<Type, N> Name", a row to a line.
void printArray(raw_ostream &OS, StringRef Type, const llvm::Twine &Name,
                ArrayRef<std::string> Rows);

/// One file of gfxspec/Generated/. Its parts follow each other in this order,
/// so that each can use all that the ones before it declare.
struct CppHeader {
  std::set<std::string> Includes;
  std::string Enums;
  std::string Structs;
  std::string Arrays; ///< In namespace detail.
  std::string Functions;

  void include(StringRef Header) {
    Includes.insert(("\"gfxspec/Generated/" + Header + ".h\"").str());
  }
};

/// The look-ups of processors that need more than a row: a perfect hash of
/// their names, and their properties as a matrix with an accessor for each.
CppHeader printProcessorIndexes(const Tables &DB);

} // namespace gfxspec::tblgen

#endif
