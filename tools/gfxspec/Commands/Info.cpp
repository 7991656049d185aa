#include "Printers.h"
#include "View.h"

using namespace llvm;

namespace gfxspec::tool {

static void printFacts(raw_ostream &OS, ArrayRef<Fact> Facts) {
  Table Rows("lw");
  for (const Fact &F : Facts)
    if (const std::string Text = formatFact(F, F.Value); !Text.empty())
      Rows.add(F.Label, F.Unit.empty() ? Text : Text + " " + F.Unit.str());
  Rows.print(OS);
}

static void printNames(raw_ostream &OS, StringRef Title, StringRef Names) {
  if (Names.empty())
    return;
  OS << '\n' << Title << '\n';
  printParagraph(OS, Names, 2);
}

static void printInfo(raw_ostream &OS, const Target &T) {
  const GPUKind GPU = T.ID.GPU;
  if (T.Model) {
    OS << T.Model->Name << '\n';
    std::vector<Fact> Facts = getProductFacts(T.Model);
    std::erase_if(Facts, [&](const Fact &F) {
      return F.Key == "name" || (F.Key == "dies" && T.Model->Dies == 1);
    });
    printFacts(OS, Facts);
    OS << '\n';
  }
  OS << toString(T.ID) << '\n';
  printFacts(OS, getIdentityFacts(GPU));
  if (isPseudoTarget(GPU)) {
    printSentence(OS << '\n',
                  "It stands for no hardware, so it has no figures");
    return;
  }
  printFacts(OS << "\nFigures\n", getPropertyFacts(GPU));

  printNames(OS, "Instructions",
             joinNames(getFeatures(GPU, FeatureRole::Instruction), " "));
  printNames(OS, "Capabilities",
             joinNames(getFeatures(GPU, FeatureRole::Capability), " "));
  printNames(OS, "Hardware bugs",
             joinNames(getFeatures(GPU, FeatureRole::Bug), " "));
  printNames(
      OS, "Matrix instructions",
      joinMapped(
          getMatrixOps(GPU), [](const MatrixOp &Op) { return Op.Name; }, " "));
  if (!T.Model)
    printNames(OS, "Products",
               joinMapped(getProductsOf({GPU}), std::mem_fn(&Product::Name)));
}

namespace {
class InfoView : public View {
  static constexpr std::string_view Formats[] = {"text", "json", "iree"};
  std::optional<size_t> Chosen;

  bool isFormat(std::string_view Name) const {
    return Formats[Chosen.value_or(0)] == Name;
  }

public:
  void declare(OptionList &Options) override {
    static constexpr ValueKind<size_t> AsFormat = {
        {"FORMAT"},
        [](StringRef Text) { return lookupChoice(Text, "format", Formats); }};
    Options.add("format", Chosen, AsFormat,
                "text, json, or iree for IREE's target attribute");
  }
  StringRef chooseCommand(StringRef Named) const override {
    return isFormat("iree") ? "iree target" : Named;
  }
  bool wantsJSON() const override { return isFormat("json"); }

  void print(raw_ostream &OS, const Answer &Result) const override {
    if (isFormat("iree"))
      OS << Result.get<std::string>() << '\n';
    else
      printInfo(OS, Result.get<Target>());
  }
};
} // namespace

static const RegisterView RegisterInfo({"info", Topic::GPUs, "info gfx950"},
                                       std::in_place_type<InfoView>);

} // namespace gfxspec::tool
