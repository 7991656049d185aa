// A value that does not fit its column is an error at its record.
// RUN: %diagnoses %s | %each-error %s

include "Columns.td"

class AMDGPUGPUInfo { string Name = "r600"; list<AMDGPUGPUInfo> Features = []; }
def : AMDGPUGPUInfo;

class Color<string name> { string Name = name; }
def Red : Color<"red">;
// CHECK: columns.td:[[#@LINE+1]]:5: error: duplicate Color 'RED'
def Shouted : Color<"RED">;
def : Table<"Colors", "colors", "Color",
            RowType<"ColorInfo", [Column<"name", "Name", String, "">]>, "">,
      EnumTable<"Color", "COLOR_", "NUM_COLORS">;

class Part<string name> {
  string Name = name;
  int Pins = 1;
  list<string> Colors = ["red"];
  string Size = "small";
}
class Priced { int Price = 1; }

// CHECK: columns.td:[[#@LINE+2]]:5: error: Part 'a' has 'Pins' = 0, which is out of range: 1 to 2147483647
// CHECK: note: column 'pins' is declared here
def A : Part<"a">, Priced { let Pins = 0; }
// CHECK: columns.td:[[#@LINE+1]]:5: error: Part 'b' leaves 'Pins' unset, but its column is not a Maybe<>
def B : Part<"b">, Priced { let Pins = ?; }
// CHECK: columns.td:[[#@LINE+1]]:5: error: Part 'c' has 'Colors' = 'mauve', which is no row of table 'Colors'
def C : Part<"c">, Priced { let Colors = ["mauve", "taupe"]; }
// CHECK: columns.td:[[#@LINE+1]]:5: error: Part 'd' has 'Size' = 'huge', which is none of Small, Large
def D : Part<"d">, Priced { let Size = "huge"; }
// CHECK: columns.td:[[#@LINE+1]]:5: error: Part 'e' must have a string in 'Note'
def E : Part<"e">, Priced { int Note = 3; }
// CHECK: columns.td:[[#@LINE+1]]:5: error: Part 'f' has no field 'Price', but its column is not a Maybe<>
def F : Part<"f">;

// CHECK: columns.td:[[#@LINE+1]]:5: error: column 'weight' reads the field 'Wieght', which no record has
def PartRow : RowType<"Part", [
  Column<"name", "Name", String, "">,
  Column<"pins", "Pins", Positive, "">,
  Column<"colors", "Colors", SetOf<"Colors">, "">,
  Column<"size", "Size", OneOf<"Size", ["Small", "Large"]>, "">,
  Column<"note", "Note", Maybe<String>, "">,
  Column<"price", "Price", Unsigned, "">,
  Column<"weight", "Wieght", Maybe<Unsigned>, "">,
]>;
def : Table<"Parts", "parts", "Part", PartRow, "">;
