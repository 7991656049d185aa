#include "Printers.h"
#include "View.h"

using namespace llvm;

namespace gfxspec::tool {

static void printProcessors(raw_ostream &OS,
                            ArrayRef<ProcessorBrief> Processors) {
  Table Rows("llll");
  Rows.add("Name", "Kind", "Family", "Also known as, or covers");
  for (const auto [GPU] : Processors) {
    std::vector<std::string_view> Names = getAliases(GPU);
    for (GPUKind Member : getCoveredGPUs(GPU))
      Names.push_back(getName(Member));
    // A few products say what a processor is; --products has them all.
    constexpr size_t MaxProducts = 2;
    const std::vector<Product> Products = getProductsOf({GPU});
    for (const Product &P : ArrayRef(Products).take_front(MaxProducts))
      Names.push_back(P.Name);
    if (Products.size() > MaxProducts)
      Names.emplace_back("...");
    Rows.add(getName(GPU), getName(getKind(GPU)),
             joinNames(getArchitectures(GPU), "/"),
             joinMapped(Names, std::identity()));
  }
  Rows.print(OS);
}

static void printProducts(raw_ostream &OS, ArrayRef<Product> Products) {
  Table Rows("llrrrl");
  Rows.add("Product", "Processor", "CUs", "GiB", "GB/s", "Graphics");
  for (const Product &P : Products)
    Rows.add(P.Name, getName(P.GPU), orDash(P.ComputeUnits),
             orDash(P.MemoryGiB), orDash(P.BandwidthGBps), P.Graphics);
  Rows.print(OS);
}

namespace {
struct ListView : View {
  bool WantsProducts = false;

  void declare(OptionList &Options) override {
    Options.addFlag("products", WantsProducts,
                    "List the products that are built on them");
  }
  StringRef chooseCommand(StringRef Named) const override {
    return WantsProducts ? "products" : Named;
  }

  void print(raw_ostream &OS, const Answer &Result) const override {
    const auto *Products = Result.getIf<std::vector<Product>>();
    const auto *Processors = Result.getIf<std::vector<ProcessorBrief>>();
    if (Products && !Products->empty())
      printProducts(OS, *Products);
    else if (Processors && !Processors->empty())
      printProcessors(OS, *Processors);
    else
      printSentence(OS, Products
                            ? "No product is known that passes these filters"
                            : "No processor passes these filters");
  }
};
} // namespace

static const RegisterView RegisterList({"list", Topic::GPUs,
                                        "list --family cdna --has fp8:matrix"},
                                       std::in_place_type<ListView>);

} // namespace gfxspec::tool
