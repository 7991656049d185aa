#include "Targets/Compare.h"
#include "Printers.h"
#include "View.h"
#include <set>

using namespace llvm;

namespace gfxspec::tool {

static std::string getHeading(const Target &T) {
  return T.Model ? std::string(T.Model->Name) : toString(T.ID);
}

/// A row for each key of a fact that is an object, as the peak rates are.
static void addRows(Table &Rows, const Comparison::Row &Row) {
  std::set<std::string> Keys;
  for (const json::Value &Value : Row.Values)
    if (const json::Object *Object = Value.getAsObject())
      for (const auto &Field : *Object)
        Keys.insert(Field.first.str());
  if (Keys.empty())
    Keys.emplace();

  for (const std::string &Key : Keys) {
    const StringRef Detail = Key.empty() ? Row.First.Unit : StringRef(Key);
    std::vector<std::string> Cells = {Row.First.Label.str()};
    if (!Detail.empty())
      Cells.front() += (" (" + Detail + ")").str();
    for (const json::Value &Whole : Row.Values) {
      const json::Value *Value =
          Whole.getAsObject() ? Whole.getAsObject()->get(Key) : &Whole;
      const std::string Text = Value ? formatFact(Row.First, *Value) : "";
      Cells.push_back(Text.empty() ? "-" : Text);
    }
    Rows.addCells(std::move(Cells));
  }
}

static void printFeatures(raw_ostream &OS, const Twine &Title,
                          const FeatureBitset &Features) {
  if (Features.empty())
    return;
  OS << '\n' << Title << '\n';
  printParagraph(OS, joinNames(sortByName(Features), " "), 2);
}

static void printComparison(raw_ostream &OS, const Comparison &C,
                            bool ShowsAll) {
  Table Rows("l" + std::string(C.Targets.size(), 'r'));
  std::vector<std::string> Headings = {""};
  std::vector<std::string> Processors = {"Processor"};
  for (const Target &T : C.Targets) {
    Headings.push_back(getHeading(T));
    Processors.push_back(toString(T.ID));
  }
  Rows.addCells(Headings);
  if (any_of(C.Targets, [](const Target &T) { return T.Model; }))
    Rows.addCells(Processors);
  // The first row, the product's name, is the heading.
  for (const Comparison::Row &Row : drop_begin(C.Rows))
    if (Row.Differs ||
        (ShowsAll && !formatFact(Row.First, Row.First.Value).empty()))
      addRows(Rows, Row);
  Rows.print(OS);

  for (const auto &[T, Extra] : zip(C.Targets, C.ExtraFeatures)) {
    const FeatureBitset Demands = getFeaturesOfKind(FeatureKind::Constraint);
    printFeatures(OS, "Features of " + getHeading(T) + " that another lacks",
                  Extra - Demands);
    printFeatures(OS,
                  "Bugs and constraints of " + getHeading(T) +
                      " that another is free of",
                  Extra & Demands);
  }
  for (const OverrideVerdict &Verdict : C.Overrides) {
    OS << formatv("\nCode for {0} on {1}\n", toString(Verdict.Code),
                  toString(Verdict.Device));
    printParagraph(OS, Verdict.Reason + ".", 2);
  }
  for (const Target &T : C.Targets)
    if (const unsigned Count = getUnknownFeatures(T.ID.GPU).count())
      printSentence(OS << '\n',
                    formatv("{0} of {1} are not established, and so not "
                            "compared",
                            countOf(Count, "feature"), getHeading(T)));
  if (!ShowsAll)
    printSentence(OS << '\n', "Everything else is the same; --all shows it");
}

namespace {
struct CompareView : View {
  bool ShowsAll = false;

  void declare(OptionList &Options) override {
    Options.addFlag("all", ShowsAll, "Also show what is the same");
  }
  void print(raw_ostream &OS, const Answer &Result) const override {
    printComparison(OS, Result.get<Comparison>(), ShowsAll);
  }
};
} // namespace

static const RegisterView RegisterCompare({"compare", Topic::GPUs,
                                           "compare MI300X MI355X"},
                                          std::in_place_type<CompareView>);

} // namespace gfxspec::tool
