// A kind of record with every type of column, and with text and keys that mean
// something in one of the languages.

include "AMDGPU.td"

class Part<string name, int size> { string Name = name; int Size = size; }
class Gadget<string name> {
  string Name = name;
  string Text = "\"\"\" \\ ??/ */ ${x} @y@ ; ]] [ \t\n' é %s {0}";
  int Zero = 0;
  int Huge = 0x1ffffffff;
  bit Flag = false;
  list<int> Sizes = [];
  list<list<int>> Grid = [[1, 2], [], [3]];
  list<Part> Parts = [Part<"a", 1>, Part<"b", 0>];
  string Secret = "not-for-copying";
}
def : Gadget<"1st gadget">;
let Zero = ?, Huge = ?, Flag = ?, Sizes = ?, Text = "" in
def : Gadget<"Unstudied">;

def PartRow : RowType<"Part", [Column<"name", "Name", String, "Name">,
                               Column<"size", "Size", Unsigned, "Size">]>;

def : Table<"Gadgets", "gadgets", "Gadget", RowType<"Gadget", [
  Column<"name", "Name", String, "Name">,
  Column<"type", "Text", String, "Says \"\"\" */ \\ and\nends with ??/">,
  Column<"class", "Zero", Maybe<Unsigned>, "Zero">,
  Column<"count", "Huge", Maybe<IntegerIn<0, 0xffffffffff>>, "Huge">,
  Column<"with", "Flag", Maybe<Bool>, "Flag">,
  Column<"sizes", "Sizes", Maybe<ListOf<Unsigned>>, "Sizes">,
  Column<"grid", "Grid", ListOf<ListOf<Byte>>, "Grid">,
  Column<"parts", "Parts", ListOf<PartRow>, "Parts">,
  Column<"size_by_part", "Parts", MapOf<PartRow>, "Sizes", member="Map">,
  Column<"secret", "Secret", String, "Secret", copied=false>,
]>, "Gadgets">;

class Nothing { string Name = ""; }
class NameRow<string name>
    : RowType<name, [Column<"name", "Name", String, "Name">]>;
def : Table<"Nothings", "nothing", "Nothing", NameRow<"Nothing">, "No rows">;
def : Table<"Hidden", "hidden", "Gadget", NameRow<"Hidden">, "Left out">,
      NotCopied;
