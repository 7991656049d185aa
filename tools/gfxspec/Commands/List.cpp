#include "Commands.h"
#include "Printers.h"

using namespace llvm;

namespace gfxspec::tool {

static void printProcessors(raw_ostream &OS, const GPUSet &GPUs) {
  Table Rows("llll");
  Rows.add("Name", "Kind", "Family", "Also known as, or covers");
  for (GPUKind GPU : GPUs) {
    std::vector<std::string_view> Names = getAliases(GPU);
    for (GPUKind Member : getCoveredGPUs(GPU))
      Names.push_back(getName(Member));
    // A few products say what a processor is; --products has them all.
    constexpr size_t MaxProducts = 2;
    const std::vector<const Product *> Products = getProductsOf({GPU});
    for (const Product *P : ArrayRef(Products).take_front(MaxProducts))
      Names.push_back(P->Name);
    if (Products.size() > MaxProducts)
      Names.emplace_back("...");
    Rows.add(getName(GPU), getName(getKind(GPU)),
             joinNames(getArchitectures(GPU), "/"),
             joinMapped(Names, std::identity()));
  }
  Rows.print(OS);
}

static void printProducts(raw_ostream &OS, const GPUSet &GPUs) {
  Table Rows("llrrrl");
  Rows.add("Product", "Processor", "CUs", "GiB", "GB/s", "Graphics");
  for (const Product *P : getProductsOf(GPUs))
    Rows.add(P->Name, getName(P->GPU), orDash(P->ComputeUnits),
             orDash(P->MemoryGiB), orDash(P->BandwidthGBps), P->Graphics);
  Rows.print(OS);
}

namespace {
class ListCommand : public Command {
public:
  ListCommand()
      : Command("list", "List the processors or the products",
                "list --family cdna --feature fp8-insts") {
    addList("--family", "NAME",
            "Only this family (cdna3) or line (rdna); repeat for more",
            Filter.Families);
    addList("--feature", "NAME",
            "Only those with this feature; repeat to need several",
            Filter.Features);
    addList("--kind", "KIND", "Only gpu, generic, pseudo or r600",
            Filter.Kinds);
    addFlag("--products", "List the products that are built on them",
            WantsProducts);
  }

  Status run() override {
    const GPUSet GPUs = orFail(filterProcessors(Filter));
    if (WantsJSON)
      printJSON(outs(),
                WantsProducts ? productsToJSON(GPUs) : listToJSON(GPUs));
    else if (GPUs.empty())
      printSentence(outs(), "No processor passes these filters");
    else
      (WantsProducts ? printProducts : printProcessors)(outs(), GPUs);
    return Yes;
  }

private:
  ListFilter Filter;
  bool WantsProducts = false;
};
} // namespace

std::unique_ptr<Command> createList() {
  return std::make_unique<ListCommand>();
}

} // namespace gfxspec::tool
