// Emits the manual's tables, docs/tables.md.

#include "Emit/Cpp.h"
#include "llvm/ADT/MapVector.h"
#include <map>

using namespace llvm;

namespace gfxspec::tblgen {

using Row = std::vector<std::string>;

static std::string escape(StringRef Text) {
  std::string Escaped;
  for (char C : Text) {
    if (StringRef("\\`*[]<>&|").contains(C))
      Escaped += '\\';
    Escaped += isSpace(C) ? ' ' : C;
  }
  return Escaped;
}

static void emitTable(raw_ostream &OS, const Row &Header, ArrayRef<Row> Rows) {
  auto EmitRow = [&](const Row &Cells) {
    OS << "| " << joinMapped(Cells, escape, " | ") << " |\n";
  };
  OS << '\n';
  EmitRow(Header);
  EmitRow(Row(Header.size(), "---"));
  for_each(Rows, EmitRow);
}

static std::string cell(std::optional<int64_t> Value) {
  return Value ? itostr(*Value) : "";
}

static void emitProcessors(const Database &DB, raw_ostream &OS) {
  std::vector<Row> Rows;
  for (const Processor &P : DB.Processors)
    Rows.push_back(
        {P.Name.str(), joinMapped(P.getArchitectures(), &Feature::Name),
         joinMapped(P.IsaVersion, itostr, "."),
         P.hasSubArch() ? P.getSubArchName() : "",
         P.ELFMachine ? formatv("{0:x2}", *P.ELFMachine).str() : "",
         joinMapped(P.getWaveSizes(), itostr), join(DB.getAliases(P), ", "),
         joinMapped(P.Covered, &Member::Name)});
  OS << "\n## Processors\n";
  emitTable(
      OS,
      {"Name", "Family", "ISA", "Subarch", "ELF", "Waves", "Aliases", "Covers"},
      Rows);
}

/// One table of values, in which processors that agree share a row.
static void emitValues(const Database &DB, raw_ostream &OS,
                       ArrayRef<const Property *> Columns) {
  MapVector<Row, std::vector<StringRef>, std::map<Row, unsigned>> Sharers;
  for (const Processor &P : DB.Processors) {
    Row Values;
    for (const Property *Prop : Columns)
      Values.push_back(cell(P.getValue(Prop->FieldName)));
    if (Values != Row(Columns.size()))
      Sharers[Values].push_back(P.Name);
  }
  Row Header = {"Processors"};
  for (const Property *Prop : Columns)
    Header.push_back(Prop->Key.str());
  std::vector<Row> Rows;
  for (const auto &[Values, Names] : Sharers)
    append_range(Rows.emplace_back(Row{join(Names, ", ")}), Values);
  emitTable(OS, Header, Rows);
}

static void emitProperties(const Database &DB, raw_ostream &OS) {
  std::vector<Row> Rows;
  std::vector<const Property *> Columns;
  for (const Property &P : DB.Properties) {
    Rows.push_back({P.Key.str(), ("get" + P.Name).str(), P.Description.str(),
                    P.Unit.str(), P.getRuleName().str(), P.Source.str()});
    Columns.push_back(&P);
  }
  OS << "\n## Properties\n";
  emitTable(OS,
            {"Key", "Accessor", "Meaning", "Unit", "A generic takes", "Source"},
            Rows);

  OS << "\n## Values\n";
  constexpr size_t ColumnsPerTable = 5;
  for (size_t I = 0; I < Columns.size(); I += ColumnsPerTable)
    emitValues(DB, OS,
               ArrayRef(Columns).drop_front(I).take_front(ColumnsPerTable));
}

static void emitFeatures(const Database &DB, raw_ostream &OS) {
  std::vector<Row> Rows;
  for (const Feature *F : DB.VisibleFeatures)
    if (!F->IsNumeric)
      Rows.push_back({F->Name.str(), F->getRole().str(), F->Description.str()});
  sort(Rows);
  OS << "\n## Features\n";
  emitTable(OS, {"Name", "Role", "Meaning"}, Rows);
}

static void emitProducts(const Database &DB, raw_ostream &OS) {
  std::vector<Row> Rows;
  for (const Product &P : DB.Products) {
    Row &Cells = Rows.emplace_back(Row{P.Name.str(), P.GPU.Name.str()});
    if (!P.Graphics.empty())
      Cells.front() += (" (" + P.Graphics + ")").str();
    for (const ProductFigure &Figure : P.Figures)
      Cells.push_back(cell(Figure.Value));
  }
  Row Header = {"Product", "Processor"};
  for (const ProductFigure &Figure : Product().Figures)
    Header.push_back(Figure.Key.str());
  OS << "\n## Products\n";
  emitTable(OS, Header, Rows);
}

void emitMarkdown(const Database &DB, raw_ostream &OS) {
  OS << "<!-- Generated from td/ by `./dev docs`. -->\n\n# Tables\n\n"
        "An empty cell does not apply or is not established.\n";
  emitProcessors(DB, OS);
  emitProperties(DB, OS);
  emitFeatures(DB, OS);
  emitProducts(DB, OS);
}

} // namespace gfxspec::tblgen
