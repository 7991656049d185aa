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

/// What every GPU from gfx9 on has, and so tells a reader nothing.
static FeatureBitset getCommonplaceFeatures() {
  FeatureBitset Common = FeatureBitset::all();
  for (GPUKind GPU : AllProcessors)
    if (getKind(GPU) == ProcessorKind::GPU &&
        getIsaVersion(GPU) >= IsaVersion{9, 0, 0})
      Common = Common & getFeatureBitset(GPU);
  return Common;
}

static void printFeatures(raw_ostream &OS, GPUKind GPU, bool ShowsAll) {
  struct Group {
    StringRef Title;
    FeatureBitset Features;
    bool IsInSummary;
  };
  const FeatureBitset Offers = getFeaturesOfKind(FeatureKind::Offer);
  const Group Groups[] = {
      {"Instructions",
       getFeaturesWithRole(FeatureRole::Instruction) -
           getFeaturesOfKind(FeatureKind::Trait),
       true},
      {"Capabilities", Offers, true},
      {"Hardware bugs", getFeaturesWithRole(FeatureRole::Bug), true},
      {"Constraints", getFeaturesOfKind(FeatureKind::Constraint), true},
      {"Conventions", getFeaturesOfKind(FeatureKind::Convention), false},
      {"Speeds and modes", getFeaturesOfKind(FeatureKind::Trait), false},
      {"Named values", getFeaturesOfKind(FeatureKind::Number), false}};

  // A feature goes in the first group that has it.
  FeatureBitset Left = getFeatureBitset(GPU);
  if (!ShowsAll && getIsaVersion(GPU) >= IsaVersion{9, 0, 0})
    Left = Left - getCommonplaceFeatures();
  unsigned NumShown = 0;
  for (const Group &G : Groups) {
    const std::vector<Feature> Held = sortByName(Left & G.Features);
    if (Held.empty() || !(ShowsAll || G.IsInSummary))
      continue;
    Left = Left - G.Features;
    NumShown += Held.size();
    if (!ShowsAll) {
      printNames(OS, G.Title, joinNames(Held, " "));
      continue;
    }
    OS << '\n' << G.Title << '\n';
    for (Feature F : Held)
      printParagraph(
          OS, formatv("{0}: {1}", getName(F), getInfo(F).Description).str(), 2);
  }

  const FeatureBitset &Unknown = getUnknownFeatures(GPU);
  if (ShowsAll) {
    printNames(OS, "Not established", joinNames(sortByName(Unknown), " "));
    return;
  }
  const unsigned NumHidden = getFeatureBitset(GPU).count() - NumShown;
  printSentence(OS << '\n',
                formatv("--all explains each feature, and adds {0} common or "
                        "minor ones",
                        NumHidden));
  if (!Unknown.empty())
    printSentence(OS, formatv("Whether it has {0} others is not established",
                              Unknown.count()));
}

/// As in "Navi 21 (discrete; also Sienna Cichlid)".
static std::string describeChip(const Chip &C) {
  return formatv("{0} ({1}{2}{3})", C.Name, getName(C.Kind),
                 C.CodeNames.empty() ? "" : "; also ", C.CodeNames);
}

static void printReading(raw_ostream &OS, const Reading &Read) {
  if (Read.Evidence.empty())
    return;
  OS << "Read as " << toString(Read.Meaning.ID) << '\n';
  Table Rows("lw");
  StringRef Label = "From";
  for (const std::string &Evidence : Read.Evidence)
    Rows.add(std::exchange(Label, ""), Evidence);
  if (Read.Silicon)
    Rows.add("Chip", describeChip(*Read.Silicon));
  Rows.print(OS);
  OS << '\n';
}

/// The chips and the GPUs, but not the many CPUs that hold those GPUs.
static void printHardware(raw_ostream &OS, GPUKind GPU) {
  auto IsMine = [&](const Chip &C) { return C.GPU == GPU; };
  printNames(OS, "Chips",
             joinMapped(make_filter_range(getChips(), IsMine), describeChip));
  std::vector<Product> Products = getProductsOf({GPU});
  std::erase_if(Products, [](auto &P) { return !P.Graphics.empty(); });
  printNames(OS, "Products", joinMapped(Products, std::mem_fn(&Product::Name)));
}

static void printInfo(raw_ostream &OS, const Reading &Read, bool ShowsAll) {
  printReading(OS, Read);
  const Target &T = Read.Meaning;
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

  printFeatures(OS, GPU, ShowsAll);
  printNames(
      OS, "Matrix instructions",
      joinMapped(
          getMatrixOps(GPU), [](const MatrixOp &Op) { return Op.Name; }, " "));
  if (!T.Model)
    printHardware(OS, GPU);
}

namespace {
class InfoView : public View {
  static constexpr std::string_view Formats[] = {"text", "json", "iree"};
  std::optional<size_t> Chosen;
  bool ShowsAll = false;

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
    Options.addFlag("all", ShowsAll, "List every feature, with its meaning");
  }
  StringRef chooseCommand(StringRef Named) const override {
    return isFormat("iree") ? "iree target" : Named;
  }
  bool wantsJSON() const override { return isFormat("json"); }

  void print(raw_ostream &OS, const Answer &Result) const override {
    if (isFormat("iree"))
      OS << Result.get<std::string>() << '\n';
    else
      printInfo(OS, Result.get<Reading>(), ShowsAll);
  }
};
} // namespace

static const RegisterView RegisterInfo({"info", Topic::GPUs, "info gfx950"},
                                       std::in_place_type<InfoView>);

} // namespace gfxspec::tool
