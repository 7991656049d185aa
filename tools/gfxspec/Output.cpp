#include "Output.h"
#include "gfxspec/CodeObject/KernelNames.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;

namespace gfxspec::tool {

void printError(StringRef Message) {
  outs().flush();
  WithColor::error(errs(), "gfxspec") << makePrintable(Message) << '\n';
}

void printNote(StringRef Message) {
  outs().flush();
  WithColor::note(errs(), "gfxspec") << makePrintable(Message) << '\n';
}

/// Continues a line that has reached column \p Indent.
static void printWrapped(raw_ostream &OS, StringRef Text, size_t Indent) {
  constexpr size_t MinWidth = 32;
  const size_t Width =
      std::max(MinWidth, LineWidth - std::min(Indent, LineWidth));
  while (Text.size() > Width) {
    size_t Break = Text.rfind(' ', Width + 1);
    if (Break == StringRef::npos)
      Break = Text.find(' ');
    if (Break == StringRef::npos)
      break;
    (OS << Text.take_front(Break) << '\n').indent(Indent);
    Text = Text.drop_front(Break + 1);
  }
  OS << Text << '\n';
}

void printParagraph(raw_ostream &OS, StringRef Text, unsigned Indent) {
  printWrapped(OS.indent(Indent), makePrintable(Text), Indent);
}

void printSentence(raw_ostream &OS, const Twine &Clause) {
  printParagraph(OS, (Clause + ".").str());
}

void Table::addCells(std::vector<std::string> Cells) {
  for (std::string &Cell : Cells)
    Cell = makePrintable(Cell);
  while (!Cells.empty() && Cells.back().empty())
    Cells.pop_back();
  Rows.push_back(std::move(Cells));
}

void Table::print(raw_ostream &OS) const {
  std::vector<size_t> Widths(Alignment.size());
  for (const std::vector<std::string> &Row : Rows)
    for (size_t I = 0; I < Row.size(); ++I)
      Widths[I] = std::max(Widths[I], Row[I].size());

  for (const std::vector<std::string> &Row : Rows) {
    std::string Line;
    for (size_t I = 0; I < Row.size() && Alignment[I] != 'w'; ++I) {
      const std::string Gap(Widths[I] - Row[I].size(), ' ');
      Line += "  " + (Alignment[I] == 'r' ? Gap + Row[I] : Row[I] + Gap);
    }
    if (Row.size() == Alignment.size() && Alignment.back() == 'w')
      printWrapped(OS << Line << "  ", Row.back(), Line.size() + 2);
    else
      OS << StringRef(Line).rtrim(' ') << '\n';
  }
}

std::string orDash(std::optional<unsigned> Value) {
  return Value ? utostr(*Value) : "-";
}

std::string abbreviateKernelName(StringRef Name) {
  // Instances of one template differ at the end.
  constexpr size_t HeadBytes = 44;
  constexpr size_t TailBytes = 17;
  std::string Short = shortenKernelName(Name);
  if (Short.size() <= HeadBytes + TailBytes + 3)
    return Short;
  return Short.substr(0, HeadBytes) + "..." +
         Short.substr(Short.size() - TailBytes);
}

} // namespace gfxspec::tool
