// The words that come before the model in a product's name. Source: the names
// in Products.td and Chips.td.

#ifndef GFXSPEC_BRANDS_TD
#define GFXSPEC_BRANDS_TD

class Brand<string name> {
  string Name = name;
  // It shows that the model after it is AMD's. "PRO" and "HD" do not.
  bit IsDistinctive = false;
  // People write "RX 7900 XT" and "Radeon 7900 XT" for "Radeon RX 7900 XT".
  bit IsOptional = true;
  // It may stand before any GPU, as it did in "Radeon Instinct MI25".
  bit IsUmbrella = false;
  bit NamesCPUs = false;
}

let IsDistinctive = true in {
  let IsUmbrella = true in
  def : Brand<"Radeon">;
  foreach name = ["Instinct", "RX", "R5", "R7", "R9"] in
    def : Brand<name>;

  // Other GPUs have the same numbers.
  let IsOptional = false in {
    def : Brand<"FirePro">;
    let NamesCPUs = true in
    foreach name = ["Ryzen", "Athlon"] in
      def : Brand<name>;
  }
}

foreach name = ["AI", "PRO", "HD"] in
  def : Brand<name>;

// The Radeon 9100 is far older than the Radeon Pro WX 9100.
let IsOptional = false in
def : Brand<"WX">;

// The tiers of CPUs.
foreach name = ["3", "5", "7", "9", "HX", "Max", "Embedded", "Gold",
                "Silver"] in
  def : Brand<name>;

def BrandRow : RowType<"Brand", [
  Column<"name", "Name", String, "Word">,
  Column<"is_distinctive", "IsDistinctive", Bool, "Only AMD uses it">,
  Column<"is_optional", "IsOptional", Bool, "Often left out">,
  Column<"is_umbrella", "IsUmbrella", Bool, "May stand before any GPU">,
  Column<"names_cpus", "NamesCPUs", Bool, "Names CPUs">,
]>;

def : Table<"Brands", "brands", "Brand", BrandRow,
            "The words that come before the model in a product's name">,
      EnumTable<"BrandWord", "BRAND_", "NUM_BRANDS">, NotCopied;

#endif // GFXSPEC_BRANDS_TD
