// A table that is declared wrongly is an error at its declaration.
// RUN: %diagnoses %s | %each-error %s

include "Columns.td"

class AMDGPUGPUInfo { string Name = "r600"; list<AMDGPUGPUInfo> Features = []; }
def : AMDGPUGPUInfo;

class Part;
defvar Name = Column<"name", "NAME", String, "">;
def Plain : RowType<"Plain", [Name]>;
def First : Table<"Parts", "parts", "Part", Plain, "">;

// CHECK: tables.td:[[#@LINE+1]]:5: error: duplicate table 'Parts'
def SameName : Table<"Parts", "others", "Part", Plain, "">;
// CHECK: tables.td:[[#@LINE+1]]:5: error: duplicate table key 'parts'
def SameKey : Table<"Others", "parts", "Part", Plain, "">;
// CHECK: tables.td:[[#@LINE+1]]:5: error: table name '../Up' must be a C++ identifier
def Path : Table<"../Up", "up", "Part", Plain, "">;

class With<Column column>
    : Table<NAME, NAME, "Part", RowType<NAME, [Name, column]>, "">;

// CHECK: error: duplicate column key 'name'
def Twice : With<Column<"name", "Other", String, "">>;
// CHECK: error: a column refers to 'Parts', but no EnumTable has that name
def Dangling : With<Column<"a", "A", RowOf<"Parts">, "">>;
// CHECK: error: OrNone takes a String
def NoneOfThem : With<Column<"a", "A", OrNone<Bool>, "">>;
// CHECK: error: MapOf takes a RowType of two columns
def Narrow : With<Column<"a", "A", MapOf<Plain>, "">>;
// CHECK: error: an integer column must have 0 <= Min <= Max
def Signed : With<Column<"a", "A", IntegerIn<-1, 1>, "">>;
// CHECK: error: the first column of table 'Nameless' must be a String
def Nameless : Table<"Nameless", "", "Part", RowType<"Nameless", []>, "">;
