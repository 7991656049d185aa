#include "Commands.h"
#include "Printers.h"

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
               joinMapped(getProductsOf({GPU}),
                          [](const Product *P) { return P->Name; }));
}

namespace {
class InfoCommand : public TargetCommand {
public:
  InfoCommand()
      : TargetCommand("info", "Show all that is known of a GPU",
                      "info gfx950") {
    addText("--format", "FORMAT",
            "text, json, or iree for IREE's target attribute", Format);
  }

  Status run() override {
    static constexpr std::string_view Formats[] = {"text", "json", "iree"};
    const std::string_view Chosen =
        Formats[orFail(lookupChoice(Format, "format", Formats))];
    WantsJSON |= Chosen == "json";
    const Target T = getTarget();
    if (Chosen != "iree")
      show(T, printInfo);
    else if (WantsJSON)
      printJSON(outs(), orFail(formatIREETarget(T)));
    else
      outs() << orFail(formatIREETarget(T)) << '\n';
    return Yes;
  }

private:
  std::string Format = "text";
};
} // namespace

std::unique_ptr<Command> createInfo() {
  return std::make_unique<InfoCommand>();
}

} // namespace gfxspec::tool
