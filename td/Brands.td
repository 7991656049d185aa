// The words that come before the model in a product's name. Source: the names
// in Products.td.

#ifndef GFXSPEC_BRANDS_TD
#define GFXSPEC_BRANDS_TD

class Brand<string name, bit startsName, bit isOptional> {
  string Name = name;
  // Whatever comes before it is AMD's name, or that of the board's maker.
  bit StartsName = startsName;
  // People write "RX 7900 XT" and "Radeon 7900 XT" for "Radeon RX 7900 XT".
  bit IsOptional = isOptional;
  // A brand that older names put in front, before this one or in its place.
  string FormerlyAfter = "";
  string ModelPrefix = ""; // What all of its models start with.
}

def : Brand<"Radeon", startsName=true, isOptional=true>;
def : Brand<"RX", startsName=true, isOptional=true>;
def : Brand<"AI", startsName=false, isOptional=true>;
def : Brand<"PRO", startsName=false, isOptional=true>;
def : Brand<"Ryzen", startsName=true, isOptional=false>;

// The first were sold as "Radeon Instinct MI25", or just "Radeon MI25".
let FormerlyAfter = "Radeon", ModelPrefix = "MI" in
def : Brand<"Instinct", startsName=true, isOptional=true>;

#endif // GFXSPEC_BRANDS_TD
