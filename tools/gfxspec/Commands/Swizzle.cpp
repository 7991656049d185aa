#include "Printers.h"
#include "View.h"

using namespace llvm;

namespace gfxspec::tool {

static void printForms(raw_ostream &OS, const TileLayout &Layout,
                       TileShape Shape) {
  Table Forms("ll");
  Forms.add("C", formatAsC(Layout, Shape));
  if (!Layout.Terms.empty()) {
    Forms.add(
        "IREE",
        formatAsIREE(Layout, Shape).value_or("no form that is safe there"));
    Forms.add("Triton", formatAsTriton(Layout, Shape).value_or("no such form"));
    Forms.add("CuTe", formatAsCuTe(Layout).value_or("no such form"));
  }
  Forms.print(OS);
}

static void printSwizzle(raw_ostream &OS, const SwizzleReport &Report) {
  const ScoredLayout &Answer = Report.Answer;
  printSentence(
      OS, formatv("{0}x{1} {2}{3} on {4}: the {5} layout takes {6} extra "
                  "cycles per {7} and {8} per {9}",
                  Report.Shape.Rows, Report.Shape.Columns, getName(Report.Type),
                  Report.Op ? " for " + std::string(Report.Op->Name) : "",
                  getName(Report.GPU),
                  Report.AnswerKey == "padding" ? "padded" : Report.AnswerKey,
                  Answer.Read.ExtraCycles, getName(Answer.Read.Instruction),
                  Answer.Write.ExtraCycles, getName(Answer.Write.Instruction)));
  printForms(OS << '\n', Answer.Layout, Report.Shape);

  Table Rows("lrrrrrl");
  Rows.add("", "Read", "Write", "Store", "LDS", "Workgroups");
  Rows.add("Layout", "extra", "extra", "bytes", "bytes", "by LDS");
  for (const auto &[Key, Label, Score] : Report.Layouts) {
    if (Score)
      Rows.add(Label, Score->Read.ExtraCycles, Score->Write.ExtraCycles,
               getInfo(Score->Write.Instruction).Bytes, Score->LDSBytes,
               countWorkgroupsByLDS(Report.GPU, Score->LDSBytes),
               nameLayout(Score->Layout, Report.Shape));
    else
      Rows.add(Label, "-", "-", "-", "-", "-", "does not apply");
  }
  Rows.print(OS << '\n');
  OS << '\n';
  if (!Report.Note.empty())
    printSentence(OS, "Note: " + Report.Note);
  printSentence(
      OS,
      formatv("Offsets count elements. Cycles are simulated (evidence: {0}), "
              "and fewer do not always make a kernel faster",
              getName(getEvidence(Answer))));
}

static const RegisterView RegisterSwizzle(
    {"swizzle", Topic::LDS,
     "swizzle gfx950 --mma MFMA_F32_16x16x32_F16 --tile 64x128"},
    printSwizzle);

} // namespace gfxspec::tool
